/** The mode that shows a baked blob, read-only, in place of the project. */

import { defineFeature } from '../../core/feature.ts';
import { view } from '../../core/view/view.ts';
import { VIEWER_ACTIONS } from './actions.ts';
import { BlobBar } from './BlobBar.tsx';
import { BlobView } from './BlobView.tsx';
import { blobPlayhead } from './blob-playhead.ts';
import { playBlobSounds } from './blob-sounds.ts';
import { blobPagesCamera, blobStageCamera } from './cameras.ts';
import { closeBlob, keepBlobFollowed } from './open-blob.ts';
import { BLOB_PANELS, useViewer } from './viewer-state.ts';

export { openBlob } from './open-blob.ts';

declare module '../../core/view/view.ts' {
  interface OtherModes {
    blob: 'blob-contents' | 'blob-pages' | 'blob-stage' | 'blob-facts' | 'blob-timeline';
  }
}

export const viewerFeature = defineFeature({
  actions: [{ heading: 'Blob', modes: ['blob'], actions: VIEWER_ACTIONS }],
  stores: [useViewer],
  start() {
    keepBlobFollowed();
    playBlobSounds();
  },
  mode: {
    name: 'blob',
    showsProject: false,
    View: BlobView,
    viewName: 'The blob’s view',
    TopBar: BlobBar,
    panels: BLOB_PANELS,
    mainPanel: 'blob-stage',
    playhead: blobPlayhead,
    zoomTarget: () =>
      (view().hoveredPanel ?? view().activePanel) === 'blob-pages' ? blobPagesCamera : blobStageCamera,
    backOut: closeBlob,
  },
});
