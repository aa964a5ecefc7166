import { view } from '../state/view.ts';
import { blobPlayhead } from '../viewer/blob-playhead.ts';
import type { BasePlayhead } from './base-playhead.ts';
import { playhead } from './playhead.ts';

/** The one that the transport and its keys work: the project's, or that of the blob on show. */
export const activePlayhead = (): BasePlayhead => (view().mode === 'blob' ? blobPlayhead : playhead);
