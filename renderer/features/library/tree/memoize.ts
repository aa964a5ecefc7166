import { shallow } from 'zustand/shallow';

/** Gives the last result again while the arguments are the same, so that a store's selector can return it. */
export function memoizeLast<Inputs extends unknown[], Result>(compute: (...inputs: Inputs) => Result) {
  let last: { inputs: Inputs; result: Result } | undefined;
  return (...inputs: Inputs): Result => {
    if (!last || !shallow(last.inputs, inputs)) last = { inputs, result: compute(...inputs) };
    return last.result;
  };
}
