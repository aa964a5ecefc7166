import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editor, openDocument, select, undo } from '../../../renderer/core/document/editor.ts';
import { effectsAt, endOfEffects, playerOfEffect } from '../../../renderer/core/playback/effects.ts';
import { playhead } from '../../../renderer/core/playback/playhead.ts';
import { opponentOnStage, sparring } from '../../../renderer/core/playback/sparring.ts';
import { setView } from '../../../renderer/core/view/view.ts';
import { describeBout } from '../../../renderer/features/stage/bout-text.ts';
import { OPPONENT_ACTIONS } from '../../../renderer/features/stage/opponent-edits.ts';
import { setWays } from '../../../shared/project/edits/facings.ts';
import { splitAnimation } from '../../../shared/project/edits/split.ts';
import { toMs, toTicks } from '../../../shared/runtime/time/ticks.ts';
import { duel } from '../../support/duel.ts';
import { startEditor } from './start-editor.ts';

startEditor();
playhead.followEditor();
playhead.endOfAftermath = endOfEffects;

function open(change: (parts: ReturnType<typeof duel>) => unknown = () => {}) {
  const parts = duel();
  change(parts);
  setView({ flipX: false });
  openDocument(parts.project, null);
  select({ setId: 'hero', animationId: 'attack' });
}

function effectsAtMs(ms: number) {
  playhead.seek(toTicks(ms));
  return effectsAt(playhead.staged, playhead.clock).map((effect) => ({
    ...effect.place,
    angle: effect.angle,
    flipX: effect.flipX,
    frame: playerOfEffect(effect).frame,
  }));
}

test('an effect stays where its point was, and plays on after the move has ended', () => {
  open();
  const spark = { x: 34, y: -12, angle: 30, flipX: false };
  expect([99, 100, 250, 390, 400, 150, 0].map(effectsAtMs)).toEqual([
    [],
    [{ ...spark, frame: 0 }],
    [{ ...spark, frame: 1 }],
    [{ ...spark, frame: 2 }],
    [],
    [{ ...spark, frame: 0 }],
    [],
  ]);
});

test('the clock runs past the end only as far as the last effect', () => {
  open();
  playhead.seek(toTicks(5000));
  expect([toMs(playhead.position), toMs(playhead.clock)]).toEqual([300, 400]);
  playhead.goToStart();
  expect(playhead.clock).toBe(0);
});

test('an effect is mirrored with the character, and repeats with its cycles', () => {
  open(({ attack }) => Object.assign(attack, { repeat: 'forever' }));
  setView({ flipX: true });
  expect(effectsAtMs(50)).toEqual([]);
  expect(effectsAtMs(350)).toEqual([{ x: -34, y: -12, angle: -30, flipX: true, frame: 2 }]);
  expect(effectsAtMs(400)).toEqual([{ x: -58, y: -12, angle: -30, flipX: true, frame: 0 }]);
});

const contacts = () => sparring().bout.contacts.map(({ frame, start, end }) => [frame, toMs(start), toMs(end)]);
const verdict = () => describeBout(sparring(), 60);

test('a lunge connects in mid-frame, and its reach is the last pixel at which it does', () => {
  open();
  expect(contacts()).toEqual([[1, expect.closeTo(150, 2), 200]]);
  expect(verdict()).toEqual(['Connects on frame 2', 'reach 59 px']);
  OPPONENT_ACTIONS['opponent.reach'].run();
  expect([editor().project.sets[0].opponent.position, verdict()[0]]).toEqual([[59, 0], 'Connects on frame 2']);
  undo();
  expect(editor().project.sets[0].opponent.position).toEqual([50, 0]);
  open(({ opponent }) => Object.assign(opponent, { position: [60, 0] }));
  expect(verdict()).toEqual(['Misses', 'reach 59 px']);
});

test('every box of the name counts, and the opponent is turned toward the character', () => {
  open(({ idle }) =>
    idle.frames[0].poses[0].boxes.push({ name: 'hurt', x: 6, y: -14, width: 9, height: 4, values: [] }),
  );
  expect(verdict()).toEqual(['Connects on frame 2', 'reach 68 px']);
});

test('a box that passes right through the opponent within one frame connects', () => {
  open(({ attack }) => Object.assign(attack.frames[1].poses[0], { motion: [400, 0] }));
  expect(contacts()).toEqual([[1, expect.closeTo(102.5, 2), expect.closeTo(110.5, 2)]]);
});

test('the reaction starts at the first contact, and a cancel window frees the attacker sooner', () => {
  open(({ opponent, attack }) => {
    opponent.reaction = 'flinch';
    attack.frames[2].windows = [{ name: 'cancel' }];
  });
  expect(verdict()).toEqual(['Connects on frame 2', 'reach 59 px', '+3 f on hit', '+9 f cancelled']);
  const placeAt = (ms) => {
    playhead.seek(toTicks(ms));
    return opponentOnStage(sparring()).place.x;
  };
  expect([140, 250, 100].map(placeAt)).toEqual([50, expect.closeTo(55, 2), 50]);
});

test.each([
  ['an intro and a loop', 'f1', 2],
  ['a loop and an outro', 'f0', 2],
  ['sections that are in no set', 'f1', 1],
])('a reaction that is split into %s lasts as long as before', (_, looped, entryCount) => {
  open(({ project, opponent, hound }) => {
    opponent.reaction = 'flinch';
    hound.entries.length = entryCount;
    splitAnimation(project, 'flinch', [looped]);
  });
  expect(verdict()[2]).toBe('+3 f on hit');
  playhead.seek(toTicks(300));
  const { player, place, preview } = opponentOnStage(sparring());
  expect([place.x, player.elapsed, preview.set === player.set]).toEqual([55, expect.closeTo(50, 2), true]);
});

test('a move does not strike while its delay hides it', () => {
  open(({ attack, opponent }) => {
    Object.assign(attack, { delay: 40, fill: 'none' }).frames.shift();
    opponent.position = [20, 0];
  });
  expect(contacts()[0].slice(0, 2)).toEqual([0, 40]);
});

test('the opponent goes round with a character that faces left, and each cycle is a new bout', () => {
  open(({ attack }) => {
    attack.repeat = 'forever';
    setWays(attack, 2);
  });
  select({ facing: 'left' });
  expect(verdict()).toEqual(['Connects on frame 2', 'reach 59 px']);
  playhead.seek(toTicks(350));
  expect(opponentOnStage(sparring()).place).toEqual({ x: -74, y: 0 });
});

test('it says which box is missing', () => {
  open(({ idle }) => Object.assign(idle.frames[0].poses[0], { boxes: [] }));
  expect(verdict()).toEqual(['Nothing to hit', 'Draw a box named hurt on the opponent’s idle']);
});

test('contacts agree with the runtime’s overlap at every moment, whatever both sides’ motion', () => {
  const step = fc.tuple(fc.integer({ min: -60, max: 60 }), fc.integer({ min: -15, max: 15 }));
  fc.assert(
    fc.property(step, step, fc.integer({ min: 0, max: 90 }), (lunge, walk, distance) => {
      open(({ attack, idle, opponent }) => {
        attack.frames[1].poses[0].motion = lunge;
        Object.assign(idle.frames[0], { duration: 70 }).poses[0].motion = walk;
        opponent.position = [distance, 0];
      });
      const { bout } = sparring();
      for (let ticks = 17; ticks < bout.length; ticks += 1999) {
        if (bout.contacts.some(({ start, end }) => Math.min(Math.abs(start - ticks), Math.abs(end - ticks)) < 2))
          continue;
        expect(bout.contacts.some(({ start, end }) => start <= ticks && ticks < end)).toBe(!!bout.overlapAt(ticks));
      }
    }),
    { numRuns: 60 },
  );
});
