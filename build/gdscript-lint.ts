/**
 * Lints GDScript, which Biome cannot read and of which Godot's release template gives no warnings. It checks static
 * typing, the names and layout of Godot's style guide, and that nothing needs a Godot newer than 4.3.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const [MOST_COLUMNS, TAB] = [100, '    '];
const SNAKE = { style: 'snake_case', pattern: /^_*[a-z\d_]*$/ };
const PASCAL = { style: 'PascalCase', pattern: /^_?[A-Z][A-Za-z\d]*$/ };
const CONSTANT = { style: 'CONSTANT_CASE', pattern: /^_?[A-Z][A-Z\d_]*$/ };

/** The tests run a later Godot, which would accept these. */
const NEWER_THAN_4_3 = [
  /\bDictionary\[/,
  /@(abstract|export_tool_button|export_file_path|warning_ignore_start|warning_ignore_restore)\b/,
  /\.\.\.\w/,
  /\bAudioStream(WAV|MP3)\.load_from_\w+/,
  /\b(ord\(|extends Logger\b)/,
  /\.(duplicate_deep|find_custom|rfind_custom|remove_char|replace_char|from_rgba8)\(/,
  /\b(ResourceLoader\.list_directory|FileAccess\.(create_temp|get_size)|ResourceUID\.(uid_to_path|ensure_path))\b/,
  /\b(get_half|put_half|store_half)\(/,
];

const TEXT_OR_COMMENT = /"""[\s\S]*?"""|"(?:\\[\s\S]|[^"\\])*"|'(?:\\[\s\S]|[^'\\])*'|#.*/g;

/** Splits the list that starts at `from`, after its opening bracket, and gives what follows its closing one. */
function listAt(code: string, from: number): { items: string[]; rest: string } {
  const items = [''];
  let at = from;
  for (let depth = 0; at < code.length; at++) {
    depth += Number('([{'.includes(code[at])) - Number(')]}'.includes(code[at]));
    if (depth < 0) break;
    if (depth === 0 && code[at] === ',') items.push('');
    else items[items.length - 1] += code[at];
  }
  return { items: items.map((item) => item.trim()).filter(Boolean), rest: code.slice(at + 1) };
}

/** Gives each fault as `line: sentence`. `:=` counts as a type, since Godot refuses it where it cannot infer one. */
export function lintScript(source: string, { needsTypes } = { needsTypes: true }): string[] {
  const code = source.replace(TEXT_OR_COMMENT, (text) => text.replace(/[^\n]/g, ' '));
  const faults: [line: number, sentence: string][] = [];
  const report = (at: number, sentence: string) => faults.push([code.slice(0, at).split('\n').length, sentence]);
  const checkName = (at: number, name: string, { style, pattern }: typeof SNAKE) =>
    pattern.test(name) || report(at, `${name} should be ${style}.`);
  function checkVariable(at: number, declaration: string, mayBeUntyped = !needsTypes): void {
    const [, name = '', colon] = /^(\w+)\s*(:(?=\s*\S))?/.exec(declaration) ?? [];
    checkName(at, name, SNAKE);
    if (!colon && !mayBeUntyped) report(at, `${name} has no type.`);
  }

  for (const { index, 1: declaration } of code.matchAll(/\b(?:var|for) +(.*)/g)) checkVariable(index, declaration);
  for (const { index, 0: head, 1: keyword, 2: name } of code.matchAll(/\b(func|signal)\b *(\w*)(\()?/g)) {
    checkName(index, name, SNAKE);
    if (!head.endsWith('(')) continue;
    const { items, rest } = listAt(code, index + head.length);
    for (const parameter of items) checkVariable(index, parameter);
    if (keyword === 'func' && needsTypes && !/^\s*->/.test(rest))
      report(index, `${name || 'func'} has no return type.`);
  }
  for (const { index, 1: name } of code.matchAll(/\b(?:class_name|class|enum) +(\w+)/g)) checkName(index, name, PASCAL);
  for (const { index, 0: head } of code.matchAll(/\benum\b[ \w]*\{/g)) {
    for (const member of listAt(code, index + head.length).items) checkName(index, member.split(/\W/)[0], CONSTANT);
  }
  // A constant always has the type of its value. One that holds a script is named as a class.
  for (const { index, 1: name, 2: rest } of code.matchAll(/\bconst +(\w+)(.*)/g)) {
    if (!(/=\s*(preload\(|[A-Z]\w*[a-z])/.test(rest) && PASCAL.pattern.test(name))) checkName(index, name, CONSTANT);
  }
  for (const { index, 0: text } of NEWER_THAN_4_3.flatMap((it) => [...code.matchAll(new RegExp(it, 'g'))])) {
    report(index, `${text} needs a Godot newer than 4.3.`);
  }

  for (const [index, line] of source.split(/\r?\n/).entries()) {
    if ([...line.replaceAll('\t', TAB)].length > MOST_COLUMNS)
      faults.push([index + 1, `Over ${MOST_COLUMNS} columns.`]);
    if (/^\t* /.test(line)) faults.push([index + 1, 'Indent with tabs.']);
    if (/\s$/.test(line)) faults.push([index + 1, 'Space ends the line.']);
  }
  return faults.sort(([a], [b]) => a - b).map(([line, sentence]) => `${line}: ${sentence}`);
}

function scriptsIn(root: string, folder = ''): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = folder + entry.name;
    if (!entry.isDirectory()) return path.endsWith('.gd') ? path : [];
    return /^(\..*|node_modules|dist|release|test-results)$/.test(entry.name) ? [] : scriptsIn(root, `${path}/`);
  });
}

/** Lints every script of the project. As in TypeScript, tests need no annotations. */
export function lintScripts(root: string): { files: string[]; faults: string[] } {
  const files = scriptsIn(root);
  const faultsOf = (file: string) =>
    lintScript(readFileSync(join(root, file), 'utf8'), { needsTypes: !file.startsWith('test/') });
  return { files, faults: files.flatMap((file) => faultsOf(file).map((fault) => `${file}:${fault}`)) };
}
