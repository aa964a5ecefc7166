/** Changes where a finished blob finds its pages and their maps. */
import { type Column, TABLES, type TableName } from '../../runtime/blob/format.ts';
import { loadSet } from '../../runtime/index.ts';
import { pageImagesOf } from './read-blob.ts';
import { BlobWriter, type Row } from './writer.ts';

function relocated(blob: Uint8Array, locate: (file: string) => { file?: string; bytes?: Uint8Array }): Uint8Array {
  const set = loadSet(blob);
  const { tables, text } = set;
  const embedded = new Map(pageImagesOf(set).map(({ file, bytes }) => [file, bytes]));
  const writer = new BlobWriter();
  for (const string of text) writer.text(string);
  for (const table of (Object.keys(TABLES) as TableName[]).filter((name) => name !== 'byte')) {
    const columns = Object.entries<Column>(tables[table]);
    for (let index = 0; index < columns[0][1].length; index++) {
      const row: Record<string, number> = {};
      for (const [name, column] of columns) row[name] = column[index];
      if (table === 'page' || table === 'map') {
        const { file = text[row.file], bytes = embedded.get(text[row.file]) } = locate(text[row.file]);
        Object.assign(row, { file: writer.text(file), bytes: writer.embed(bytes) });
      }
      writer.add(table, row as Row<TableName>);
    }
  }
  return writer.finish();
}

/** The same blob with these pages inside it, as a bake with `embed` would give. */
export function withPagesEmbedded(blob: Uint8Array, pages: readonly { name: string; bytes: Uint8Array }[]): Uint8Array {
  return relocated(blob, (file) => ({ bytes: pages.find(({ name }) => name === file)?.bytes }));
}

export function withPagesRenamed(blob: Uint8Array, names: ReadonlyMap<string, string>): Uint8Array {
  return relocated(blob, (file) => ({ file: names.get(file) }));
}
