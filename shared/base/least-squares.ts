/**
 * The weights for which the weighted sum of each row of `inputs` is nearest to its target. `pull` draws them towards
 * `prior`, which settles whatever the rows leave open. It must be above 0.
 */
export function leastSquares(inputs: ArrayLike<number>[], targets: number[], prior: number[], pull: number): number[] {
  const size = prior.length;
  const equations = prior.map((weight, row) => [
    ...prior.map((_, column) => (column === row ? pull : 0)),
    pull * weight,
  ]);
  inputs.forEach((input, at) => {
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < size; column++) equations[row][column] += input[row] * input[column];
      equations[row][size] += input[row] * targets[at];
    }
  });
  // The matrix is positive definite, so elimination needs no exchange of rows.
  equations.forEach((pivot, column) => {
    for (const equation of equations.filter((other) => other !== pivot)) {
      const factor = equation[column] / pivot[column];
      for (let at = column; at <= size; at++) equation[at] -= factor * pivot[at];
    }
  });
  return equations.map((equation, row) => equation[size] / equation[row]);
}
