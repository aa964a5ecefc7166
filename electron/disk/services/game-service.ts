import { messageOf, UserError } from '../../../shared/base/errors.ts';
import type { DiskService, GameSearch } from '../../../shared/host/messages.ts';
import { gamesAt, gamesNear } from '../game/find-games.ts';
import { engineOf, nameOfGame, planGame, setUpGame } from '../game/set-up-game.ts';
import { type Access, requireAccess } from './access.ts';

/** The page cannot name a game of its own: only one that is near its project, or at a folder that the user chose. */
export function createGameService(access: Access, ports: string): Pick<DiskService, 'findGames' | 'setUpGame'> {
  async function find({ runtime, projectPath, output, chosen }: GameSearch): Promise<string[]> {
    for (const path of [projectPath, chosen]) if (path) await requireAccess(access, path, 'write');
    return chosen ? gamesAt(engineOf(runtime), chosen) : gamesNear(engineOf(runtime), projectPath, output);
  }

  async function plan({ runtime, projectPath, output }: GameSearch, game: string) {
    if (!(await access.isInReach(game))) throw new UserError(`${game} ${access.refusal}.`);
    return planGame(runtime, game, { project: projectPath, output, ports });
  }

  return {
    async findGames(search) {
      const games = [];
      for (const folder of await find(search)) {
        const name = await nameOfGame(engineOf(search.runtime), folder);
        const outcome = await plan(search, folder).then(
          ({ runtime: { changes, ...runtime }, output }) => ({ plan: { runtime, output } }),
          (error) => ({ problem: messageOf(error) }),
        );
        games.push({ folder, name, ...outcome });
      }
      return games;
    },

    async setUpGame({ game, ...search }) {
      if (!(await find(search)).includes(game)) throw new UserError(`${game} is no longer there; choose it again.`);
      const planned = await plan(search, game);
      await setUpGame(search.projectPath, planned);
      return { output: planned.output };
    },
  };
}
