import { EXPORT_KIND_IDS, EXPORT_KINDS, type ExportKind } from '../../../shared/host/export-kinds.ts';
import { type Action, defineActions } from '../../core/actions/action.ts';
import { exportableSets, openExport } from './exporting.ts';

const enabled = () => exportableSets().length > 0;

const ofKinds = Object.fromEntries(
  EXPORT_KIND_IDS.map((kind) => [
    `export.${kind}`,
    { label: `${EXPORT_KINDS[kind].label}…`, enabled, run: () => openExport(kind) },
  ]),
) as Record<`export.${ExportKind}`, Action>;

export const EXPORT_ACTIONS = defineActions({
  'export.open': { label: 'Export…', keys: ['Mod+Shift+E'], whileTyping: true, enabled, run: () => openExport() },
  ...ofKinds,
});
