/** The editor's real state over the real disk service, with a project open. */
import { readFileSync, writeFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { edit, editor, openDocument } from '../../../renderer/core/document/editor.ts';
import { host } from '../../../renderer/core/host/host.ts';
import { bakeAfterSaves } from '../../../renderer/features/bake/bake.ts';
import { tellOfClosedProjects } from '../../../renderer/features/closing/closed-projects.ts';
import { openProject, reopenAfterRestarts } from '../../../renderer/features/project/opening.ts';
import { lookAtProjectFile } from '../../../renderer/features/project/watch-project.ts';
import { keepJournal, updateJournal } from '../../../renderer/features/recovery/journal.ts';
import { clearNotices, textOf, useNotices } from '../../../renderer/ui/notices.ts';
import { useQuestion } from '../../../renderer/ui/questions.ts';
import { createProject } from '../../../shared/project/edits/sets.ts';
import { heroFolder, heroText } from '../../support/cli.ts';
import { diskHost, startEditor } from './start-editor.ts';

export let folder = '';
export let path = '';
export let choose: (name: string) => string;

export const worker = { load: async () => undefined, bake: vi.fn() };

/** Connects a host that has been granted nothing, as after a restart. */
export function startOnDisk() {
  const disk = diskHost(folder);
  startEditor({ host: disk.host, worker });
  vi.stubGlobal('navigator', { locks: { query: async () => ({}) } });
  choose = disk.choose;
}

export const change = (changes) => edit('change', (project) => void Object.assign(project, changes));
export const rename = (name) => edit('rename', ({ animations }) => void Object.assign(animations[0], { name }));
export const rateAndName = ({ rate, animations } = editor().project) => [rate, animations[0].name];
export const onDisk = (file = path) => readFileSync(file, 'utf8');
export const withRate = (rate) => heroText().replace('"flipbake": 2,', `"flipbake": 2,\n  "rate": ${rate},`);
export const IN_CONFLICT = heroText().replace('\n', '\n<<<<<<< HEAD\n');
export const notices = () => useNotices.getState().notices.map(textOf);
export const journals = () => host.abandonedJournals({ livePages: [] });
export const look = () => lookAtProjectFile().then(lookAtProjectFile);

export async function journalled() {
  await updateJournal();
  return (await journals()).map(({ file }) => JSON.parse(onDisk(file).split('\n')[1]).rate);
}

export async function answer(title: string, value?: string) {
  await vi.waitFor(() => expect(useQuestion.getState().question?.title).toContain(title), { timeout: 60_000 });
  useQuestion.getState().question.answer(value);
}

/** Runs `meanwhile` once the host has done its next such request, before the editor hears of that. */
export function during(request: string, meanwhile: () => unknown) {
  const real = host[request];
  host[request] = async (input) => {
    host[request] = real;
    const output = await real(input);
    await meanwhile();
    return output;
  };
}

export function chooseOther() {
  writeFileSync(`${folder}/other.flipbake`, withRate(24));
  return choose('other.flipbake');
}

/** Opens a fresh copy of the hero project before each test. */
export function openHeroForEachTest() {
  keepJournal();
  reopenAfterRestarts();
  bakeAfterSaves();
  tellOfClosedProjects();

  beforeEach(async () => {
    folder = heroFolder();
    startOnDisk();
    path = choose('hero.flipbake');
    await openProject(path);
    clearNotices();
  });

  afterEach(async () => {
    vi.useRealTimers();
    openDocument(createProject(), null);
    await updateJournal();
  });
}
