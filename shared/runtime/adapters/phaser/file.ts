/** Loading a set through Phaser's loader, so that its paths, settings, retries and progress hold for every file. */
import * as Phaser from 'phaser';
import { readSet } from '../fetch-set.ts';
import { freeSet } from '../shared-images.ts';
import { atlasesOf, cacheOf } from './textures.ts';

type Loader = Phaser.Loader.LoaderPlugin;

export interface FlipbakeFileConfig {
  key: string;
  /** The key with `.flipbin`, unless given. */
  url?: string;
  /** For the blob and its pages. */
  xhrSettings?: Phaser.Types.Loader.XHRSettingsObject;
  /** The maps to load. Unless given, it is `normal` for the WebGL renderer, whose lights use it. */
  maps?: readonly string[];
}

/** Whether a file is in one of the loader's lists, which are native sets in Phaser 4 and Phaser's own in 3. */
function isIn(files: Loader['queue'] | { contains(file: unknown): boolean } | null, file: Phaser.Loader.File): boolean {
  return files !== null && ('contains' in files ? files.contains(file) : files.has(file));
}

class BytesFile extends Phaser.Loader.File {
  constructor(loader: Loader, config: Phaser.Types.Loader.FileConfig) {
    super(loader, { ...config, responseType: 'arraybuffer' });
  }

  /** Ignores a response that arrives after the scene has shut down, when the loader no longer tracks this file. */
  override onLoad(xhr: XMLHttpRequest, event: ProgressEvent): void {
    if (isIn(this.loader.inflight, this)) super.onLoad(xhr, event);
  }

  protected get bytes(): ArrayBuffer {
    return this.xhrLoader?.response;
  }
}

class PageFile extends BytesFile {
  /** Rejected if the loader gives the file up. */
  readonly loaded: Promise<ArrayBuffer>;

  constructor(blob: FlipbakeFile, url: URL, xhrSettings: FlipbakeFileConfig['xhrSettings']) {
    const { loader } = blob;
    super(loader, { type: 'flipbakePage', cache: false, key: blob.key, xhrSettings });
    // The loader's prefix, path and base are already in the blob's key and address.
    // The loader drops a file whose key it knows, so a second request for one name needs the query in its key.
    const query = url.searchParams.has('flipbake') ? url.search : '';
    Object.assign(this, { key: `${blob.key}/${url.pathname.split('/').at(-1)}${query}`, url: url.href, baseURL: '' });
    this.loaded = new Promise((resolve, reject) => {
      const { FILE_LOAD, FILE_LOAD_ERROR } = Phaser.Loader.Events;
      const { POST_STEP, DESTROY } = Phaser.Core.Events;
      const { events } = loader.scene.game;
      const settle = () => {
        loader.off(FILE_LOAD, onFile).off(FILE_LOAD_ERROR, onFile);
        events.off(POST_STEP, onStep).off(DESTROY, settle);
        if (isIn(loader.queue, this)) resolve(this.bytes);
        else reject(new Error(`status ${this.xhrLoader?.status}`));
      };
      const onFile = (file: Phaser.Loader.File) => file === this && settle();
      // A loader that is reset drops its files without a word, and another scene may be waiting for this page.
      const onStep = () => isIn(loader.list, this) || isIn(loader.inflight, this) || settle();
      loader.on(FILE_LOAD, onFile).on(FILE_LOAD_ERROR, onFile);
      events.on(POST_STEP, onStep).on(DESTROY, settle);
    });
  }
}

/** The blob. It queues its pages, and is complete once they are decoded. */
export class FlipbakeFile extends BytesFile {
  /** Why a blob that arrived could not be used. */
  error: Error | undefined;
  readonly #xhrSettings: FlipbakeFileConfig['xhrSettings'];
  readonly #maps: readonly string[];

  constructor(loader: Loader, { key, url, xhrSettings, maps }: FlipbakeFileConfig) {
    const { game } = loader.scene;
    super(loader, { type: 'flipbake', cache: cacheOf(game), extension: 'flipbin', key, url, xhrSettings });
    this.#xhrSettings = xhrSettings;
    this.#maps = maps ?? (game.config.renderType === Phaser.WEBGL ? ['normal'] : []);
    atlasesOf(game); // from now on, a set that leaves the cache is freed
  }

  override async onProcess(): Promise<void> {
    const { loader } = this;
    this.state = Phaser.Loader.FILE_PROCESSING;
    const blobUrl = new URL(this.src, document.baseURI);
    try {
      const read = async (url: URL) => (url === blobUrl ? this.bytes : this.#queuePage(url));
      this.data = await readSet(blobUrl, read, { maps: this.#maps });
    } catch (error) {
      this.error = error as Error;
    }
    if (!isIn(loader.queue, this)) {
      if (this.data) freeSet(this.data);
    } else if (this.error) this.#fail();
    else this.onProcessComplete();
  }

  #queuePage(url: URL): Promise<ArrayBuffer> {
    if (!isIn(this.loader.queue, this)) throw new Error('its scene has stopped loading');
    const page = new PageFile(this, url, this.#xhrSettings);
    this.loader.addFile(page);
    return page.loaded;
  }

  /** Reports a load error. Left to itself, Phaser would only log the error and count the file as complete. */
  #fail(): void {
    const { loader } = this;
    loader.totalComplete--;
    loader.totalFailed++;
    loader.emit(Phaser.Loader.Events.FILE_LOAD_ERROR, this);
    this.onProcessError();
  }
}
