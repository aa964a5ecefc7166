/** Every edit of a project, each with arguments that the editor could give it. */

import { UserError } from '../../../../shared/base/errors.ts';
import { setDismissed } from '../../../../shared/check/dismissals.ts';
import type { Problem } from '../../../../shared/check/problem.ts';
import { fillGap } from '../../../../shared/check/warnings/gaps.ts';
import { lengthenFrames } from '../../../../shared/check/warnings/short-frames.ts';
import * as animations from '../../../../shared/project/edits/animations.ts';
import { addFacedAnimations, planFacings, type Sequence } from '../../../../shared/project/edits/facing-plan.ts';
import * as facings from '../../../../shared/project/edits/facings.ts';
import * as frames from '../../../../shared/project/edits/frames.ts';
import * as lanes from '../../../../shared/project/edits/lanes.ts';
import * as markers from '../../../../shared/project/edits/markers.ts';
import * as playtest from '../../../../shared/project/edits/playtest.ts';
import * as poses from '../../../../shared/project/edits/poses.ts';
import * as retime from '../../../../shared/project/edits/retime.ts';
import * as sets from '../../../../shared/project/edits/sets.ts';
import * as shapes from '../../../../shared/project/edits/shapes.ts';
import * as skins from '../../../../shared/project/edits/skins.ts';
import * as slots from '../../../../shared/project/edits/slots.ts';
import * as sources from '../../../../shared/project/edits/sources.ts';
import { splitAnimation } from '../../../../shared/project/edits/split.ts';
import * as windows from '../../../../shared/project/edits/windows.ts';
import { posesFacing } from '../../../../shared/project/facings.ts';
import { lanesOf, runsOf } from '../../../../shared/project/lanes.ts';
import { facingsToDraw, posesOf } from '../../../../shared/project/queries.ts';
import type { Animation, Project } from '../../../../shared/project/schema.ts';
import { FACINGS } from '../../../../shared/runtime/time/options.ts';

/** Throws a `UserError` if there is nothing to choose from. */
export type Pick = <Item>(items: readonly Item[]) => Item;

export function pickerFrom(nextInt: () => number): Pick {
  return (items) => {
    if (items.length === 0) throw new UserError('There is nothing to edit.');
    return items[nextInt() % items.length];
  };
}

/** Few, so that they clash. */
const NAMES = ['walk', 'walk 2', 'walk loop', 'jump', 'row 1', ' é ', 'x'.repeat(200), ''];
const LANES = [
  { kind: 'box', name: 'hit' },
  { kind: 'box', name: 'hit', index: 1 },
  { kind: 'box', name: 'walk' },
  { kind: 'point', name: 'hand' },
] as const;
const KEYS = ['A', 'B', 'Space'];

export function editsOf(project: Project, pick: Pick, problems: Problem[]): Record<string, () => unknown> {
  const flag = () => pick([true, false]);
  const some = <Item>(items: readonly Item[]) => items.filter(flag);
  const name = () => pick(NAMES);
  const ms = () => pick([0.004, 10, 1000 / 12, 250, 3_000_000]);
  const px = () => pick([0, 1, -2.5, 1 / 3, 40]);
  const set = () => pick(project.sets);
  const source = () => pick(project.sources);
  const sprite = () => pick(project.sources.flatMap(({ sprites }) => sprites)).id;
  const animation = () => pick(project.animations);
  const frameIds = (of: Animation) => some(of.frames.map(({ id }) => id));
  const placeIn = (items: unknown[]) => pick([...items.keys(), items.length]);
  const frame = () => pick(project.animations.flatMap((each) => each.frames));
  const marked = () => pick(project.animations.flatMap((each) => each.frames).filter((each) => each.markers.length));
  const somePoses = () => some(posesOf(animation()));
  const allPoses = () => project.animations.flatMap(posesOf);
  const faced = () => pick(project.animations.filter((each) => each.facings.length > 0));
  const shapeLanes = (of: Animation) => lanesOf(of).filter((lane) => lane.kind !== 'window');
  const laned = () => pick(project.animations.filter((each) => shapeLanes(each).length > 0));
  const skinned = () => pick(project.sets.filter((each) => each.skins.length > 0));
  const sheet = () => ({ source: source().id, path: '/game/gold.png', sequence: [], key: pick([undefined, null]) });
  const roles = (count: number) => Array.from({ length: count }, () => ({ action: name(), facing: pick(FACINGS) }));
  const giveFacings = (sequences: Sequence[]) =>
    addFacedAnimations(project, set().id, planFacings(sequences, roles(sequences.length), flag()));

  return {
    addAnimation: () => animations.addAnimation(project, set().id, { name: name(), sprites: [sprite(), sprite()] }),
    renameAnimation: () => animations.renameAnimation(project, animation().id, name()),
    duplicateAnimation: () => animations.duplicateAnimation(project, animation().id, pick([undefined, set().id])),
    deleteAnimation: () => animations.deleteAnimation(project, animation().id),
    setTime: () => animations.setAnimationOption(animation(), pick(['repeatFor', 'delay', 'gap'] as const), ms()),
    setEasing: () => animations.setAnimationOption(animation(), 'easing', 'ease-in'),
    setOrder: () => animations.setAnimationOption(animation(), 'order', 'reverse'),
    setStyle: () => animations.setAnimationOption(animation(), 'style', pick(['pingpong', 'mirror'] as const)),
    playOnce: () => animations.playOnce(animation()),
    splitAnimation: (it = animation()) => splitAnimation(project, it.id, frameIds(it)),

    mapFacings: () => giveFacings([{ sprites: [sprite()] }, { sprites: [sprite(), sprite()] }]),
    combineFacings: () =>
      giveFacings(
        some(project.animations)
          .filter((each) => each.facings.length === 0 && each.frames.length > 0)
          .map((each) => ({ animationId: each.id, sprites: posesOf(each).map((pose) => pose.sprite) })),
      ),
    setWays: () => facings.setWays(animation(), pick([2, 4, 8] as const)),
    removeFacings: () => facings.removeFacings(faced(), pick(FACINGS)),
    unmirrorFacing: (it = faced()) => facings.unmirrorFacing(it, pick(it.facings).name),
    mirrorFacing: (it = faced()) => facings.mirrorFacing(it, pick(it.facings).name),
    swapFacings: (it = faced()) => facings.swapFacings(it, pick(it.facings).name),
    drawFacing: (it = faced()) => facings.drawFacing(project, it, pick(it.facings).name, it.frames.map(sprite)),

    insertSprites: (it = animation()) => frames.insertSprites(it, [sprite(), undefined], placeIn(it.frames)),
    insertCopies: (it = animation()) => frames.insertCopies(it, [frame(), frame()], placeIn(it.frames)),
    moveFrames: (it = animation()) => frames.moveFrames(it, frameIds(it), placeIn(it.frames)),
    reverseFrames: (it = animation()) => frames.reverseFrames(it, frameIds(it)),
    deleteFrames: (it = animation()) => frames.deleteFrames(it, frameIds(it)),
    setDurations: (it = animation()) => frames.setDurations(it, frameIds(it), ms()),
    snapDurations: (it = animation()) => retime.snapDurations(it, frameIds(it), 24),
    scaleDurations: (it = animation()) => retime.scaleDurations(it, frameIds(it), 0.3, pick([undefined, 24])),
    borrowDuration: (it = animation()) => retime.borrowDuration(it, pick([...it.frames.keys()]), ms(), 1),
    setRate: () => retime.setRate(project, pick([8, 24])),

    addMarker: () => markers.addMarker(frame(), { name: 'walk' }),
    renameMarker: () => markers.renameMarker(marked(), 0, name()),
    setMarkerPayload: () => markers.setMarkerPayload(marked(), 0, pick([undefined, 0, false, ''])),
    moveMarker: () => markers.moveMarker(marked(), 0, frame()),
    removeMarker: () => markers.removeMarker(marked(), 0),

    setPivots: () => poses.setPivots(project, [sprite()], () => [px(), px()]),
    setOffsets: () => poses.setOffsets(somePoses(), ([x, y]) => [x + px(), y]),
    setFlips: () => poses.setFlips(somePoses(), pick(['flipX', 'flipY'] as const), flag()),
    replaceSprite: () => poses.replaceSprite(project, pick(allPoses()), sprite()),

    placeShape(lane = pick(LANES)) {
      const geometry = { x: px(), y: px(), width: 3, height: 4, angle: pick([0, 180, -45]) };
      for (const pose of somePoses()) shapes.placeShape(project, pose, lane, geometry);
    },
    changeShapes: () => shapes.changeShapes(project, allPoses(), pick(LANES), ({ x }) => ({ x: x + px() })),
    removeShapes: (it = laned()) => shapes.removeShapes(some(posesOf(it)), pick(shapeLanes(it))),
    resizeRun(it = laned(), lane = pick(shapeLanes(it)), all = posesFacing(it)) {
      shapes.resizeRun(project, all, lane, pick(runsOf(all, lane)), { first: 0, last: all.length - 1 });
    },
    copyLaneToFacings: (
      it = pick(project.animations.filter((each) => facingsToDraw(each).length > 1 && shapeLanes(each).length > 0)),
    ) => shapes.copyLaneToFacings(project, it, pick(shapeLanes(it)), pick(facingsToDraw(it))),
    copyShapeToAnimations: (it = laned()) =>
      shapes.copyShapeToAnimations(project, pick(posesOf(it)), some(project.animations), pick(shapeLanes(it))),
    renameLane: (it = laned()) => lanes.renameLane(project, it, pick(lanesOf(it)), name()),
    deleteLane: (it = laned()) => lanes.deleteLane(project, it, pick(lanesOf(it))),
    putWindow: () => windows.putWindow(some(animation().frames), pick(['walk', 'cancel'])),
    styleLane: () => lanes.styleLane(project, pick(LANES), { hidden: flag() }),
    setBoxValue: () => shapes.setBoxValue(allPoses(), LANES[0], pick(['walk', 'jump']), px()),
    renameBoxValue: () => shapes.renameBoxValue(allPoses(), LANES[0], 'walk', name()),
    removeBoxValue: () => shapes.removeBoxValue(allPoses(), LANES[0], 'walk'),

    addSet: () => sets.addSet(project, name()),
    renameSet: () => sets.renameSet(project, set().id, name()),
    deleteSet: () => sets.deleteSet(project, pick(project.sets.slice(1)).id),
    addEntry: (it = set()) => sets.addEntry(project, it.id, animation().id, placeIn(it.entries)),
    renameEntry: (it = set()) => sets.renameEntry(project, it.id, pick(it.entries).id, name()),
    removeEntry: (it = set(), doomed = pick(it.entries)) => sets.removeEntries(it, ({ id }) => id === doomed.id),
    moveEntries: (it = set()) => sets.moveEntries(it, [pick(it.entries).id], placeIn(it.entries)),
    setInitialEntry: (it = set()) => sets.setInitialEntry(it, pick(it.entries).id),
    setNextEntry: (it = set()) => sets.setNextEntry(it, pick(it.entries).id, pick([undefined, ...it.entries])?.id),
    setBakeSetting: () => sets.setBakeSetting(set(), pick(['trim', 'embed'] as const), flag()),

    addSkin: () => skins.addSkin(set(), 'walk', sheet()),
    renameSkin: (it = skinned()) => skins.renameSkin(it, pick(it.skins).id, name()),
    setSkinSheet: () => skins.setSkinSheet(pick(skinned().skins), sheet()),
    removeSkin: (it = skinned()) => skins.removeSkin(it, pick(it.skins).id),

    setGroundSpeed: () => playtest.setGroundSpeed(set().playtest, px()),
    setJumpHeight: () => playtest.setJumpHeight(set().playtest, px()),
    setGravity: () => playtest.setGravity(set().playtest, px()),
    setRole(it = set()) {
      it.playtest[pick(['standing', 'moving', 'rising', 'falling', 'landing'] as const)] = pick([
        null,
        ...it.entries.map(({ id }) => id),
      ]);
    },
    changeBinding(it = set()) {
      const shown = it.playtest.keys ?? KEYS.map((key) => ({ key, entry: pick(it.entries).id, hold: false }));
      const changes = { key: pick(KEYS), hold: flag(), release: pick(it.entries).id };
      playtest.changeBinding(it.playtest, shown, pick(shown).key, changes);
    },
    hangPart: () =>
      slots.addPart(slots.slotNamed(set(), 'held'), 'torch', {
        hung: { point: 'hand', ...pick([{ sprite: sprite() }, { animation: animation().id }]) },
      }),

    showLayer: () => sources.showLayer(source(), 'hat', flag(), true),
    relinkSource: () => sources.relinkSource(project, source().id, { path: '/art/moved.png', sequence: [] }),
    removeSource(it = source()) {
      const isShown = (id?: string) => it.sprites.some((each) => each.id === id);
      const users = project.animations.filter((each) => posesOf(each).some((pose) => isShown(pose.sprite)));
      for (const { id } of flag() ? users : []) animations.deleteAnimation(project, id);
      sources.removeSource(project, it.id);
    },

    setDismissed: () => setDismissed(project, some(problems), pick([true, true, false])),
    fillGap: () => fillGap(project, pick(problems.filter(({ check }) => check === 'gap'))),
    lengthenFrames: () => lengthenFrames(animation(), project.rate),
  };
}
