/** The worker's entry point. */

import '../../shared/host/zod-setup.ts';
import { expose } from 'comlink';
import { passUserErrors } from '../../shared/host/worker-errors.ts';
import { pixelWork } from './pixel-work.ts';

passUserErrors();
expose(pixelWork);
