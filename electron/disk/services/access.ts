/**
 * Decides which files the editor may read and write. This is the only difference between the two hosts' disk services.
 */

import { UserError } from '../../../shared/base/errors.ts';
import { contains, isOnShare, normalize, rootOf } from '../../../shared/base/path.ts';
import { isProjectPath } from '../../../shared/project/paths.ts';
import { isInside } from '../files.ts';

/** Each use includes those before it. `art` allows reading a file as art only: not as a project, a blob or a folder. */
const USES = ['art', 'read', 'write'] as const;
export type Use = (typeof USES)[number];

export interface Access {
  allows(path: string, use: Use): Promise<boolean>;
  /** Records that the user chose a file. */
  grant(path: string, use: Use): void;
  /** Allows the art that a project, an atlas or a blob names. */
  link(owner: string, art: readonly string[]): void;
  /** Withdraws the access that a project's links gave. */
  unlink(project: string): void;
  /** Throws if saving these links in a project would give the editor access to a file that it cannot read already. */
  requireReadable(links: readonly string[]): void;
  /** The reason for a refusal, worded to follow the file's path in a sentence. */
  readonly refusal: string;
  /** Identifies what is allowed. Two hosts with equal scopes may use the same files. */
  readonly scope: string;
}

export async function requireAccess(access: Access, path: string, use: Use): Promise<void> {
  if (!(await access.allows(path, use))) throw new UserError(`${path} ${access.refusal}.`);
}

/** Choosing a project allows saving it. Art is only ever read. */
export function grantChosen(access: Access, path: string): void {
  access.grant(path, isProjectPath(path) ? 'write' : 'read');
}

/** For the desktop app: only what the user chose, and what their open projects link. */
export function accessByChoice(): Access {
  const chosen = new Map<string, number>();
  const linksOf = new Map<string, Set<string>>();
  const refusal = 'was not chosen in this window; open it or drop it here first';

  function isAllowed(path: string, use: Use): boolean {
    if ((chosen.get(path) ?? -1) >= USES.indexOf(use)) return true;
    return use === 'art' && [...linksOf.values()].some((links) => links.has(path));
  }

  function unlink(owner: string): void {
    const links = linksOf.get(owner) ?? [];
    linksOf.delete(owner);
    for (const link of links) if (linksOf.has(link) && !isAllowed(link, 'art')) unlink(link);
  }

  return {
    // After a symbolic link, `..` can lead to another file than the normalised path names, so it is refused.
    allows: async (path, use) => !/[\\/]\.\.([\\/]|$)/.test(path) && isAllowed(normalize(path), use),
    grant(path, use) {
      chosen.set(normalize(path), Math.max(chosen.get(normalize(path)) ?? 0, USES.indexOf(use)));
    },
    link(owner, art) {
      const links = linksOf.get(normalize(owner)) ?? new Set();
      for (const path of art) links.add(normalize(path));
      linksOf.set(normalize(owner), links);
    },
    unlink: (project) => unlink(normalize(project)),
    requireReadable(links) {
      const unknown = links.find((link) => !isAllowed(normalize(link), 'art'));
      if (unknown) throw new UserError(`${unknown} ${refusal}.`);
    },
    refusal,
    scope: 'chosen files',
  };
}

/** For the browser host: everything in one folder, and nothing outside it, even if a project links it. */
export function accessToFolder(root: string): Access {
  return {
    allows: async (path) => !isOnOtherShare(root, path) && isInside(root, path),
    grant() {},
    link() {},
    unlink() {},
    requireReadable() {},
    refusal: `is outside the served folder ${root}; run "flipbake edit" on a folder that holds it`,
    scope: root,
  };
}

/** Merely looking at a network path makes Windows log in to its server, so this is decided from the text alone. */
function isOnOtherShare(root: string, path: string): boolean {
  return isOnShare(path) && !contains(rootOf(root), path);
}
