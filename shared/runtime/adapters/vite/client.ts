/** The browser's half of `flipbake/vite`. Only the modules that the plug-in generates import it. */
import { FlipbakeError, type SetUser, type SpriteSet } from '../../index.ts';
import { fetchSet, type LoadedSet } from '../fetch-set.ts';
import { type BakeNews, EVENTS, PLUGIN_NAME, type SetUrls } from './messages.ts';

/** The part of `import.meta.hot` that is used. */
interface Channel {
  on(event: string, listener: (news: BakeNews) => void): void;
  send(event: string, project: string): void;
}

/** Keeps one `LoadedSet` current, and moves every player and crowd that is on it. */
class FollowedSet {
  readonly loaded: LoadedSet;
  #url: string;
  readonly #users = new Set<WeakRef<SetUser>>();
  readonly #known = new WeakSet<SetUser>();
  readonly #forget = new FinalizationRegistry<WeakRef<SetUser>>((reference) => this.#users.delete(reference));

  constructor(loaded: LoadedSet, url: string) {
    this.loaded = loaded;
    this.#url = url;
    this.#listenTo(loaded.set);
  }

  async moveTo(url: string): Promise<void> {
    if (url === this.#url) return;
    const { loaded } = this;
    const old = loaded.set;
    const { set, pages } = await fetchSet(url, { reuse: loaded });
    this.#url = url;
    this.#listenTo(set);
    loaded.set = set;
    loaded.pages.splice(0, Infinity, ...pages); // in place, for games that have taken the array out
    for (const reference of this.#users) {
      const user = reference.deref();
      if (user?.set === old) user.swap(set);
    }
  }

  #listenTo(set: SpriteSet): void {
    set.onUse = (user) => {
      // The game may have kept an earlier `set` in a variable, whose pages are gone.
      if (set !== this.loaded.set) return user.swap(this.loaded.set);
      if (this.#known.has(user)) return;
      const reference = new WeakRef(user);
      this.#known.add(user);
      this.#users.add(reference);
      this.#forget.register(user, reference);
    };
  }
}

/** Fetches each set once, when it is first asked for. */
export function setLoader(
  urls: SetUrls,
  fetchOne: (url: string, name: string) => Promise<LoadedSet> = (url) => fetchSet(url),
) {
  const loading = new Map<string, Promise<LoadedSet>>();
  return async (name: string): Promise<LoadedSet> => {
    const url = urls.get(name);
    if (url === undefined && !loading.has(name)) {
      throw new FlipbakeError(
        'bad-argument',
        `The project has no set "${name}". It has ${[...urls.keys()].join(', ')}.`,
      );
    }
    const loaded = loading.get(name) ?? fetchOne(url as string, name);
    loading.set(name, loaded);
    loaded.catch(() => loading.delete(name));
    return loaded;
  };
}

/** As `setLoader`, for the development server: what it gives follows each bake of `project`. */
export function hotSetLoader(urls: SetUrls, project: string, channel: Channel) {
  const followed = new Map<string, FollowedSet>();
  /** What each name last stood for, so that a set is still followed once it is renamed. */
  const ids = new Map<string, string>();
  let latest: BakeNews['sets'] = [];
  let updating = Promise.resolve();

  async function catchUp(): Promise<void> {
    for (const [name, set] of followed) {
      const url = latest.find(({ id }) => id === ids.get(name))?.url;
      if (url) await set.moveTo(url).catch(reportError);
    }
  }

  channel.on(EVENTS.baked, (news) => {
    if (news.project !== project) return;
    urls.clear();
    latest = news.sets;
    for (const { id, name, url } of latest) {
      urls.set(name, url);
      ids.set(name, id);
    }
    closeOverlayOf(project);
    updating = updating.then(catchUp);
  });
  channel.send(EVENTS.listening, project);

  return setLoader(urls, async (url, name) => {
    const set = new FollowedSet(await fetchSet(url), url);
    followed.set(name, set);
    updating = updating.then(catchUp); // for a bake that came while it loaded
    return set.loaded;
  });
}

/** Vite closes its overlay only for an update of modules, and reloads the page if that is its first. */
function closeOverlayOf(project: string): void {
  const fileName = project.slice(project.lastIndexOf('/') + 1);
  for (const overlay of globalThis.document?.querySelectorAll('vite-error-overlay') ?? []) {
    const says = (part: string, text: string) => overlay.shadowRoot?.querySelector(part)?.textContent?.includes(text);
    if (says('.plugin', PLUGIN_NAME) && says('.file', fileName)) (overlay as Element & { close(): void }).close();
  }
}
