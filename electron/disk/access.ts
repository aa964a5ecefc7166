/** Which files the editor may touch. The desktop app and the browser host differ in nothing else. */
import { normalize } from 'pathe';
import { UserError } from '../../shared/base/errors.ts';
import { isProjectPath, shareOf } from '../../shared/project/paths.ts';
import { isInside } from './files.ts';

/** Each allows what those before it do. `art` is only handed over as art: it is never opened, or listed as a folder. */
const USES = ['art', 'read', 'write'] as const;
export type Use = (typeof USES)[number];

export interface Access {
  allows(path: string, use: Use): Promise<boolean>;
  /** Says that the user chose a file. */
  grant(path: string, use: Use): void;
  /** Allows the art that a project, an atlas or a blob names. */
  link(owner: string, art: readonly string[]): void;
  /** Ends what a project's links allowed. */
  unlink(project: string): void;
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
    // After a link, `..` leads somewhere other than it seems to, so such a path is not the one that was chosen.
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
    vouchFor(links) {
      const unknown = links.find((link) => !isAllowed(normalize(link), 'art'));
      if (unknown) throw new UserError(`${unknown} ${refusal}.`);
    },
    refusal,
    scope: 'chosen files',
  };
}

/** For the browser host: everything in one folder, and nothing outside it, whoever links it. */
export function accessToFolder(root: string): Access {
  return {
    allows: async (path) => !isOnOtherShare(root, path) && isInside(root, path),
    grant() {},
    link() {},
    unlink() {},
    vouchFor() {},
    refusal: `is outside the served folder ${root}; run "flipbake edit" on a folder that holds it`,
    scope: root,
  };
}

/** Merely looking at a network path makes Windows log in to its server, so this is decided from the text alone. */
function isOnOtherShare(root: string, path: string): boolean {
  return /^[\\/]{2}/.test(path) && shareOf(path) !== (shareOf(root) ?? '');
}
