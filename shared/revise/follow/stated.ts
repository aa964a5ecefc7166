/** Updates the pivots, boxes and markers that a file states, except where the artist has changed them. */
import { isEqual } from '../../base/equality.ts';
import type { Rect } from '../../base/geometry.ts';
import { removeWhere } from '../../project/edits/lists.ts';
import { pivotOf } from '../../project/queries.ts';
import type { Frame, Marker, Pose, Project, Sprite, Stated } from '../../project/schema.ts';
import { rectKey } from '../../slice/sprites/cutout.ts';

/** What the file said of a sprite and what it says now, both in the pixels of the new art. */
export interface Restatement {
  /** The old number of the sprite's image, unless the sprite is retired. */
  image?: number;
  before: Stated;
  after: Stated;
}

/**
 * The pivot that the file gives `successor`, or undefined if the old sprite's stays. A sprite with no record of what
 * the file stated keeps a pivot that may be the artist's.
 */
export function restatedPivot(old: Sprite, successor: Sprite): [number, number] | undefined {
  const [before, after] = [old.stated, successor.stated];
  // Only an import spells out a pivot that equals the default, so such a pivot is known to be the file's.
  if (!before && after?.pivot && isEqual(old.pivot, pivotOf({ ...old, pivot: undefined }))) return [...after.pivot];
  if (!before || !after || !(before.pivot || after.pivot)) return undefined;
  if (old.autoPivot) return after.pivot && [...after.pivot];
  const isUntouched = isEqual(pivotOf(old), pivotOf({ ...old, pivot: before.pivot }));
  return isUntouched ? [...pivotOf({ ...successor, pivot: after.pivot })] : undefined;
}

/** `restated` is by sprite id. Call this while the frames' origins still have their old numbers. */
export function followStated(project: Project, sourceId: string, restated: ReadonlyMap<string, Restatement>): void {
  if (restated.size === 0) return;
  const byImage = new Map([...restated.values()].map((each) => [each.image, each]));
  for (const frame of project.animations.flatMap(({ frames }) => frames)) {
    const isImported = frame.origin?.source === sourceId;
    const ofFrame = isImported && byImage.get(frame.origin?.index);
    if (ofFrame) followMarkers(frame, ofFrame);
    for (const pose of frame.poses) {
      const ofPose = restated.get(pose.sprite ?? '');
      if (ofPose) followBoxes(pose, ofPose, isImported);
    }
  }
}

/** A frame that the artist made from a sprite never had the file's boxes, so it gains none. */
function followBoxes(pose: Pose, { before, after }: Restatement, isImported: boolean): void {
  const named = <Box extends Rect & { name: string }>(boxes: Box[], name: string) =>
    boxes.find((box) => box.name === name);
  for (const was of before.boxes) {
    // The artist may have drawn others of its name.
    const box = pose.boxes.find((each) => each.name === was.name && rectKey(each) === rectKey(was));
    if (!box) continue;
    const now = named(after.boxes, was.name);
    if (now) Object.assign(box, now);
    else if (box.values.length === 0) removeWhere(pose.boxes, (each) => each === box);
  }
  for (const now of isImported ? after.boxes : []) {
    if (!named(before.boxes, now.name) && !named(pose.boxes, now.name)) pose.boxes.push({ ...now, values: [] });
  }
}

function followMarkers({ markers }: Frame, { before, after }: Restatement): void {
  const gone = before.markers.filter((name) => !after.markers.includes(name));
  // Anything beyond its name, such as a payload or a sound, is the artist's work.
  const isBare = ({ name, ...rest }: Marker) => Object.values(rest).every((value) => value === undefined);
  if (gone.length > 0) removeWhere(markers, (marker) => gone.includes(marker.name) && isBare(marker));
  for (const name of after.markers) {
    if (!before.markers.includes(name) && !markers.some((marker) => marker.name === name)) markers.push({ name });
  }
}
