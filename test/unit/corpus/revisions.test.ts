/** A small sample of `npm run revisions`: real strips, reordered and repainted at once. */
import { describe, expect, test } from 'vitest';
import { corpusNeed } from '../../../build/scripts/test-needs.ts';
import { loadSubjects } from '../../revisions/subjects.ts';
import { runTrial } from '../../revisions/trial.ts';

const corpus = corpusNeed();
const subjects = corpus.path ? await loadSubjects(corpus.path, (path) => /^packs\/gothic|gabe/.test(path)) : [];
const strips = subjects.filter(({ form }) => form === 'strip');

describe.skipIf(corpus.missing)('revised strips', () => {
  test('are in the corpus', () => {
    expect(strips.length).toBeGreaterThan(10);
  });

  test.each(strips)('$name needs no review for an outline, and shows no wrong drawing after an insertion', (strip) => {
    for (const [seed, repaint] of ['outline', 'outline, hue'].entries()) {
      expect(runTrial(strip, 'none', repaint, seed)).toBe('unasked');
      expect(runTrial(strip, 'insert', repaint, seed)).toMatch(/^(accepted|asked)$/);
    }
  });
});
