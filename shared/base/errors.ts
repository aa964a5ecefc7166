/** Bad input, as opposed to a bug. Its message is shown unchanged, and must give the cause and the way out. */
export class UserError extends Error {
  override readonly name = 'UserError';
}

/** Thrown when the user cancels some work. It is never shown as an error. */
export class Cancelled extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs `work`. If that throws a `UserError`, the file's name is put in front of its message. */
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
