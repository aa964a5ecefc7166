import { clamp, mean } from '../../../base/math.ts';

export function centred(values: readonly number[]): number[] {
  const middle = mean(values);
  return values.map((value) => value - middle);
}

export function dot(a: readonly number[], b: readonly number[]): number {
  return a.reduce((sum, value, index) => sum + value * b[index], 0);
}

/** Returns Pearson's correlation of two series of equal length, or 0 if either is constant. */
export function correlation(a: Float64Array, b: Float64Array): number {
  let [sumA, sumB, squaresA, squaresB, products] = [0, 0, 0, 0, 0];
  for (let at = 0; at < a.length; at++) {
    sumA += a[at];
    sumB += b[at];
    squaresA += a[at] * a[at];
    squaresB += b[at] * b[at];
    products += a[at] * b[at];
  }
  const spread = (a.length * squaresA - sumA * sumA) * (a.length * squaresB - sumB * sumB);
  return spread > 1e-6 ? (a.length * products - sumA * sumB) / Math.sqrt(spread) : 0;
}

/** 0 up to `from`, rising evenly to 1 at `to`. */
export function ramp(value: number, from: number, to: number): number {
  return clamp((value - from) / (to - from), 0, 1);
}
