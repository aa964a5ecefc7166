import type { Direction } from '../../../shared/runtime/index.ts';
import { defineActions } from '../../core/actions/action.ts';
import { hasFrames } from '../../core/document/animation-edits.ts';
import { activePlayhead } from '../../core/modes/active-playhead.ts';
import { toggleLoop } from '../../core/playback/loop.ts';
import { endShuttle, shuttleFaster, transport } from '../../core/playback/transport.ts';
import { view } from '../../core/view/view.ts';

const canPlay = () => view().mode === 'blob' || hasFrames();
const isPlaying = (direction: Direction) => transport().playing && transport().direction === direction;

/** Plays one way, turning round if need be; pauses if that is what it is doing already. */
const playToward = (direction: Direction) => ({
  enabled: canPlay,
  checked: () => isPlaying(direction),
  run: () => (isPlaying(direction) ? activePlayhead().pause() : activePlayhead().play(direction)),
});

/** As in a video editor: each further press the same way doubles the speed. */
function shuttle(direction: Direction): void {
  if (isPlaying(direction)) shuttleFaster();
  else endShuttle();
  activePlayhead().play(direction);
}

export const PLAYBACK_ACTIONS = defineActions({
  'play.shuttleBackward': {
    label: 'Shuttle backward (again: faster)',
    keys: ['J'],
    enabled: canPlay,
    run: () => shuttle('backward'),
  },
  'play.stop': { label: 'Stop shuttling', keys: ['K'], enabled: canPlay, run: () => activePlayhead().pause() },
  'play.shuttleForward': {
    label: 'Shuttle forward (again: faster)',
    keys: ['L'],
    enabled: canPlay,
    run: () => shuttle('forward'),
  },
  'play.loop': {
    label: 'Loop the selected frames, or all',
    keys: ['Shift+L'],
    enabled: () => view().mode !== 'blob' && hasFrames(),
    checked: () => transport().loop !== undefined,
    run: toggleLoop,
  },
  'play.toggle': {
    label: 'Play or pause',
    liveLabel: () => (transport().playing ? 'Pause' : 'Play'),
    keys: ['Space', 'Enter'],
    enabled: canPlay,
    run: () => (transport().playing ? activePlayhead().pause() : activePlayhead().play('forward')),
  },
  'play.forward': { label: 'Play forward', ...playToward('forward') },
  'play.backward': { label: 'Play backward', keys: ['Shift+Space'], ...playToward('backward') },
  'play.previous': {
    label: 'Previous frame',
    keys: ['Left', ','],
    repeats: true,
    enabled: canPlay,
    run: () => activePlayhead().step(-1),
  },
  'play.next': {
    label: 'Next frame',
    keys: ['Right', '.'],
    repeats: true,
    enabled: canPlay,
    run: () => activePlayhead().step(1),
  },
  'play.first': { label: 'First frame', keys: ['Home'], enabled: canPlay, run: () => activePlayhead().goToStart() },
  'play.last': { label: 'Last frame', keys: ['End'], enabled: canPlay, run: () => activePlayhead().goToEnd() },
});
