/** Which files the editor may touch. The desktop app and the browser host differ in nothing else. */
import { normalize } from 'pathe';
import { isProjectPath } from '../../shared/project/paths.ts';
import { UserError } from '../../shared/project/user-error.ts';
import { isInside } from './files.ts';

export type Use = 'read' | 'write';

export interface Access {
  allows(path: string, use: Use): Promise<boolean>;
  /** Says that the user chose a file, or opened a project that links it. */
  grant(path: string, use: Use): void;
  /** Throws if writing these links into a project would let the editor read more than it may now. */
  vouchFor(links: readonly string[]): void;
  /** Why `allows` says no, to follow a path. */
  readonly refusal: string;
  /** The same for two hosts that allow the same. */
  readonly scope: string;
}

export async function demand(access: Access, path: string, use: Use): Promise<void> {
  if (!(await access.allows(path, use))) throw new UserError(`${path} ${access.refusal}.`);
}

/** Choosing a project allows saving it. Art is only ever read. */
export function grantChosen(access: Access, path: string): void {
  access.grant(path, isProjectPath(path) ? 'write' : 'read');
}

/** For the desktop app: only what the user chose, and what their open projects link. */
export function accessByChoice(): Access {
  const granted = { read: new Set<string>(), write: new Set<string>() };
  const refusal = 'was not chosen in this window; open it or drop it here first';
  return {
    // After a link, `..` leads somewhere other than it seems to, so such a path is not the one that was chosen.
    allows: async (path, use) => !/[\\/]\.\.([\\/]|$)/.test(path) && granted[use].has(normalize(path)),
    grant(path, use) {
      granted.read.add(normalize(path));
      granted[use].add(normalize(path));
    },
    vouchFor(links) {
      const unknown = links.find((link) => !granted.read.has(normalize(link)));
      if (unknown) throw new UserError(`${unknown} ${refusal}.`);
    },
    refusal,
    scope: 'chosen files',
  };
}

/** For the browser host: everything in one folder, and nothing outside it, whoever links it. */
export function accessToFolder(root: string): Access {
  return {
    allows: (path) => isInside(root, path),
    grant() {},
    vouchFor() {},
    refusal: `is outside the served folder ${root}; run "flipbake edit" on a folder that holds it`,
    scope: root,
  };
}
