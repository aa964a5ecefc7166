/** The add-on against the conformance files. The engine gets the calls alone, and its answers are judged here. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { loadSet } from '../../shared/runtime/index.ts';
import { FOLDER } from '../conformance/files.ts';
import { readCases } from '../conformance/runner.ts';
import { codeOf } from '../unit/runtime/helpers.ts';
import { mutants } from './support/mutants.ts';
import { addOn, filesIn, godot, runGodot, scripts } from './support/run-godot.ts';

const BLOBS = filesIn(join(FOLDER, 'blobs'), 'blobs');
const MUTANTS = mutants(BLOBS);
const CASES = {
  ...Object.fromEntries(readdirSync(join(FOLDER, 'cases')).map((file) => [file, readCases(file)])),
  'changed blobs, as loadSet judges them': Object.entries(MUTANTS).map(([blob, bytes]) => ({
    name: blob,
    blob,
    error: codeOf(() => loadSet(bytes)),
  })),
};

const CASE_KEYS = ['name', 'blob', 'error', 'steps'];
const STEP_KEYS = ['call', 'times', 'error', 'result', 'motion', 'state', 'events', 'listener'];
/** The fields that the add-on holds in a `Vector2` or a `Rect2`, outside a box's values. */
const SINGLE_PRECISION = ['x', 'y', 'width', 'height', 'originX', 'originY'];

function toBits(_key: string, value: unknown) {
  if (typeof value !== 'number') return value;
  const bytes = Buffer.alloc(8);
  bytes.writeDoubleBE(value);
  return `#${bytes.toString('hex')}`;
}

const fromBits = (_key: string, value: unknown) =>
  typeof value === 'string' && value[0] === '#' ? Buffer.from(value.slice(1), 'hex').readDoubleBE() + 0 : value;

/** A saved state holds no listeners. */
const modesOf = (steps) => ['listening', 'silent', ...(steps.some(({ call }) => call[0] === 'on') ? [] : ['restored'])];

/** Every step, those of listeners included, by the number under which the engine reports it. */
const allSteps = [];

function withoutAnswers(step) {
  const { call, times = 1, state = {}, listener = [] } = step;
  const id = allSteps.push(step) - 1;
  return { id, call, times, reads: Object.keys(state), listener: listener.map(withoutAnswers) };
}

const questionOf = ({ blob, steps = [] }) => ({ blob, modes: modesOf(steps), steps: steps.map(withoutAnswers) });

/** What was expected, with room for 32-bit floats where the add-on has them. */
function roughly(expected, key = '') {
  if (typeof expected === 'number' && SINGLE_PRECISION.includes(key)) return expect.closeTo(expected, 3);
  if (typeof expected !== 'object' || expected === null || key === 'values') return expected;
  if (Array.isArray(expected)) return expected.map((item) => roughly(item));
  return Object.fromEntries(Object.entries(expected).map(([name, item]) => [name, roughly(item, name)]));
}

function checkStep(record, step, label: string) {
  expect(STEP_KEYS, label).toEqual(expect.arrayContaining(Object.keys(step)));
  expect(record.errors, `${label}, error`).toEqual([step.error ?? 'none']);
  expect(record.state, `${label}, state`).toEqual(step.state ?? {});
  if ('result' in step) expect(record.result, `${label}, result`).toEqual(roughly(step.result));
  for (const [axis, distance] of (step.motion ?? []).entries()) {
    const room = Math.max(0.001, 1e-6 * Math.abs(distance));
    expect(Math.abs(record.motion[axis] - distance), `${label}, motion`).toBeLessThanOrEqual(room);
  }
}

function checkCase(answer, testCase) {
  const { name, error = null, steps = [] } = testCase;
  expect(CASE_KEYS, name).toEqual(expect.arrayContaining(Object.keys(testCase)));
  expect(answer.error, `${name}, loading`).toBe(error);
  for (const mode of error ? [] : modesOf(steps)) {
    expect(answer.runs[mode], `${name}, ${mode}`).toHaveLength(steps.length);
    for (const [index, step] of steps.entries()) {
      const record = answer.runs[mode][index];
      const label = `${name}, ${mode}, step ${index + 1} (${step.call[0]})`;
      checkStep(record, step, label);
      for (const heard of record.heard) checkStep(heard, allSteps[heard.id], `${label}, its listener`);
      const events = mode === 'silent' ? [] : (step.events ?? []);
      expect(typeof events === 'number' ? record.events.length : record.events, `${label}, events`).toEqual(
        roughly(events),
      );
    }
  }
}

describe.skipIf(!godot.path)('the Godot add-on', () => {
  let game: Awaited<ReturnType<typeof runGodot>>;

  beforeAll(async () => {
    const questions = Object.entries(CASES).map(([file, cases]) => [file, cases.map(questionOf)]);
    game = await runGodot({
      files: {
        ...addOn(),
        ...BLOBS,
        ...MUTANTS,
        ...scripts('conformance.gd', 'conformance_run.gd', 'conformance_terms.gd'),
        'cases.json': JSON.stringify(Object.fromEntries(questions), toBits),
      },
      main: 'conformance.gd',
      expectedErrors: /\((bad-argument|unknown-animation)\)$/,
    });
  }, 300_000);

  it.each(Object.keys(CASES))('passes %s', (file) => {
    const answers = JSON.parse(JSON.stringify(game.value(file)), fromBits);
    expect(answers).toHaveLength(CASES[file].length);
    for (const [index, testCase] of CASES[file].entries()) checkCase(answers[index], testCase);
  });
});
