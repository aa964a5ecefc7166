/**
 * Decides which files the editor may read and write. This is the only difference between the two hosts' disk services.
 */

import { UserError } from '../../../shared/base/errors.ts';
import { contains, isOnShare, normalize, rootOf } from '../../../shared/base/path.ts';
import { isProjectPath } from '../../../shared/project/paths.ts';
import type { Trust } from '../art/art-scope.ts';
import { locate } from '../art/locate.ts';
import { OUTSIDE_PROJECT } from '../art/scoped-files.ts';
import { isInside } from '../files.ts';
import { LinkedArt } from './linked-art.ts';

/** Each use includes those before it. `art` allows reading a file as art only: not as a project, a blob or a folder. */
const USES = ['art', 'read', 'write'] as const;
export type Use = (typeof USES)[number];

export interface Access {
  allows(path: string, use: Use): Promise<boolean>;
  /** Records that the user chose a file. */
  grant(path: string, use: Use): void;
  readonly art: LinkedArt;
  /** Whether the user can choose or allow this file from the editor at all. */
  isInReach(path: string): Promise<boolean>;
  /** Throws if one of these links is the page's own invention: neither chosen, nor named by an open project. */
  requireKnown(links: readonly string[]): void;
  /** The reason for a refusal, worded to follow the file's path in a sentence. */
  readonly refusal: string;
  /** Identifies what is allowed. Two hosts with equal scopes may use the same files. */
  readonly scope: string;
}

export async function requireAccess(access: Access, path: string, use: Use): Promise<void> {
  if (await access.allows(path, use)) return;
  const canBeAllowed = use === 'art' && access.art.isNamed(path) && (await access.isInReach(path));
  const reason = canBeAllowed ? `${OUTSIDE_PROJECT}; to read it, allow its folder or choose the file` : access.refusal;
  throw new UserError(`${path} ${reason}.`);
}

/** Choosing a project allows saving it. Art is only ever read. */
export function grantChosen(access: Access, path: string): void {
  access.grant(path, isProjectPath(path) ? 'write' : 'read');
}

/** After a symbolic link, `..` can lead to another file than the normalised path names. */
const climbs = (path: string) => /[\\/]\.\.([\\/]|$)/.test(path);

/** For the desktop app: only what the user chose, and the art that their open projects may read. */
export function accessByChoice(trust: Trust = {}): Access {
  const chosen = new Map<string, number>();
  const art = new LinkedArt(trust);
  const refusal = 'was not chosen in this window; open it or drop it here first';
  return {
    async allows(path, use) {
      if (climbs(path)) return false;
      return use === 'art' ? art.allows(normalize(path)) : (chosen.get(normalize(path)) ?? -1) >= USES.indexOf(use);
    },
    grant(path, use) {
      chosen.set(normalize(path), Math.max(chosen.get(normalize(path)) ?? 0, USES.indexOf(use)));
      art.choose(normalize(path));
    },
    art,
    isInReach: async () => true,
    requireKnown(links) {
      const unknown = links.map(normalize).find((link) => !chosen.has(link) && !art.isNamed(link));
      if (unknown) throw new UserError(`${unknown} ${refusal}.`);
    },
    refusal,
    scope: 'chosen files',
  };
}

/**
 * For the browser host: everything in one folder. Art that a project links follows that project's rules instead, which
 * can reach further, into its repository, or less far, when the home folder is served.
 */
export function accessToFolder(root: string, trust: Trust = {}): Access {
  const art = new LinkedArt({ ...trust, working: [root, ...(trust.working ?? [])] });
  const isInReach = async (path: string) => !isOnOtherShare(root, path) && isInside(root, await locate(path));
  return {
    async allows(path, use) {
      if (use !== 'art') return !isOnOtherShare(root, path) && isInside(root, path);
      return !climbs(path) && (art.isNamed(normalize(path)) ? art.allows(normalize(path)) : isInReach(path));
    },
    grant: (path, use) => use === 'art' && art.choose(normalize(path)),
    art,
    isInReach,
    requireKnown() {},
    refusal: `is outside the served folder ${root}; run "flipbake edit" on a folder that holds it`,
    scope: root,
  };
}

/** Merely looking at a network path makes Windows log in to its server, so this is decided from the text alone. */
function isOnOtherShare(root: string, path: string): boolean {
  return isOnShare(path) && !contains(rootOf(root), path);
}
