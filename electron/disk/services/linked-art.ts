/** The art that an editor's open projects name, and whether the editor may read it. */

import { normalize } from '../../../shared/base/path.ts';
import type { ArtFiles } from '../../../shared/import/formats/art.ts';
import type { Allowance } from '../art/allowances.ts';
import { ArtScope, folderToAllow, type Trust } from '../art/art-scope.ts';
import { findInScope, siblingsInScope } from '../art/scoped-files.ts';

/** A project, or an atlas, frame or blob that the user chose by itself. */
interface Owner {
  scope: ArtScope;
  /** Each file that it names, and when it first did. An earlier choice of that file was for another project. */
  namedAt: Map<string, number>;
}

export class LinkedArt {
  /** The latest is last. */
  readonly #owners = new Map<string, Owner>();
  readonly #chosenAt = new Map<string, number>();
  /** The pages and further frames that each file has led to. */
  readonly #ledTo = new Map<string, Set<string>>();
  readonly #trust: Trust;
  #time = 0;

  constructor(trust: Trust) {
    this.#trust = trust;
  }

  choose(path: string): void {
    this.#chosenAt.set(path, ++this.#time);
  }

  /** Whether the user chose this file for the project that names it. */
  isChosen(path: string): boolean {
    return (this.#chosenAt.get(path) ?? 0) > (this.#ownerOf(path)?.namedAt.get(path) ?? 0);
  }

  /** Those of a document's links that did not come from a project's file. */
  chosenAmong(links: readonly string[]): string[] {
    return links.filter((link) => this.isChosen(link) || !this.isNamed(link));
  }

  isNamed(path: string): boolean {
    return this.#ownerOf(path) !== undefined;
  }

  isOpen(project: string): boolean {
    return this.#owners.has(normalize(project));
  }

  async allows(path: string): Promise<boolean> {
    return this.isChosen(path) || (await this.#ownerOf(path)?.scope.allows(path)) === true;
  }

  /** Notes what a project links. Its earlier links stay, since Undo can bring them back. */
  async open(project: string, links: readonly string[]): Promise<void> {
    const owner = await this.#owner(normalize(project));
    await owner.scope.recall();
    this.#putLast(normalize(project), owner, links);
  }

  /** As `open`, and whatever the editor could read of those links stays allowed for this project from now on. */
  async save(project: string, links: readonly string[], canRead: (path: string) => Promise<boolean>): Promise<void> {
    const owner = await this.#owner(normalize(project));
    const fresh = links.filter((link) => !owner.namedAt.has(link) || this.isChosen(link));
    const files = [...new Set(fresh.flatMap((link) => [link, ...(this.#ledTo.get(link) ?? [])]))];
    const isReadable = await Promise.all(files.map(canRead));
    await owner.scope.remember({ files: files.filter((_, index) => isReadable[index]) });
    this.#putLast(normalize(project), owner, links);
  }

  close(project: string): void {
    this.#owners.delete(normalize(project));
  }

  /** Finds what a readable atlas names. The result may be a place that the editor has yet to be allowed. */
  async find(...wanted: Parameters<ArtFiles['find']>): Promise<string | undefined> {
    const [description] = wanted;
    const owner = await this.#ownerFor(description);
    const since = owner.namedAt.get(description) ?? 0;
    const isChosen = (path: string) => (this.#chosenAt.get(path) ?? 0) > since;
    const { found, refused } = await findInScope(owner.scope, wanted, isChosen);
    const path = found ?? refused;
    if (path) this.#lead(owner, description, [path]);
    return path;
  }

  /** Lists the files numbered like a readable one. */
  async siblings(path: string): Promise<string[]> {
    const owner = await this.#ownerFor(path);
    const siblings = await siblingsInScope(owner.scope, path);
    this.#lead(owner, path, siblings);
    return siblings;
  }

  /** Notes the pages and sounds of a readable blob. */
  async addPages(blob: string, pages: readonly string[]): Promise<void> {
    this.#lead(await this.#ownerFor(blob), blob, pages);
  }

  /** The files that a project names and the editor may not read, by the folder that would have to be allowed. */
  async unread(project: string): Promise<Map<string, string[]>> {
    const byFolder = new Map<string, string[]>();
    for (const path of this.#owners.get(normalize(project))?.namedAt.keys() ?? []) {
      if (await this.allows(path)) continue;
      const folder = await folderToAllow(path);
      byFolder.set(folder, [...(byFolder.get(folder) ?? []), path]);
    }
    return byFolder;
  }

  async allow(project: string, allowance: Allowance): Promise<void> {
    await this.#owners.get(normalize(project))?.scope.remember(allowance);
  }

  #ownerOf(path: string): Owner | undefined {
    return [...this.#owners.values()].findLast(({ namedAt }) => namedAt.has(path));
  }

  async #ownerFor(file: string): Promise<Owner> {
    return this.#ownerOf(file) ?? this.#owner(file);
  }

  async #owner(path: string): Promise<Owner> {
    const scope = this.#owners.get(path)?.scope ?? (await ArtScope.ofProject(path, this.#trust));
    const owner = this.#owners.get(path) ?? { scope, namedAt: new Map() };
    this.#owners.set(path, owner);
    return owner;
  }

  #putLast(path: string, owner: Owner, links: readonly string[]): void {
    this.#owners.delete(path);
    this.#owners.set(path, owner);
    name(owner, links, ++this.#time);
  }

  #lead(owner: Owner, from: string, paths: readonly string[]): void {
    name(owner, paths, owner.namedAt.get(from) ?? 0);
    this.#ledTo.set(from, new Set([...(this.#ledTo.get(from) ?? []), ...paths]));
  }
}

function name({ namedAt }: Owner, paths: readonly string[], time: number): void {
  for (const path of paths) if (!namedAt.has(path)) namedAt.set(path, time);
}
