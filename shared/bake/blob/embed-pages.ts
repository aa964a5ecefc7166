import { type Column, TABLES, type TableName } from '../../runtime/blob/format.ts';
import { loadSet } from '../../runtime/index.ts';
import { BlobWriter, type Row } from './writer.ts';

/** The same blob with its pages inside it, as a bake with `embed` would give. */
export function withPagesEmbedded(blob: Uint8Array, pages: readonly { name: string; bytes: Uint8Array }[]): Uint8Array {
  const { tables, text } = loadSet(blob);
  const writer = new BlobWriter();
  for (const string of text) writer.text(string);
  for (const table of (Object.keys(TABLES) as TableName[]).filter((name) => name !== 'byte')) {
    const columns = Object.entries<Column>(tables[table]);
    for (let index = 0; index < columns[0][1].length; index++) {
      const row: Record<string, number> = {};
      for (const [name, column] of columns) row[name] = column[index];
      if (table === 'page' || table === 'map')
        row.bytes = writer.embed(pages.find(({ name }) => name === text[row.file])?.bytes);
      writer.add(table, row as Row<TableName>);
    }
  }
  return writer.finish();
}
