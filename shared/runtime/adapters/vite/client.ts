/** The browser's half of `flipbake/vite`. Only the modules that the plug-in generates import it. */
import { FlipbakeError, type SetUser, type SpriteSet } from '../../index.ts';
import { type FetchOptions, fetchSet, type LoadedSet } from '../fetch-set.ts';
import { freeSet } from '../shared-images.ts';
import { type BakeMessage, EVENTS, PLUGIN_NAME, type SetUrls } from './messages.ts';

/** The part of `import.meta.hot` that is used. */
interface Channel {
  on(event: string, listener: (message: BakeMessage) => void): void;
  send(event: string, project: string): void;
}

type LoadOptions = Pick<FetchOptions, 'maps'>;

/** Keeps one `LoadedSet` current, and swaps every player and crowd that uses it to each new bake. */
class HotSet {
  readonly loaded: LoadedSet;
  #url: string;
  readonly #options: LoadOptions;
  readonly #users = new Set<WeakRef<SetUser>>();
  readonly #known = new WeakSet<SetUser>();
  readonly #finalizer = new FinalizationRegistry<WeakRef<SetUser>>((reference) => this.#users.delete(reference));

  constructor(loaded: LoadedSet, url: string, options: LoadOptions) {
    this.loaded = loaded;
    this.#options = options;
    this.#url = url;
    this.#trackUsers(loaded.set);
  }

  async reload(url: string): Promise<void> {
    if (url === this.#url) return;
    const { loaded } = this;
    const old = loaded.set;
    const { set, pages, maps = [], sounds } = await fetchSet(url, { ...this.#options, reuse: loaded });
    this.#url = url;
    this.#trackUsers(set);
    loaded.set = set;
    loaded.pages.splice(0, Infinity, ...pages); // in place, for games that have taken the array out
    loaded.maps?.splice(0, Infinity, ...maps);
    loaded.sounds = Object.assign(loaded.sounds ?? {}, sounds);
    freeSet({ set: old });
    for (const reference of this.#users) {
      const user = reference.deref();
      if (user?.set === old) user.swap(set);
    }
  }

  #trackUsers(set: SpriteSet): void {
    set.onUse = (user) => {
      // The game may still hold an earlier set, whose pages are gone. A player made from that moves to the current one.
      if (set !== this.loaded.set) return user.swap(this.loaded.set);
      if (this.#known.has(user)) return;
      const reference = new WeakRef(user);
      this.#known.add(user);
      this.#users.add(reference);
      this.#finalizer.register(user, reference);
    };
  }
}

/** Fetches each set once for each choice of maps, when it is first asked for. */
export function setLoader(
  urls: SetUrls,
  fetchOne: (url: string, options: LoadOptions, name: string) => Promise<LoadedSet> = fetchSet,
) {
  const loading = new Map<string, Promise<LoadedSet>>();
  return async (name: string, { maps = [] }: LoadOptions = {}): Promise<LoadedSet> => {
    const key = JSON.stringify([name, maps]);
    const url = urls.get(name);
    if (url === undefined && !loading.has(key)) {
      throw new FlipbakeError(
        'bad-argument',
        `The project has no set "${name}". It has ${[...urls.keys()].join(', ')}.`,
      );
    }
    const loaded = loading.get(key) ?? fetchOne(url as string, { maps }, name);
    loading.set(key, loaded);
    loaded.catch(() => loading.delete(key));
    return loaded;
  };
}

/** As `setLoader`, for the development server: the sets that it loads are updated after each bake of `project`. */
export function hotSetLoader(urls: SetUrls, project: string, channel: Channel) {
  const hotSets: [name: string, set: HotSet][] = [];
  /** The id of the set that last had each name, so that a renamed set is still updated. */
  const ids = new Map<string, string>();
  let latest: BakeMessage['sets'] = [];
  let updating = Promise.resolve();

  async function reloadAll(): Promise<void> {
    for (const [name, set] of hotSets) {
      const url = latest.find(({ id }) => id === ids.get(name))?.url;
      if (url) await set.reload(url).catch(reportError);
    }
  }

  channel.on(EVENTS.baked, (message) => {
    if (message.project !== project) return;
    urls.clear();
    latest = message.sets;
    for (const { id, name, url } of latest) {
      urls.set(name, url);
      ids.set(name, id);
    }
    closeOverlayOf(project);
    updating = updating.then(reloadAll);
  });
  channel.send(EVENTS.listening, project);

  return setLoader(urls, async (url, options, name) => {
    const set = new HotSet(await fetchSet(url, options), url, options);
    hotSets.push([name, set]);
    updating = updating.then(reloadAll); // for a bake that came while it loaded
    return set.loaded;
  });
}

/** Closes the error overlay of a failed bake. Vite does so only on a module update, which can reload the page. */
function closeOverlayOf(project: string): void {
  const fileName = project.slice(project.lastIndexOf('/') + 1);
  for (const overlay of globalThis.document?.querySelectorAll('vite-error-overlay') ?? []) {
    const says = (part: string, text: string) => overlay.shadowRoot?.querySelector(part)?.textContent?.includes(text);
    if (says('.plugin', PLUGIN_NAME) && says('.file', fileName)) (overlay as Element & { close(): void }).close();
  }
}
