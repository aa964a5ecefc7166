/** `npm run lint`. */
import { runLinters } from './linters.ts';

process.exitCode = runLinters() ? 0 : 1;
