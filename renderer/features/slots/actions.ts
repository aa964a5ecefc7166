import { setInitialPart } from '../../../shared/project/edits/slots.ts';
import { initialPart } from '../../../shared/project/parts.ts';
import { getById } from '../../../shared/project/queries.ts';
import type { Part } from '../../../shared/project/schema.ts';
import { type Action, defineActions } from '../../core/actions/action.ts';
import { currentPart, currentSet, currentSkin, currentSlot, editor } from '../../core/document/editor.ts';
import { editSet } from '../../core/document/set-edits.ts';
import { setView, view } from '../../core/view/view.ts';
import { chooseFilesAs } from '../drop-roles/index.ts';
import { layeredSources } from './from-layers.ts';
import { moveLayerTo, neighbourOfSlot, type Side } from './order.ts';
import { flattenShown, wear, wornIn } from './outfit.ts';
import { choosePartFiles } from './part-files.ts';
import { PART_ROLE } from './role.ts';

const hasAnimations = () => Boolean(currentSet()?.entries.length);
const hasSlot = () => currentSlot() !== undefined;
const hasPart = () => currentPart() !== undefined;

const isWorn = () => hasPart() && wornIn(editor().selection) === currentPart();

/** Whether the chosen slot starts with this part, or with none. */
function startsWith(part: Part | undefined): boolean {
  const slot = currentSlot();
  return slot !== undefined && initialPart(slot) === part;
}

function chooseInitial(partId: string | null): void {
  const { slotId = '' } = editor().selection;
  editSet('choose initial part', ({ slots }) => setInitialPart(getById(slots, slotId), partId));
}

const moveSlot = (label: string, key: string, side: Side): Action => ({
  label,
  keys: [key],
  panels: ['slotRows', 'partRows'],
  repeats: true,
  enabled: () => neighbourOfSlot(side) !== undefined,
  run: () => moveLayerTo(currentSlot()?.id, side, neighbourOfSlot(side)?.id),
});

export const SLOT_ACTIONS = defineActions({
  'part.add': {
    label: 'Add parts: hair, armour, weapons…',
    enabled: hasAnimations,
    run: () => chooseFilesAs(PART_ROLE, 'Add parts'),
  },
  'part.fromLayers': {
    label: 'Parts from layers…',
    enabled: () => layeredSources().length > 0,
    run: () => setView({ dialog: 'partLayers' }),
  },
  'part.hang': {
    label: 'Hang on a point…',
    modes: 'project',
    enabled: hasAnimations,
    run: () => setView({ dialog: 'hang' }),
  },
  'part.wear': {
    label: 'Wear the part',
    keys: ['Shift+Enter'],
    panels: ['partRows'],
    enabled: hasPart,
    checked: isWorn,
    run: () => wear(currentSlot()?.id ?? '', isWorn() ? null : (currentPart()?.id ?? null)),
  },
  'part.initial': {
    label: 'Start games with this part',
    enabled: hasPart,
    checked: () => hasPart() && startsWith(currentPart()),
    run: () => chooseInitial(currentPart()?.id ?? null),
  },
  'slot.startEmpty': {
    label: 'Start games with this slot empty',
    enabled: () => Boolean(currentSlot()?.parts.length),
    checked: () => startsWith(undefined),
    run: () => chooseInitial(startsWith(undefined) ? (currentSlot()?.parts[0].id ?? null) : null),
  },
  'part.rename': {
    label: 'Rename part',
    keys: ['F2'],
    panels: ['partRows'],
    enabled: hasPart,
    run: () => setView({ renaming: 'part' }),
  },
  'part.relink': {
    label: 'Replace or add the part’s files…',
    enabled: () => hasPart() && !currentPart()?.hung,
    run: choosePartFiles,
  },
  'part.place': {
    label: 'Place the part…',
    enabled: () => Boolean(currentPart()?.hung || currentPart()?.sheets.some(({ cells }) => cells)),
    run: () => setView({ dialog: currentPart()?.hung ? 'rehang' : 'placePart' }),
  },
  'slot.rename': {
    label: 'Rename slot',
    keys: ['F2'],
    panels: ['slotRows'],
    enabled: hasSlot,
    run: () => setView({ renaming: 'slot' }),
  },
  'slot.forward': moveSlot('Bring the slot forward', 'Alt+Up', 'front'),
  'slot.backward': moveSlot('Send the slot backward', 'Alt+Down', 'behind'),
  'outfit.flatten': {
    label: 'Flatten outfit to skin',
    modes: 'project',
    enabled: () => Boolean(currentSet()?.slots.length) && !currentSkin()?.outfit,
    run() {
      flattenShown();
      if (view().mode === 'edit') setView({ renaming: 'skin' });
    },
  },
});
