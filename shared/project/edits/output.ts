import { UserError } from '../../base/errors.ts';
import { normalize } from '../../base/path.ts';
import type { Project } from '../schema.ts';

/** Normalises a typed output folder. Throws unless it is inside the project's folder on every operating system. */
export function checkedOutput(typed: string): string {
  const folder = normalize(typed.trim());
  if (typed.trim() === '') throw new UserError('Type a folder, such as baked, or a dot for the project’s own.');
  if (/^(\/|~\/|[a-z]:|\.\.(\/|$))/i.test(folder)) {
    throw new UserError('It must be inside the project’s folder, such as baked or game/assets.');
  }
  const forbidden = /[\p{Cc}<>:"|?*]/u.exec(folder);
  if (forbidden) throw new UserError(`A folder’s name cannot hold ${JSON.stringify(forbidden[0])}.`);
  return folder;
}

export function setOutput(project: Pick<Project, 'output'>, typed: string): void {
  project.output = checkedOutput(typed);
}
