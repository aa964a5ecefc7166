/** What the two halves of `flipbake/vite` say to each other. */

export const PLUGIN_NAME = 'flipbake';

export const EVENTS = {
  /** From the page, with its project. It is answered with the latest bake, and any failure since. */
  listening: 'flipbake:listening',
  /** From the server, with `BakeNews`. */
  baked: 'flipbake:baked',
};

/** Where each set's blob is, by the name of its file. The first is the module's default export. */
export type SetUrls = Map<string, string>;

export interface BakeNews {
  project: string;
  /** `id` stays the same when a set is renamed. */
  sets: { id: string; name: string; url: string }[];
}
