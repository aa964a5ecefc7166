/** A leaf is stored as count × `SYMBOLS` + symbol, so that a numeric sort orders the leaves by count. */
const SYMBOLS = 512;

/** Returns Huffman code lengths for symbols with these counts. An unused symbol gets 0, and none exceeds `longest`. */
export function codeLengths(counts: Int32Array, longest: number): Uint8Array {
  const used: number[] = [];
  for (let symbol = 0; symbol < counts.length; symbol++)
    if (counts[symbol] > 0) used.push(counts[symbol] * SYMBOLS + symbol);
  // Some decoders refuse a code of fewer than two symbols.
  for (let symbol = 0; used.length < 2; symbol++) if (counts[symbol] === 0) used.push(symbol);
  const leaves = Float64Array.from(used).sort();

  // While the tree is too deep, raise the counts of the rarest symbols, which flattens it.
  for (let least = 1; ; least *= 2) {
    const depths = leafDepths(leaves, least);
    if (depths[0] > longest) continue;
    const lengths = new Uint8Array(counts.length);
    for (let at = 0; at < leaves.length; at++) lengths[leaves[at] % SYMBOLS] = depths[at];
    return lengths;
  }
}

/**
 * Builds the tree from two queues: the sorted leaves, and the joined nodes, which are created in order of weight. The
 * lightest node is always at the head of one of them.
 */
function leafDepths(leaves: Float64Array, least: number): Int32Array {
  const count = leaves.length;
  const weights = new Float64Array(2 * count - 1);
  const parents = new Int32Array(weights.length);
  for (let at = 0; at < count; at++) weights[at] = Math.max(least, Math.floor(leaves[at] / SYMBOLS));
  for (let node = count, leaf = 0, joined = count; node < weights.length; node++) {
    for (let child = 0; child < 2; child++) {
      const lightest = leaf < count && (joined === node || weights[leaf] <= weights[joined]) ? leaf++ : joined++;
      weights[node] += weights[lightest];
      parents[lightest] = node;
    }
  }
  const depths = new Int32Array(weights.length);
  for (let node = weights.length - 2; node >= 0; node--) depths[node] = depths[parents[node]] + 1;
  return depths;
}
