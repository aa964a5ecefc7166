import { type TransferHandler, transferHandlers } from 'comlink';
import { UserError } from '../base/errors.ts';

/**
 * Comlink rethrows every error as a plain `Error`. Call this in both the page and the worker, and a `UserError` keeps
 * its class.
 */
export function passUserErrors(): void {
  const plain = transferHandlers.get('throw') as TransferHandler<unknown, unknown>;
  transferHandlers.set('throw', {
    ...plain,
    deserialize(thrown) {
      try {
        return plain.deserialize(thrown);
      } catch (error) {
        throw error instanceof Error && error.name === 'UserError' ? new UserError(error.message) : error;
      }
    },
  });
}
