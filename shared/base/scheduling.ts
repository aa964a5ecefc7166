/** Gives a function that runs each piece of work once all that it was given earlier is over, failed or not. */
export function takingTurns(): <Result>(work: () => Result | Promise<Result>) => Promise<Result> {
  let lastInLine: Promise<unknown> = Promise.resolve();
  return (work) => {
    const turn = lastInLine.then(work);
    lastInLine = turn.catch(() => {});
    return turn;
  };
}
