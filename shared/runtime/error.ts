/** Why the runtime refused something. Codes are stable; messages are for people. */
export type ErrorCode =
  | 'not-a-blob'
  | 'too-new'
  | 'truncated'
  | 'checksum'
  | 'corrupt'
  | 'unknown-animation'
  | 'bad-argument'
  | 'load-failed';

/** The only error that the runtime throws. */
export class FlipbakeError extends Error {
  override readonly name = 'FlipbakeError';
  declare readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function fail(code: ErrorCode, message: string): never {
  throw new FlipbakeError(code, message);
}

export function isRecord(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function badArgument(name: string, rule: string, value: unknown): never {
  fail('bad-argument', `${name} must be ${rule}, not ${value}.`);
}
