import { FilePen, type LucideIcon, Package, Puzzle } from 'lucide-react';
import { listed, plural } from '../../../shared/base/wording.ts';
import type { FoundGame, GameSearch, RuntimeChange } from '../../../shared/host/messages.ts';
import { type Engine, RUNTIMES } from '../../../shared/host/runtimes.ts';
import { useEditor } from '../../core/document/editor.ts';
import { bakedIn } from './setting-up.ts';

interface Props {
  search: GameSearch;
  engine: Engine;
  game: string;
  plan: NonNullable<FoundGame['plan']>;
}

function describeRuntime(noun: string, { action, version, written, removed, edited }: RuntimeChange) {
  const kept = edited.length > 0 ? ` Your changes to ${listed(edited)} are kept.` : '';
  const removals = removed.length > 0 ? `, and removes ${listed(removed)}` : '';
  const [title, detail] = {
    install: [`Install the ${noun}`, `Adds ${plural(written.length, 'file')}. There is nothing to switch on.`],
    update: [`Update the ${noun} to ${version}`, `Writes ${plural(written.length, 'file')}${removals}.`],
    none: [`The ${noun} is up to date`, `It is version ${version}.`],
    newer: [`The ${noun} stays as it is`, `It is version ${version}, which is newer than this Flipbake.`],
  }[action];
  return { title, detail: detail + kept };
}

/** All that the dialog's button will write and change. */
export function GameChanges({ search, engine, game, plan }: Props) {
  const { noun, folder } = RUNTIMES[search.runtime];
  const bakeOnSave = useEditor((state) => state.project.bakeOnSave);
  const moves = plan.output !== search.output;
  const clears = moves && !search.output.startsWith('..');
  const settings = [
    ...(moves ? [`“Bake into” to ${plan.output}`] : []),
    ...(bakeOnSave ? [] : ['“Bake on save” to on']),
  ];
  return (
    <ul className="game-changes" aria-label="What will change">
      <Change icon={Puzzle} place={engine.addressOf(folder)} {...describeRuntime(noun, plan.runtime)} />
      <Change
        icon={Package}
        title="Bake into the game"
        place={engine.addressOf(bakedIn(search, game, plan.output))}
        detail={`Every set and skin, now and with each save.${clears ? ` Any bake in “${search.output}” moves there.` : ''}`}
      />
      <Change
        icon={FilePen}
        title="Save this project"
        detail={
          settings.length > 0 ? `Sets ${settings.join(', and ')}. You can undo that.` : 'Its settings stay as they are.'
        }
      />
    </ul>
  );
}

function Change({
  icon: Icon,
  title,
  place,
  detail,
}: {
  icon: LucideIcon;
  title: string;
  place?: string;
  detail: string;
}) {
  return (
    <li>
      <Icon />
      <strong>{title}</strong>
      <span className="game-place clipped">{place}</span>
      <p className="muted">{detail}</p>
    </li>
  );
}
