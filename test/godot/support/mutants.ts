/** Changed blobs with a good checksum, which only the rules behind it can tell from sound ones. */
import { smallBlob, withPayload, withValues } from '../../conformance/small-blob.ts';
import { mutateBytes, mutateParts, Random } from '../../fuzz/mutate.ts';
import { layOutBlob, sealed, sectionsOf } from '../../support/blob-sections.ts';
import type { Files } from './exported-game.ts';

const SEED = 1;
const COUNT = 900;

const PAYLOADS = ['"a\\n\\u00e9🗡"', '-0.25e+2', '0.000000000000000000001', '1e308', 'true'];
const VALUES = ['{"a":1,"b":"c"}', '{ "a": [1, {"b": null}, []], "a": false }', '{"a":1e999,"a":{},"a":0}'];
const SPLINTERS = [...'{}[]:,"\\ \t\n\v019.eE+-u/', '\ufeff', 'null', '//'];

function changedAnywhere(blob: Uint8Array, random: Random): Uint8Array {
  return sealed(Uint8Array.of(...blob.subarray(0, 20), ...mutateBytes(blob.subarray(20), random)));
}

function changedSection(blob: Uint8Array, random: Random): Uint8Array {
  const sections = sectionsOf(blob);
  const tag = random.pick([...sections.keys()]);
  if (random.oneIn(8)) sections.delete(tag);
  else sections.set(tag, mutateBytes(sections.get(tag) as Uint8Array, random));
  return layOutBlob(sections);
}

function changedJson(_blob: Uint8Array, random: Random): Uint8Array {
  const [texts, holding] = random.oneIn(3) ? [PAYLOADS, withPayload] : [VALUES, withValues];
  return smallBlob(holding(mutateParts([...random.pick(texts)], random, () => random.pick(SPLINTERS)).join('')));
}

export function mutants(blobs: Files): Record<string, Uint8Array> {
  const sound = Object.keys(blobs).filter((path) => !/refused|timelines|loaded/.test(path));
  const changes = [changedAnywhere, changedSection, changedJson];
  return Object.fromEntries(
    Array.from({ length: COUNT }, (_, index) => {
      const random = new Random(SEED, index);
      const blob = Uint8Array.from(blobs[random.pick(sound.toSorted())] as Uint8Array);
      return [`mutants/${index}.flipbin`, changes[index % changes.length](blob, random)];
    }),
  );
}
