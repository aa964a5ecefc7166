/**
 * Paths of any system, with the same rules on every system, since a project travels between them. Either slash
 * separates, and results use `/`. A path's root is `/`, a drive such as `C:/`, or a share such as `//server/share/`.
 */

/** The root that a path starts with, or '' for a relative path, and what follows it. */
function splitRoot(path: string): [root: string, rest: string] {
  // Windows may put `\\?\` before a long path.
  const text = path.replaceAll('\\', '/').replace(/^\/\/\?\/(?:UNC(\/)\/?|(?=[a-z]:))/i, '$1$1');
  const [root = ''] = /^(?:[a-z]:\/|\/\/[^/]+\/+[^/]+\/?|\/)/i.exec(text) ?? [];
  const rest = text.slice(root.length);
  return [root.startsWith('//') ? `//${namesIn(root).join('/')}/` : root.toUpperCase(), rest];
}

const namesIn = (text: string) => text.split('/').filter(Boolean);

/** The names below the root, with `.` and `..` applied. Only a relative path can keep a leading `..`. */
function parse(path: string): { root: string; names: string[] } {
  const [root, rest] = splitRoot(path);
  const names: string[] = [];
  for (const name of namesIn(rest)) {
    if (name === '..' && (root || (names.at(-1) ?? '..') !== '..')) names.pop();
    else if (name !== '.') names.push(name);
  }
  return { root, names };
}

export const rootOf = (path: string): string => splitRoot(path)[0];

export const isAbsolute = (path: string): boolean => rootOf(path) !== '';

/** Whether the path is on a Windows network. Merely looking at such a path makes Windows log in to its server. */
export const isOnShare = (path: string): boolean => rootOf(path).startsWith('//');

/** The shortest spelling of a path. Only a root ends in a slash. */
export function normalize(path: string): string {
  const { root, names } = parse(path);
  return root + names.join('/') || '.';
}

export function join(...paths: string[]): string {
  const [root, rest] = splitRoot(paths.find(Boolean) ?? '');
  const tail = [rest, ...paths.filter(Boolean).slice(1)].join('/');
  return normalize(root + tail.replace(/^[\\/]+/, ''));
}

/** Where `path` leads from `folder`. A path that starts with one slash stays on the folder's drive or share. */
export function resolve(folder: string, path: string): string {
  const root = rootOf(path);
  if (root === '') return join(folder, path);
  return root === '/' ? join(rootOf(folder) || '/', path) : normalize(path);
}

/** The route between two absolute paths, which is '' to the same place. To another drive or share, it is `to` itself. */
export function relative(from: string, to: string): string {
  const [start, end] = [parse(from), parse(to)];
  const isSame = (a: string, b = '') => (start.root.length > 1 ? a.toLowerCase() === b.toLowerCase() : a === b);
  if (!isSame(start.root, end.root)) return normalize(to);
  let shared = 0;
  while (shared < start.names.length && isSame(start.names[shared], end.names[shared])) shared++;
  return [...start.names.slice(shared).map(() => '..'), ...end.names.slice(shared)].join('/');
}

/** Whether `path` is `folder` or lies in it, by their text alone. Both are absolute. */
export function contains(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route !== '..' && !route.startsWith('../') && !isAbsolute(route);
}

/** A root is its own folder. */
export function dirname(path: string): string {
  const [root, rest] = splitRoot(path);
  return root + namesIn(rest).slice(0, -1).join('/') || '.';
}

export function basename(path: string, extension = ''): string {
  const name = path.split(/[\\/]/).findLast(Boolean) ?? '';
  return extension && name.endsWith(extension) ? name.slice(0, -extension.length) : name;
}

/** From the last dot of the name, unless the name starts with that dot. */
export function extname(path: string): string {
  const name = basename(path);
  const dot = name.lastIndexOf('.');
  return dot > 0 && name !== '..' ? name.slice(dot) : '';
}
