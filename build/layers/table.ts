/**
 * The layers of the source, and what each may import. A layer may also import whatever those that it names may.
 *
 * `a/` is a folder with all that is under it, `a/*` is the files directly in a folder, and `<a>` is a kind of package.
 * A file that belongs to no layer is refused, so a new folder needs a row here.
 */
export const LAYERS: Record<string, string[]> = {
  'shared/runtime/*': [],
  'shared/runtime/time/': ['shared/runtime/*'],
  'shared/runtime/blob/': ['shared/runtime/time/'],
  'shared/runtime/player/': ['shared/runtime/blob/'],
  'shared/runtime/crowd/': ['shared/runtime/player/'],
  'shared/runtime/index.ts': ['shared/runtime/crowd/'],
  'shared/runtime/adapters/*': ['shared/runtime/index.ts'],
  'shared/runtime/adapters/canvas/': ['shared/runtime/adapters/*'],
  'shared/runtime/adapters/webgl/': ['shared/runtime/adapters/*'],
  'shared/runtime/adapters/vite/': ['shared/runtime/adapters/*'],
  'shared/runtime/adapters/pixi/': ['shared/runtime/adapters/*', '<pixi>'],
  'shared/runtime/adapters/phaser/': ['shared/runtime/adapters/*', '<phaser>'],
  'shared/runtime/adapters/standalone/': ['shared/runtime/adapters/canvas/', 'shared/runtime/adapters/webgl/'],
  'shared/ports/': [],

  'shared/base/': ['<library>'],
  'shared/project/': ['shared/base/', 'shared/runtime/index.ts'],
  'shared/merge/': ['shared/project/'],
  'shared/image/': ['shared/base/', 'shared/runtime/index.ts'],
  'shared/slice/': ['shared/image/', 'shared/project/'],
  'shared/import/': ['shared/slice/'],
  'shared/revise/': ['shared/import/'],
  'shared/bake/': ['shared/revise/'],
  'shared/check/': ['shared/bake/'],
  'shared/export/': ['shared/bake/'],
  'shared/motion/': ['shared/check/'],
  'shared/host/': ['shared/motion/', 'shared/export/', 'shared/merge/'],

  'electron/disk/': ['shared/host/', '<node>'],
  'electron/main/': ['electron/disk/', '<electron>'],
  'electron/preload/': ['shared/host/', '<electron>'],
  'electron/edit-server/': ['electron/disk/'],
  'electron/cli/': ['electron/edit-server/', 'package.json'],
  'electron/vite/': ['electron/disk/', 'shared/runtime/adapters/vite/'],

  'renderer/index.html': [],
  'renderer/worker/': ['shared/host/', 'shared/runtime/adapters/*'],
  'renderer/ui/': ['shared/project/', '<react>'],
  'renderer/core/': ['renderer/ui/', 'renderer/worker/', 'shared/runtime/adapters/canvas/'],
  'renderer/features/': ['renderer/core/'],
  'renderer/app/': ['renderer/features/'],
};

/** Imports that are refused although the table would allow them. */
export const EXCEPTIONS: Record<string, string[]> = {
  'shared/export/': ['shared/import/'],
  'renderer/features/': ['renderer/worker/'],
};

/** Each sub-folder of these is private to itself: the others import only its `index.ts`. */
export const FOLDERS_OF_MODULES = ['renderer/features/'];

/** Any other package is a `<library>`, and Node's own modules are `<node>`. */
export const PACKAGE_KINDS: Record<string, RegExp> = {
  '<electron>': /^electron$/,
  '<react>': /\breact\b|^(konva|radix-ui|cmdk|zustand)$/,
  '<pixi>': /^pixi\.js$/,
  '<phaser>': /^phaser$/,
};
