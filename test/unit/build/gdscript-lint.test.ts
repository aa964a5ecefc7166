import { expect, test } from 'vitest';
import { lintScript, lintScripts } from '../../../build/gdscript-lint.ts';
import { tempFolder } from '../../support/folders.ts';

test.each([
  ['var speed = 1', '1: speed has no type.'],
  ['@export var speed', '1: speed has no type.'],
  ['for item in items:\n\tpass', '1: item has no type.'],
  ['func run(\n\t\tfrom := Vector2(1, 2),\n\t\tto = 3,\n) -> void:', '1: to has no type.'],
  ['signal hit(power)', '1: power has no type.'],
  ['\nstatic func run():', '2: run has no return type.'],
  ['items.map(func(item: int): return item)', '1: func has no return type.'],
  ['var topSpeed := 1', '1: topSpeed should be snake_case.'],
  ['func Run() -> void:', '1: Run should be snake_case.'],
  ['signal wasHit', '1: wasHit should be snake_case.'],
  ['class_name my_node', '1: my_node should be PascalCase.'],
  ['const Limit = 3', '1: Limit should be CONSTANT_CASE.'],
  ['enum Mode {\n\tIDLE,\n\tmanual = 2,\n}', '1: manual should be CONSTANT_CASE.'],
  ['var ids: Dictionary[String, int]', '1: Dictionary[ needs a Godot newer than 4.3.'],
  ['@abstract', '1: @abstract needs a Godot newer than 4.3.'],
  ['if true:\n    pass', '2: Indent with tabs.'],
  ['pass ', '1: Space ends the line.'],
  [`\t#${'-'.repeat(96)}`, '1: Over 100 columns.'],
])('refuses %j', (source, fault) => {
  expect(lintScript(source)).toEqual([fault]);
});

test('accepts typed code, and reads neither text nor comments as code', () => {
  const source = [
    'class_name FlipbakeSprite2D',
    'signal finished',
    'enum Mode { IDLE, MANUAL = 2 }',
    'const Clock := preload("clock.gd")',
    'const MOST = 3 # var untyped, for example',
    'var _text := "var x # \\" func y()"',
    'func run(list: Array[int] = [1, 2], _to := Vector2(1, 2)) -> void:',
    '\tfor item: int in list.map(func(it: int) -> int: return it):',
    `\t\t#${'-'.repeat(91)}`,
  ];
  expect(lintScript(source.join('\n'))).toEqual([]);
});

test('finds every script, and asks no types of tests', () => {
  const script = 'var Speed\n';
  const root = tempFolder({ 'examples/a.gd': script, 'test/b.gd': script, 'node_modules/c.gd': script });
  expect(lintScripts(root).faults).toEqual([
    'examples/a.gd:1: Speed should be snake_case.',
    'examples/a.gd:1: Speed has no type.',
    'test/b.gd:1: Speed should be snake_case.',
  ]);
});
