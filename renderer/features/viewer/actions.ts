import { clamp } from '../../../shared/base/math.ts';
import { type Action, defineActions } from '../../core/actions/action.ts';
import { blobPlayhead } from './blob-playhead.ts';
import { closeBlob } from './open-blob.ts';
import { BLOB_PANELS, shownAnimation, useViewer, viewer } from './viewer-state.ts';

const neighbour = (label: string, key: string, by: 1 | -1): Action => ({
  label,
  keys: [key],
  panels: BLOB_PANELS,
  repeats: true,
  run() {
    const { blob, animation } = viewer();
    const { animations = [] } = blob?.facts ?? {};
    const index = clamp(animation + by, 0, animations.length - 1);
    if (index !== animation) blobPlayhead.choose(animations[index].name);
  },
});

const turn = (label: string, key: string, by: 1 | -1): Action => ({
  label,
  keys: [key],
  panels: BLOB_PANELS,
  enabled: () => Boolean(shownAnimation()?.facings.length),
  run() {
    const names = shownAnimation()?.facings.map(({ name }) => name) ?? [];
    const at = names.indexOf(viewer().facing ?? names[0]);
    blobPlayhead.face(names[(at + by + names.length) % names.length]);
  },
});

export const VIEWER_ACTIONS = defineActions({
  'blob.close': { label: 'Close the blob', run: closeBlob },
  'blob.previous': neighbour('Show the animation above', 'Up', -1),
  'blob.next': neighbour('Show the animation below', 'Down', 1),
  'blob.nextFacing': turn('Show the next facing', 'D', 1),
  'blob.previousFacing': turn('Show the previous facing', 'Shift+D', -1),
  'blob.followNext': {
    label: 'Go on to the animation that follows, as a game does',
    checked: () => viewer().followsNext,
    run: () => useViewer.setState({ followsNext: !viewer().followsNext }),
  },
});
