import type { Fill } from '../../../shared/runtime/index.ts';

export const FILL_LABELS: Record<Fill, string> = {
  both: 'Always visible',
  forwards: 'Hidden during the delay',
  backwards: 'Hidden once complete',
  none: 'Hidden before and after',
};
