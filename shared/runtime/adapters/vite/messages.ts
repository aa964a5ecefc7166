/** The messages between the server and the browser in `flipbake/vite`. */

export const PLUGIN_NAME = 'flipbake';

export const EVENTS = {
  /** From the browser, with its project's path. The server answers with the latest bake, and any failure since. */
  listening: 'flipbake:listening',
  /** From the server, with `BakeMessage`. */
  baked: 'flipbake:baked',
};

/** Where each set's blob is, by the name of its file. The first is the module's default export. */
export type SetUrls = Map<string, string>;

export interface BakeMessage {
  project: string;
  /** `id` stays the same when a set is renamed. */
  sets: { id: string; name: string; url: string }[];
}
