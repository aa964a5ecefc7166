/** Does what Godot's editor does on export, for an engine that has no editor. The layouts are those of Godot 4's source. */
import { statedSize } from '../../../shared/image/png/chunks.ts';

export type Files = Record<string, Uint8Array | string>;

const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);

/** A lossless `CompressedTexture2D`, which holds a PNG, or a WebP in the extended format, as it is. */
function texture(file: Buffer): Buffer {
  const isWebp = file.toString('latin1', 0, 4) === 'RIFF';
  const [width, height] = isWebp ? [24, 27].map((at) => file.readUIntLE(at, 3) + 1) : statedSize(file);
  const data = isWebp ? file : Buffer.concat([Buffer.from('PNG '), file]);
  const [formatVersion, dataFormat, rgba8] = [1, isWebp ? 2 : 1, 5];
  const header = words(formatVersion, width, height, 0, 0, 0, 0, 0);
  const image = words(dataFormat, width + height * 0x10000, 0, rgba8, data.length);
  return Buffer.concat([Buffer.from('GST2'), header, image, data]);
}

/** The stream is decoded from the file's own bytes when it loads. */
function sound(type: string, bytes: Buffer): string {
  const copied = { AudioStreamWAV: ['format', 'mix_rate', 'stereo', 'data'], AudioStreamMP3: ['data'] }[type];
  const source = [
    `extends ${type}`,
    'func _init() -> void:',
    `\tvar decoded := ${type}.load_from_buffer(Marshalls.base64_to_raw('${bytes.toString('base64')}'))`,
    ...(copied ?? ['packet_sequence']).map((property) => `\t${property} = decoded.${property}`),
  ];
  return [
    `[gd_resource type="${type}" format=3]`,
    `[sub_resource type="GDScript" id="decoder"]\nscript/source = "${source.join('\n')}\n"`,
    '[resource]\nscript = SubResource("decoder")\n',
  ].join('\n');
}

const IMPORTERS = {
  png: { importer: 'texture', type: 'CompressedTexture2D' },
  webp: { importer: 'texture', type: 'CompressedTexture2D' },
  wav: { importer: 'wav', type: 'AudioStreamWAV' },
  ogg: { importer: 'oggvorbisstr', type: 'AudioStreamOggVorbis' },
  mp3: { importer: 'mp3', type: 'AudioStreamMP3' },
};

/** As in an exported game, an imported file is replaced by its product and a record that leads there. */
function imported(path: string, bytes: Buffer, index: number): [string, Buffer | string][] {
  const { importer, type } = IMPORTERS[path.slice(path.lastIndexOf('.') + 1)] ?? {};
  if (!importer) return [[path, bytes]];
  const product = `.godot/imported/${index}.${importer === 'texture' ? 'ctex' : 'tres'}`;
  return [
    [product, importer === 'texture' ? texture(bytes) : sound(type, bytes)],
    [`${path}.import`, `[remap]\nimporter="${importer}"\ntype="${type}"\npath="res://${product}"\n`],
  ];
}

/** The list by which the engine knows each `class_name`. */
function classList(files: [string, Buffer][]): string {
  const entries = files.flatMap(([path, bytes]) => {
    const script = path.endsWith('.gd') ? bytes.toString() : '';
    const name = /^class_name (\w+)/m.exec(script)?.[1];
    const base = /^extends (\w+)/m.exec(script)?.[1] ?? 'RefCounted';
    const rest = `"icon": "", "is_abstract": false, "is_tool": ${/^@tool/m.test(script)}, "language": &"GDScript"`;
    return name ? `{"class": &"${name}", "base": &"${base}", "path": "res://${path}", ${rest}}` : [];
  });
  return `list=[${entries.join(', ')}]\n`;
}

/** A `.pck` of format 2: a header, a directory, and the files. Their MD5 sums are left as zero, which nothing checks. */
function packOf(files: [string, Buffer | string][]): Buffer {
  const names = files.map(([path]) => Buffer.from(`res://${path}`));
  const contents = files.map(([, content]) => Buffer.from(content));
  const header = Buffer.concat([Buffer.from('GDPC'), words(2, 4, 0, 0), Buffer.alloc(76), words(files.length)]);
  let at = header.length + names.reduce((sum, name) => sum + 4 + name.length + 36, 0);
  const directory = names.map((name, index) => {
    const place = words(at, 0, contents[index].length, 0);
    at += contents[index].length;
    return Buffer.concat([words(name.length), name, place, Buffer.alloc(20)]);
  });
  return Buffer.concat([header, ...directory, ...contents]);
}

export function exportedGame(project: Files): Buffer {
  const files = Object.entries(project).map(([path, content]): [string, Buffer] => [path, Buffer.from(content)]);
  return packOf([
    ...files.flatMap(([path, bytes], index) => imported(path, bytes, index)),
    ['.godot/global_script_class_cache.cfg', classList(files)],
  ]);
}
