import { expect, test } from 'vitest';
import { clipsOf, lettersOf, namesOf, pivotsOf, read, SAMPLES, sparrow } from './fixtures.ts';

const DOT = 'x="0" y="0" width="1" height="1"';

test('offsets are negative, and a rotated size is as it lies on the page', async () => {
  const art = await read(SAMPLES.sparrow);
  expect(art.images.map(lettersOf)).toEqual(['.abc/.def/....', '..../abc./def.']);
  expect([clipsOf(art), art.notices]).toEqual([[['é', [0, 1]]], []]);
});

test('a frame size of 0 means untrimmed, and an empty area is a blank frame', async () => {
  const art = await read(
    sparrow(
      'name="a" x="3" y="0" width="2" height="3" rotated="True" frameWidth="0" frameHeight="0"',
      'name="b" x="9" y="9" width="0" height="0" frameWidth="2" frameHeight="1"',
    ),
  );
  expect([art.images.map(lettersOf), art.notices]).toEqual([['abc/def', '..'], []]);
});

test('a pivot spreads over its stem until the next one', async () => {
  const names = ['"run0001"', '"run0000" pivotX="1" pivotY="2"', '"idle0000"', '"run0002" pivotX="3"', '"run0003"'];
  const art = await read(sparrow(...names.map((name) => `name=${name} ${DOT}`)));
  expect(pivotsOf(art)).toEqual([[1, 2], [1, 2], undefined, [3, 0], [3, 0]]);
});

test('names stay text, and are unescaped once', async () => {
  const names = ['007', '__proto__', 'a &amp;lt; &#233;&#x52C7;', '&nbsp;'];
  const art = await read(sparrow(...names.map((name) => `name="${name}" ${DOT}`)));
  expect(namesOf(art)).toEqual(['007', '__proto__', 'a &lt; é勇', '&nbsp;']);
});

test('flips and unknown elements are reported', async () => {
  const art = await read(sparrow(`name="a" ${DOT} flipX="true"`).replace('</', '<Extra/></'));
  expect(art.notices).toEqual(['Unknown elements were ignored: "Extra".', 'Flips were ignored: frame "a".']);
});
