import { summarizeSet } from '../../shared/bake/summary.ts';
import { describeFailure, UserError } from '../../shared/base/errors.ts';
import { basename, relative } from '../../shared/base/path.ts';
import { plural } from '../../shared/base/wording.ts';
import { sentenceOf } from '../../shared/check/problem.ts';
import type { Baker, DiskBake, DiskBakeOptions } from '../disk/bake/bake-project.ts';
import { type WatchListener, watchProjects } from '../disk/bake/bake-watcher.ts';
import { absolutePath, readBytes } from '../disk/files.ts';
import { filesOfSets } from '../disk/output/bake-output.ts';
import { leftoverNotices } from '../disk/output/bake-records.ts';
import { removalNotices } from '../disk/output/plan.ts';
import { findProjects } from '../disk/project/find-projects.ts';
import { type AllowFlag, trustOf } from './allowing.ts';
import { bakeReport, failureReport } from './bake-report.ts';
import { createBaker } from './baker.ts';
import { STOP_SIGNALS, shortPath } from './terminal.ts';

interface BakeFlags extends DiskBakeOptions, AllowFlag {
  set?: string[];
  watch?: boolean;
  json?: boolean;
}

/** One set, project or folder that fails does not stop the rest. */
export async function bakeCommand(projects: string[], options: BakeFlags): Promise<void> {
  const stop = new AbortController();
  const baker = await createBaker({ ...options, sets: options.set, trust: trustOf(options), signal: stop.signal });
  if (options.watch) {
    return watch(await findProjects(projects), baker, options.json ? JSON_LINES : sentenceListener(), stop);
  }

  const failures: string[] = [];
  const reports: object[] = [];
  function fail(path: string, error: unknown): void {
    if (!(error instanceof UserError)) throw error;
    reports.push(failureReport(path, error));
    failures.push(error.message);
  }

  const found: string[] = [];
  const bakedIn = new Map<string, string[]>();
  for (const named of projects)
    found.push(...((await findProjects([named]).catch((error) => fail(absolutePath(named), error))) ?? []));
  for (const path of new Set(found)) {
    try {
      const bake = await baker.bake(path);
      const names = filesOfSets(bake.sets).map(({ name }) => name);
      bakedIn.set(bake.folder, [...(bakedIn.get(bake.folder) ?? []), ...names]);
      if (options.json) reports.push(bakeReport(path, bake, options.check));
      else printBake(path, bake, options.check);
      failures.push(...bake.failures);
      if (options.check && staleFiles(bake).length > 0) {
        failures.push(`${basename(path)} has stale output (${staleFiles(bake).join(', ')}); run "flipbake bake".`);
      }
    } catch (error) {
      fail(path, error);
    }
  }
  // This waits for every project, since a later one may claim what an earlier one finds in their folder.
  for (const [folder, names] of failures.length === 0 && !options.set ? bakedIn : []) {
    for (const notice of await leftoverNotices(folder, names)) console.error(notice);
  }
  if (options.json) console.log(JSON.stringify({ ok: failures.length === 0, projects: reports }, null, 2));
  if (failures.length > 0) throw new UserError(failures.join('\n'));
}

export function printBake(path: string, bake: DiskBake, isCheck = false): void {
  printNotices(path, bake);
  for (const line of warningLines(path, bake)) console.error(line);
  if (!isCheck) printSets(bake);
  else if (staleFiles(bake).length + bake.failures.length === 0) console.log(`${shortPath(path)}: up to date`);
}

function printNotices(path: string, { notices }: DiskBake): void {
  for (const notice of notices) console.error(`${basename(path)}: ${notice}`);
}

const MAX_WARNINGS_PER_CHECK = 5;

/** Shows only a few warnings of each check, so that one badly sliced sheet does not hide the other warnings. */
function warningLines(path: string, { warnings }: DiskBake): string[] {
  const shown = warnings.filter(({ check }, index) => warnings[index - MAX_WARNINGS_PER_CHECK]?.check !== check);
  const sentences = shown.map(sentenceOf);
  const more = warnings.length - shown.length;
  if (more > 0) sentences.push(`The editor lists ${plural(more, 'more problem')} like these.`);
  return sentences.map((sentence) => `${basename(path)}: warning: ${sentence}`);
}

function printSets({ folder, sets, plan }: DiskBake): void {
  for (const set of sets) console.log(`${shortPath(folder)}/${summarizeSet(set)}`);
  for (const notice of removalNotices(folder, plan)) console.log(notice);
}

function staleFiles({ plan }: DiskBake): string[] {
  return [...plan.writes.map((write) => write.path), ...plan.removals].map(shortPath);
}

/** Such as: wrote hero.flipbin, hero.png; removed hero-2.png. */
function describeChanges({ folder, plan }: DiskBake): string {
  const changes = { wrote: plan.writes.map((write) => write.path), removed: plan.removals };
  const clauses = Object.entries(changes).flatMap(([verb, paths]) =>
    paths.length > 0 ? `${verb} ${paths.map((path) => relative(folder, path)).join(', ')}` : [],
  );
  return clauses.join('; ') || 'up to date';
}

async function watch(
  paths: string[],
  baker: Baker<DiskBake>,
  listener: WatchListener<DiskBake>,
  stop: AbortController,
): Promise<void> {
  // A missing project is reported at once. The watcher would wait for it to appear.
  await Promise.all(paths.map(readBytes));
  // Each signal is handled only once, so that a second Ctrl+C ends the process without waiting for the bake.
  for (const signal of STOP_SIGNALS) process.once(signal, () => stop.abort());
  await watchProjects(paths, baker, listener, stop.signal);
}

const JSON_LINES: WatchListener<DiskBake> = {
  onBaked: (path, bake) => console.log(JSON.stringify(bakeReport(path, bake))),
  onFailed: (path, error) => console.log(JSON.stringify(failureReport(path, error))),
};

function sentenceListener(): WatchListener<DiskBake> {
  let isReady = false;
  const lastWarned = new Map<string, string[]>();
  return {
    onBaked(path, bake, ms) {
      printNotices(path, bake);
      if (isReady) console.log(`${shortPath(path)}: ${describeChanges(bake)} (${Math.ceil(ms)} ms)`);
      else printSets(bake);
      const lines = warningLines(path, bake);
      for (const line of lines) if (!lastWarned.get(path)?.includes(line)) console.error(line);
      lastWarned.set(path, lines);
      for (const failure of bake.failures) console.error(failure);
    },
    onFailed: (_, error) => console.error(describeFailure(error)),
    onReady() {
      isReady = true;
      console.log('Watching for changes (Ctrl+C stops it).');
    },
  };
}
