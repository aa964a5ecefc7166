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

/** Whether the engine could not set aside the memory for some pixels or bytes. It throws no type of its own for that. */
export const isOutOfMemory = (error: unknown) =>
  error instanceof Error && error.name === 'RangeError' && /allocation failed/i.test(error.message);

/** A sentence for a terminal or a log. Any other error than bad input or a lack of memory is a fault of Flipbake, and is worded so. */
export function describeFailure(error: unknown): string {
  if (isOutOfMemory(error)) return 'There is not enough memory; close other programs, or split the largest art.';
  return error instanceof UserError ? error.message : `Flipbake failed unexpectedly: ${messageOf(error)}`;
}
