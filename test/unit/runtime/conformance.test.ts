import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { join, normalize } from '../../../shared/base/path.ts';
import { Player } from '../../../shared/runtime/index.ts';
import { conformanceFiles, FOLDER } from '../../conformance/files.ts';
import { readCases, runCase } from '../../conformance/runner.ts';
import { playerOf, THREE } from './helpers.ts';

const topics = readdirSync(join(FOLDER, 'cases')).map((file) => [file, readCases(file)]);

describe.each(topics)('%s', (_, cases) => {
  for (const script of cases) it(script.name, () => runCase(script));
});

describe('the conformance files', () => {
  const cases = topics.flatMap(([, cases]) => cases);
  const steps = cases.flatMap(({ steps = [] }) => steps);

  it('are up to date', async () => {
    const files = await conformanceFiles();
    const published = readdirSync(FOLDER, { recursive: true }).filter((path) => /\.(json|flipbin)$/.test(path));
    expect(published.map(normalize).sort(), 'run "npm run generate"').toEqual([...files.keys()].sort());
    const stale = [...files].filter(([path, content]) => !content.equals(readFileSync(join(FOLDER, path))));
    expect(
      stale.map(([path]) => path),
      'run "npm run generate"',
    ).toEqual([]);
  });

  it('call every method of a player, check every property, and set each that can be set', () => {
    const called = new Set(steps.map(({ call }) => call[0]));
    const checked = new Set(steps.flatMap(({ state = {} }) => Object.keys(state)));
    const holders = [Object.getPrototypeOf(Player.prototype), Player.prototype, playerOf(THREE)];
    expect([called.has('overlap'), steps.some(({ motion }) => motion)]).toEqual([true, true]);
    // Three are protected, and `motion` has a key of its own in a step.
    const others = ['constructor', 'enterAnimation', 'firstPose', 'flips', 'motion'];
    const members = Object.assign(...holders.map(Object.getOwnPropertyDescriptors));
    for (const name of others) delete members[name];
    const missed = Object.entries(members).filter(([name, { value, set, writable }]) => {
      const needsCall = writable || set;
      return (needsCall && !called.has(name)) || (typeof value !== 'function' && !checked.has(name));
    });
    expect(missed.map(([name]) => name)).toEqual([]);
  });

  it('reach every error code', () => {
    const source = readFileSync(new URL('../../../shared/runtime/error.ts', import.meta.url), 'utf8');
    const codes = /type ErrorCode =[^;]+/.exec(source)[0].match(/(?<=')[a-z-]+(?=')/g);
    const reached = new Set([...cases, ...steps].flatMap(({ error }) => error ?? []));
    // Only the adapters throw `load-failed`, when a browser fails them.
    expect([...reached, 'load-failed'].sort()).toEqual(codes.sort());
  });
});
