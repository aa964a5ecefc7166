/** What the editor can export: the command line's formats, and a copy of the runtime. */
import { FORMAT_IDS, FORMATS, type FormatInfo } from '../export/formats.ts';

export const EXPORT_KIND_IDS = [...FORMAT_IDS, 'runtime'] as const;
export type ExportKind = (typeof EXPORT_KIND_IDS)[number];

export const EXPORT_KINDS: Record<ExportKind, FormatInfo> = {
  ...FORMATS,
  runtime: {
    label: 'Runtime',
    description:
      'For a web game with no build step: the runtime as one module, the baked set, and a page that plays it.',
    options: [],
  },
};

/** The runtime's two files, in the build and in an export. */
export const RUNTIME_FILES = { module: 'flipbake.js', types: 'flipbake.d.ts' };

/** The page that plays an exported set. */
export const STARTER_PAGE_NAME = 'index.html';
