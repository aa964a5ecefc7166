import { create } from 'zustand';
import { basename, dirname, join, relative } from '../../../shared/base/path.ts';
import type { FoundGame, GameSearch } from '../../../shared/host/messages.ts';
import { RUNTIMES, type RuntimeId, unreadablePages } from '../../../shared/host/runtimes.ts';
import { resolveLink } from '../../../shared/project/paths.ts';
import { edit, editor } from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';
import { playhead } from '../../core/playback/playhead.ts';
import { setView, view } from '../../core/view/view.ts';
import { explain } from '../../ui/notices.ts';
import { bake, currentBlob } from '../bake/index.ts';
import { save, saveAs } from '../project/index.ts';

interface GameState {
  /** Set for as long as the dialog is open. */
  search?: GameSearch;
  /** Undefined while they are being looked for. */
  games?: FoundGame[];
  game?: FoundGame;
  failure?: string;
  isWorking?: boolean;
  /** The path of the current set's blob from the game's folder, once it is there. */
  blob?: string;
}

export const useGame = create<GameState>(() => ({}));

/** Only the latest search is shown. */
async function find(search: GameSearch): Promise<void> {
  const shown = useGame.getState().game?.folder;
  useGame.setState({ search }, true);
  const outcome = await host.findGames(search).then(
    (games) => ({ games, game: games.find(({ folder }) => folder === shown) ?? games[0] }),
    (error) => ({ games: [], failure: explain(error) }),
  );
  if (useGame.getState().search === search) useGame.setState(outcome);
}

/** A bake's folder is named from the project's, so an untitled project is saved first. */
export async function openGameDialog(runtime: RuntimeId): Promise<void> {
  if (!editor().path && !(await saveAs())) return;
  const { path, project } = editor();
  playhead.pause();
  const finding = find({ runtime, projectPath: path as string, output: project.output, chosen: null });
  setView({ dialog: 'game' });
  await finding;
}

export function closeGameDialog(): void {
  if (view().dialog === 'game') setView({ dialog: undefined });
  useGame.setState({}, true);
}

export const lookAgain = (search: GameSearch) => find({ ...search });

export async function chooseGame(search: GameSearch): Promise<void> {
  const title = `Choose your ${RUNTIMES[search.runtime].label} project’s folder`;
  const [chosen] = await host.pickFiles('destination', { title });
  if (chosen) await find({ ...search, chosen });
}

/** The path of a bake's folder from the game's. */
export const bakedIn = ({ projectPath }: GameSearch, game: string, output: string) =>
  relative(game, resolveLink(dirname(projectPath), output));

/** A save or a bake that fails says why in its own way, for which the dialog makes room. */
export async function setUp(search: GameSearch, game: string): Promise<void> {
  const { generation, path, project: before } = editor();
  // The system may have handed over another project while the dialog was open.
  if (path !== search.projectPath) return closeGameDialog();
  const show = (state: GameState) => useGame.getState().search === search && useGame.setState(state);
  const failure = unreadablePages(search.runtime, before);
  if (failure) return void show({ failure });
  show({ isWorking: true, failure: undefined });
  try {
    const { output } = await host.setUpGame({ ...search, game });
    if (editor().generation !== generation) return closeGameDialog();
    edit(`bake into ${RUNTIMES[search.runtime].label}`, (project) => {
      Object.assign(project, { output, bakeOnSave: true });
    });
    const blob = (await save()) && (await bake()) && currentBlob();
    if (blob) show({ blob: join(bakedIn(search, game, output), basename(blob)) });
    else if (useGame.getState().search === search) closeGameDialog();
  } catch (error) {
    if (useGame.getState().search !== search) throw error;
    show({ failure: explain(error) });
  } finally {
    show({ isWorking: false });
  }
}
