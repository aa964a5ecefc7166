/** Guards the window against closing on unsaved work, and tells the host when a project is closed. */

import { defineFeature } from '../../core/feature.ts';
import { tellOfClosedProjects } from './closed-projects.ts';
import { reportDocument } from './closing.ts';

export { mayCloseWindow } from './closing.ts';

export const closingFeature = defineFeature({
  start() {
    reportDocument();
    tellOfClosedProjects();
  },
});
