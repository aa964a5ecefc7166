/** The editor's real state, worker and disk service on a temporary folder, for tests of how art is linked. */

import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, vi } from 'vitest';
import { artOf, linksOf, loadArt, reportProblem } from '../../../renderer/core/art/art.ts';
import { keepArtLoaded } from '../../../renderer/core/art/needed-art.ts';
import { compareChangedSources, keepSourcesCompared } from '../../../renderer/core/art/reviews.ts';
import { editor, openDocument } from '../../../renderer/core/document/editor.ts';
import { artFiles } from '../../../renderer/core/worker/client.ts';
import { confirmCasting, useCasting } from '../../../renderer/features/drop-roles/casting.ts';
import { importArt } from '../../../renderer/features/import/import-art.ts';
import { keepMapsFitted } from '../../../renderer/features/maps/fitting.ts';
import { keepSkinsFitted } from '../../../renderer/features/skins/fitting.ts';
import { clearNotices } from '../../../renderer/ui/notices.ts';
import { useQuestion } from '../../../renderer/ui/questions.ts';
import { pixelWork } from '../../../renderer/worker/pixel-work.ts';
import { basename, dirname } from '../../../shared/base/path.ts';
import type { Image } from '../../../shared/image/image.ts';
import { createProject } from '../../../shared/project/edits/sets.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { tempFolder } from '../../support/folders.ts';
import { toPng } from '../../support/images.ts';
import { diskHost, startEditor } from './start-editor.ts';

export const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 20_000, interval: 10 });

let isStarted = false;

/** Reads every file again and compares it, as the editor's polling would. */
export async function lookAtArt(): Promise<void> {
  for (const link of linksOf(editor().project)) await loadArt(link).catch((error) => reportProblem(link, error));
  await compareChangedSources();
}

export async function open(project: Project): Promise<void> {
  openDocument(project, null);
  await eventually(() => expect(project.sources.every((it) => artOf(it)?.images || artOf(it)?.problem)).toBe(true));
  await compareChangedSources();
}

/** Answers the next question, and returns it. */
export async function answer(value?: string) {
  await eventually(() => expect(useQuestion.getState().question).toBeDefined());
  const { question } = useQuestion.getState();
  question.answer(value);
  return question;
}

/** Waits for the screen that gives dropped files their roles. */
export async function casting() {
  await eventually(() => expect(useCasting.getState().casting).toBeDefined());
  return useCasting.getState().casting;
}

/** Confirms that screen once it shows, and returns each file's name, use and misfit. */
export async function confirmRoles() {
  const { entries } = await casting();
  confirmCasting();
  return entries.map(({ file, use, offer }) =>
    [basename(file.link.path), use, offer?.misfit].filter(Boolean).join(': '),
  );
}

export async function startOnFolder() {
  const folder = tempFolder();
  const { host, choose } = diskHost(folder);
  const pickFiles = vi.fn();
  startEditor({ host: { ...host, pickFiles }, worker: pixelWork });
  // A picture is here the image itself, so that a test can read what would be drawn.
  vi.stubGlobal('createImageBitmap', async (image) => image);
  vi.stubGlobal(
    'ImageData',
    class {
      constructor(data, width, height) {
        Object.assign(this, { data: new Uint8Array(data), width, height });
      }
    },
  );
  await pixelWork.connect(artFiles.read, artFiles.find, artFiles.siblings, () => {});
  if (!isStarted) for (const start of [keepArtLoaded, keepSourcesCompared, keepSkinsFitted, keepMapsFitted]) start();
  isStarted = true;
  openDocument(createProject(), null);
  clearNotices();
  return {
    folder,
    pickFiles,
    /** Answers the next file dialog. */
    willPick: (...names: string[]) => pickFiles.mockImplementationOnce(async () => names.map(choose)),
    drop: (...names: string[]) => importArt(names.map(choose)),
    /** Returns the file's path, which the editor may read. */
    write(name: string, content: Image | Uint8Array | string) {
      mkdirSync(dirname(`${folder}/${name}`), { recursive: true });
      writeFileSync(`${folder}/${name}`, content instanceof Object && 'width' in content ? toPng(content) : content);
      return choose(name);
    },
  };
}
