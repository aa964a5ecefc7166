import manifest from '../package.json' with { type: 'json' };

const [own, root] = ['../node_modules/', '../../../node_modules/'].map((path) => new URL(path, import.meta.url));

/** Where each peer is installed. The engines are the root's, so that they and their adapters are one copy. */
export const PEERS: Record<string, URL> = {
  ...Object.fromEntries(Object.keys(manifest.devDependencies).map((name) => [name, own])),
  phaser: root,
  'pixi.js': root,
};
