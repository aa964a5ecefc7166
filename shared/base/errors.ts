/** Bad input, as opposed to a fault of ours. Its message is shown as it is: the cause, and the way out. */
export class UserError extends Error {
  override readonly name = 'UserError';
}

/** Work that the artist stopped. It unwinds like an error, but there is nothing to tell them. */
export class Cancelled extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs `work`, and puts the name of the file that it is about before any `UserError`. */
export async function naming<Result>(file: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof UserError ? new UserError(`${file}: ${error.message}`) : error;
  }
}

/** A sentence for a terminal or a log. Any error but a `UserError` is a fault of Flipbake, and is worded so. */
export function describeFailure(error: unknown): string {
  return error instanceof UserError ? error.message : `Flipbake failed unexpectedly: ${messageOf(error)}`;
}
