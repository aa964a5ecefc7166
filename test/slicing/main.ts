/** `npm run slicing -- <list> [--fit]`: measures the first proposal on real sheets, or prints weights fitted to them. */
import { readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { groupedBy } from '../../shared/base/groups.ts';
import { DropReader } from '../../shared/import/plan/drop-reader.ts';
import { studyDrop } from '../../shared/import/plan/study-drop.ts';
import { createProject } from '../../shared/project/edits/sets.ts';
import { type KnownSheet, slicesRightly } from '../support/generated-sheets.ts';
import { contestOf, fitWeights } from './fit.ts';
import { loadSheets, sheetsToFit } from './sheets.ts';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { fit: { type: 'boolean' } } });
if (positionals.length !== 1) throw new Error('Give the path of one list of sheets.');
const sheets = loadSheets(positionals[0]);

if (values.fit) console.info(fitWeights(Array.from(sheetsToFit(sheets), contestOf)));
else console.table(await measure(sheets));

/** Imports each folder as one drop, so that names and siblings are hints. It lists each miss. */
async function measure(all: KnownSheet[]) {
  const disk = { read: (path: string) => readFile(path), find: async () => undefined, siblings: async () => [] };
  const rows = { grids: { first: 0, offered: 0, of: 0 }, 'single pictures': { first: 0, offered: 0, of: 0 } };
  for (const folder of groupedBy(all, ({ about }) => dirname(about)).values()) {
    const found = folder.map(({ about }) => ({ path: about, kind: 'picture' as const }));
    const choices = { everySource: { numbered: 'sheets' as const } };
    const { studies } = await studyDrop(found, new DropReader(disk), createProject(), choices);
    for (const sheet of folder) {
      const proposals = studies.find(({ link }) => link.path === sheet.about)?.sheet?.proposals ?? [];
      const rank = proposals.findIndex((slicing) => slicesRightly(sheet, slicing));
      if (rank !== 0) console.info(sheet.about, JSON.stringify(proposals[0]));
      const row = rows[sheet.cells.length > 1 ? 'grids' : 'single pictures'];
      row.first += Number(rank === 0);
      row.offered += Number(rank >= 0);
      row.of++;
    }
  }
  return rows;
}
