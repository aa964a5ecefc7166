import { ChevronDown, Sparkles } from 'lucide-react';
import { removeEffect, setEffect, setEffectPoint } from '../../../shared/project/edits/effects.ts';
import { lanesOf } from '../../../shared/project/lanes.ts';
import { entryName, findById, getById, setsUsing } from '../../../shared/project/queries.ts';
import type { Animation, AnimationSet, Frame, Project } from '../../../shared/project/schema.ts';
import { isEndless } from '../../../shared/project/timing.ts';
import { currentSet, edit, editor, useEditor } from '../../core/document/editor.ts';
import { untimedAnimation } from '../../core/document/untimed.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Select } from '../../ui/choices.tsx';
import { ButtonMenu } from '../../ui/Menu.tsx';
import type { MenuEntry } from '../../ui/menu-entries.ts';
import { notify } from '../../ui/notices.ts';

/** A marker of the current animation. */
interface MarkerProps {
  frame: Frame;
  index: number;
}

function editMarker(label: string, { id }: Frame, recipe: (frame: Frame, move: Animation, project: Project) => void) {
  edit(label, (project) => {
    const move = getById(project.animations, editor().selection.animationId ?? '');
    recipe(getById(move.frames, id), move, project);
  });
}

function chooseEffect({ frame, index }: MarkerProps, effectId: string): void {
  const [{ project }, set] = [editor(), currentSet()];
  const effect = getById(project.animations, effectId);
  editMarker('choose effect', frame, (own, move, draft) => setEffect(draft, move, own, index, effectId));
  const isNewHere = set && !setsUsing(project, effectId).includes(set);
  const changes = [isNewHere ? `is in the set "${set.name}" too` : [], isEndless(effect) ? 'plays once' : []].flat();
  if (changes.length > 0) notify(`As an effect, "${effect.name}" ${changes.join(', and ')}.`);
}

/** The current set's animations, and a submenu for each other set. */
function effectMenu(props: MarkerProps): MenuEntry[] {
  const [{ project, selection }, own] = [editor(), currentSet()];
  const chosen = props.frame.markers[props.index].effect?.animation;
  const commands = ({ entries }: AnimationSet) =>
    entries
      .filter(({ animation }) => animation !== selection.animationId)
      .map((entry) => ({
        id: entry.id,
        label: entryName(project, entry),
        checked: entry.animation === chosen,
        run: () => chooseEffect(props, entry.animation),
      }));
  const remove = () => editMarker('remove effect', props.frame, ({ markers }) => removeEffect(markers[props.index]));
  const groups: MenuEntry[][] = [
    [{ id: 'none', label: 'No effect', checked: chosen === undefined, run: remove }],
    own ? commands(own) : [],
    project.sets.filter((set) => set !== own).map((set) => ({ label: set.name, entries: commands(set) })),
  ];
  return groups.filter((group) => group.length > 0).flatMap((group, place) => (place > 0 ? ['-', ...group] : group));
}

/** Gives an effect to a marker that has none. */
export function AddEffectButton(props: MarkerProps) {
  const { name, effect } = props.frame.markers[props.index];
  if (effect) return null;
  return (
    <ButtonMenu entries={() => effectMenu(props)}>
      <IconButton icon={Sparkles} label={`Spawn an effect from ${name}`} />
    </ButtonMenu>
  );
}

const PIVOT = '';

/** What a marker spawns, and where. */
export function EffectRow(props: MarkerProps) {
  const { frame, index } = props;
  const { name, effect } = frame.markers[index];
  const spawned = useEditor((state) => {
    const entry = currentSet(state)?.entries.find(({ animation }) => animation === effect?.animation);
    return entry?.name ?? findById(state.project.animations, effect?.animation)?.name;
  });
  const move = useEditor((state) => effect && untimedAnimation(state));
  if (!effect || !move) return null;
  const points = lanesOf(move).flatMap((lane) => (lane.kind === 'point' ? lane.name : []));
  const isHere = (point: string) => frame.poses.every((pose) => pose.points.some((each) => each.name === point));
  const options = [...new Set([points, effect.point ?? []].flat())].map((point) => ({
    value: point,
    label: `at ${point}${isHere(point) ? '' : ' (not on this frame)'}`,
  }));
  return (
    <div className="row effect-row">
      <ButtonMenu entries={() => effectMenu(props)}>
        <Button className="set-chooser" aria-label={`Effect of ${name}: ${spawned}`}>
          <Sparkles />
          <span className="clipped spacer">{spawned}</span>
          <ChevronDown />
        </Button>
      </ButtonMenu>
      <Select
        label={`Point of ${name}’s effect`}
        value={effect.point ?? PIVOT}
        options={[{ value: PIVOT, label: 'at the pivot' }, ...options]}
        onChange={(point) =>
          editMarker('move effect', frame, ({ markers }) => setEffectPoint(markers[index], point || undefined))
        }
      />
    </div>
  );
}
