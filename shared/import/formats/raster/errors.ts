import { UserError } from '../../../base/errors.ts';
import type { RasterFormat } from './signatures.ts';

export function cutOff(file: string): UserError {
  return new UserError(`${file} is cut off; export or copy it again.`);
}

export function damaged(file: string, format: RasterFormat | 'PSD'): UserError {
  return new UserError(`${file} is a damaged ${format}; export or copy it again.`);
}
