import { ArrowRight } from 'lucide-react';
import { FACINGS, type Facing } from '../../../shared/runtime/time/options.ts';

export function FacingArrow({ facing }: { facing: Facing }) {
  return <ArrowRight style={{ rotate: `${45 * FACINGS.indexOf(facing)}deg` }} />;
}
