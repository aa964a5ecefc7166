/**
 * Decides what art that is dropped onto a set is, and shows one screen on which each file's role can be corrected:
 * a skin, a part, a map, new art, or nothing.
 *
 * To plug in a role, export a `Role` (see `role.ts`) from its feature, and add it to `ROLES` in
 * `features/import/known-art.ts`. `features/skins/role.ts` is an example. `guess.ts` already proposes `part` and `map`
 * for files of a source's size, and a role's `claims` asks for any others. A feature's own "Add…" action opens the same
 * screen with `chooseFilesAs`. This folder imports no role.
 */

import { defineFeature } from '../../core/feature.ts';
import { closeWithItsProject } from './casting.ts';
import { RolesScreen } from './RolesScreen.tsx';

export { useCasting } from './casting.ts';
export { chooseFilesAs, takeChosen } from './choose-files.ts';
export { offerRoles } from './offer.ts';
export { picturesOfDropped } from './previews.ts';
export type { DroppedArt, DroppedFile, Offer, Role } from './role.ts';

export const dropRolesFeature = defineFeature({ start: closeWithItsProject, overlays: [RolesScreen] });
