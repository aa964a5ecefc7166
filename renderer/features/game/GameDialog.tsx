import './game.css';
import { CircleCheck, Copy, FolderOpen, TriangleAlert } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { FORMATS } from '../../../shared/export/formats.ts';
import type { GameSearch } from '../../../shared/host/messages.ts';
import { type Engine, RUNTIMES } from '../../../shared/host/runtimes.ts';
import { useFileChoice } from '../../core/host/file-choice.ts';
import { Button } from '../../ui/Button.tsx';
import { Select } from '../../ui/choices.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { attempt, notify } from '../../ui/notices.ts';
import { openExport } from '../export/index.ts';
import { GameChanges } from './GameChanges.tsx';
import { chooseGame, closeGameDialog, lookAgain, setUp, useGame } from './setting-up.ts';

interface Props {
  search: GameSearch;
  engine: Engine;
}

export function GameDialog() {
  const { search, blob } = useGame();
  // The browser host's folder chooser is a dialog too, and takes this one's place.
  if (useFileChoice((state) => state.choice) || !search) return null;
  const { label, engine } = RUNTIMES[search.runtime];
  if (!engine) return null;
  return (
    <Dialog title={`Export to ${label}`} className="game" onClose={closeGameDialog}>
      {blob ? (
        <NextSteps engine={engine} address={engine.addressOf(blob)} />
      ) : (
        <Offer search={search} engine={engine} />
      )}
    </Dialog>
  );
}

/** Focuses a button when it first can be pressed, which is after the dialog has opened. */
function useFocusWhen(isReady: boolean) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isReady) button.current?.focus();
  }, [isReady]);
  return button;
}

function Offer({ search, engine }: Props) {
  const { game, failure, isWorking } = useGame();
  const { noun } = RUNTIMES[search.runtime];
  const problem = failure ?? game?.problem;
  const primary = useFocusWhen(game?.plan !== undefined);
  const action = game?.plan?.runtime.action ?? 'install';
  const verb = { install: 'Install and bake', update: 'Update and bake', none: 'Bake', newer: 'Bake' }[action];
  return (
    <>
      <p className="muted">{engine.description}</p>
      <GameChoice search={search} engine={engine} />
      {game?.plan && <GameChanges search={search} engine={engine} game={game.folder} plan={game.plan} />}
      {problem && (
        <p className="game-problem" role="alert">
          <TriangleAlert /> <span className="spacer">{problem}</span>
          <Button onClick={() => attempt(() => lookAgain(search))}>Check again</Button>
        </p>
      )}
      {engine.formats.length > 0 && (
        <div className="game-without">
          <span className="muted spacer">Or export once, with no {noun}:</span>
          {engine.formats.map((format) => (
            <Button key={format} title={FORMATS[format].description} onClick={() => openExport(format)}>
              {FORMATS[format].label}…
            </Button>
          ))}
        </div>
      )}
      <div className="dialog-buttons">
        <Button onClick={closeGameDialog}>Cancel</Button>
        <Button
          ref={primary}
          look="primary"
          disabled={!game?.plan || isWorking}
          onClick={() => game && attempt(() => setUp(search, game.folder))}
        >
          {isWorking ? 'Baking…' : verb}
        </Button>
      </div>
    </>
  );
}

function GameChoice({ search, engine }: Props) {
  const { games, game, isWorking } = useGame();
  const where = search.chosen ? `in ${search.chosen}` : 'near this project';
  return (
    <div className="game-choice" aria-busy={!games}>
      <div className="spacer">
        {games && games.length > 1 ? (
          <Select
            label="Game"
            value={game?.folder}
            options={games.map(({ folder, name }) => ({ value: folder, label: name }))}
            onChange={(chosen) => useGame.setState({ game: games.find(({ folder }) => folder === chosen) })}
          />
        ) : (
          <strong className="clipped">
            {game?.name ?? (games ? 'Where is your game?' : 'Looking for your game…')}
          </strong>
        )}
        <p className="muted">{game?.folder ?? (games && `There is no ${engine.marker} ${where}.`)}</p>
      </div>
      <Button disabled={isWorking} onClick={() => attempt(() => chooseGame(search))}>
        <FolderOpen /> {game ? 'Change…' : 'Choose its folder…'}
      </Button>
    </div>
  );
}

function NextSteps({ engine, address }: { engine: Engine; address: string }) {
  const name = useGame((state) => state.game?.name);
  async function copy() {
    await navigator.clipboard.writeText(address);
    notify(`Copied ${address}`);
  }
  return (
    <>
      <p className="game-ready" role="status">
        <CircleCheck />
        <span>
          Baked into <bdi>{name}</bdi>. From now on, every save reaches the game.
        </span>
      </p>
      <ol className="game-steps">
        {engine.nextSteps(address).map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <div className="dialog-buttons">
        <Button onClick={() => attempt(copy)}>
          <Copy /> Copy the path
        </Button>
        <Button ref={useFocusWhen(true)} look="primary" onClick={closeGameDialog}>
          Done
        </Button>
      </div>
    </>
  );
}
