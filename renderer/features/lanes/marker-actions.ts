/** What can be done to markers without the pointer. */

import { adoptEffects } from '../../../shared/project/edits/effects.ts';
import { addMarker, moveMarker, putMarker, removeMarker } from '../../../shared/project/edits/markers.ts';
import { restoreSounds } from '../../../shared/project/edits/sounds.ts';
import type { Animation, Frame, Marker, Project } from '../../../shared/project/schema.ts';
import { type Action, defineActions } from '../../core/actions/action.ts';
import { hasFrames, onFrames, selectedFrames } from '../../core/document/animation-edits.ts';
import { notifyOfSinglePaste, putOnClipboard } from '../../core/document/clipboard.ts';
import { edit, editor, tentatively } from '../../core/document/editor.ts';
import { frameOnStage } from '../../core/playback/playhead.ts';
import { setView } from '../../core/view/view.ts';
import { focusPanel } from '../../ui/focus.ts';

const isSelected = ({ name }: Marker) => name === editor().selection.marker;
const selectedIndex = () => selectedFrames()[0].markers.findIndex(isSelected);
const selectedMarker = () => selectedFrames()[0].markers[selectedIndex()];

/** Set while the marker being named is a new one. */
let takeBackNewMarker: (() => boolean) | undefined;

function addAndSelect(label: string, frameId: string, marker: Marker): void {
  const add = ([frame]: Frame[]) => ({ frameIds: [frameId], marker: frame.markers[addMarker(frame, marker)].name });
  edit(label, onFrames(add, [frameId]));
}

/** Asks for the selected marker's name. */
export function nameMarker(): void {
  takeBackNewMarker = undefined;
  setView({ namingMarker: selectedIndex() });
}

/** Adds a marker to a frame, selects it, and asks for the name. */
export function addMarkerTo(frameId: string): void {
  const takeBack = tentatively(() => addAndSelect('add marker', frameId, { name: 'marker' }));
  nameMarker();
  takeBackNewMarker = takeBack;
}

/** Removes the marker that was just added, when the artist cancels naming it. */
export function abandonNewMarker(): void {
  if (!takeBackNewMarker?.()) return;
  setView({ namingMarker: undefined });
  focusPanel('timeline');
}

/** Pasting puts it on every selected frame. */
function copySelected(): void {
  const marker = selectedMarker();
  const { sounds } = editor().project;
  const put = (frames: Frame[], project: Project, animation: Animation) => {
    restoreSounds(project, sounds);
    for (const frame of frames) putMarker(frame, marker);
    adoptEffects(project, animation);
    return { marker: marker.name };
  };
  putOnClipboard(`The marker ${marker.name}`, () => {
    edit('paste marker', onFrames(put));
    notifyOfSinglePaste();
  });
}

function removeSelected(verb: string): void {
  edit(
    `${verb} marker`,
    onFrames(([frame]) => removeMarker(frame, selectedIndex())),
  );
}

function cutSelected(): void {
  copySelected();
  removeSelected('cut');
}

const onSelected = (verb: string, keys: string[], run: () => void): Action => ({
  label: `${verb} the marker`,
  liveLabel: () => `${verb} ${editor().selection.marker ?? 'the marker'}`,
  keys,
  panels: ['marker'],
  enabled: () => editor().selection.marker !== undefined,
  run,
});

/** Moves the selected marker, or else all of the frame's. */
const shiftMarkers = (side: 'Left' | 'Right', by: 1 | -1): Action => ({
  label: `Move markers one frame ${by < 0 ? 'earlier' : 'later'}`,
  keys: [`Alt+Shift+${side}`],
  repeats: true,
  enabled: () => selectedFrames().length === 1 && selectedFrames()[0].markers.length > 0,
  run: () =>
    edit(
      'move marker',
      onFrames(([from], _, { frames }) => {
        const { marker } = editor().selection;
        const to = frames[frames.indexOf(from) + by];
        if (!to) return undefined;
        if (marker !== undefined)
          return moveMarker(from, selectedIndex(), to) ? { frameIds: [to.id], marker } : undefined;
        for (let stuck = 0; stuck < from.markers.length; ) if (!moveMarker(from, stuck, to)) stuck++;
        return { frameIds: [to.id] };
      }),
    ),
});

export const MARKER_ACTIONS = defineActions({
  'marker.add': {
    label: 'Add a marker',
    keys: ['M'],
    enabled: hasFrames,
    run: () => addMarkerTo(frameOnStage()?.id ?? ''),
  },
  'marker.rename': onSelected('Rename', ['F2'], nameMarker),
  'marker.cut': { ...onSelected('Cut', ['Mod+X'], cutSelected), textAction: 'cut' },
  'marker.copy': { ...onSelected('Copy', ['Mod+C'], copySelected), textAction: 'copy' },
  'marker.duplicate': onSelected('Duplicate', ['Mod+D'], () =>
    addAndSelect('duplicate marker', selectedFrames()[0].id, selectedMarker()),
  ),
  'marker.remove': onSelected('Remove', ['Delete', 'Backspace'], () => removeSelected('remove')),
  'marker.clear': {
    label: 'Remove the selected frames’ markers',
    keys: ['Delete', 'Backspace'],
    panels: ['markers'],
    enabled: () => selectedFrames().some(({ markers }) => markers.length > 0),
    run: () =>
      edit(
        'remove markers',
        onFrames((frames) => {
          for (const frame of frames) frame.markers = [];
        }),
      ),
  },
  'marker.earlier': shiftMarkers('Left', -1),
  'marker.later': shiftMarkers('Right', 1),
});
