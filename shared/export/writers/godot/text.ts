/** Godot 4's text format, which resources and scenes share. */

import type { Point } from '../../../base/geometry.ts';
import { NORMAL_MAP } from '../../../image/map-pixels.ts';
import type { Sheet } from '../common/sheet.ts';

/** Properties by name, each as Godot's text. */
export type Fields = Record<string, string>;

/** Godot's strings cannot hold a null or half a surrogate pair. It misreads an escape of any character past ASCII. */
export function string(text: string): string {
  const escaped = text
    .replace(/[\0\p{Surrogate}]/gu, '\ufffd')
    .replace(/["\\]/g, '\\$&')
    .replace(/[^\n\t -\u{10ffff}]/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `"${escaped}"`;
}

export const stringName = (text: string) => `&${string(text)}`;

/** Nine digits are enough for the 32-bit floats of Godot's geometry. */
const rounded = (value: number) => Number(value.toPrecision(9));

export const float = (value: number) => String(rounded(value)).replace(/^-?\d+$/, '$&.0');

/** A value that is made of numbers, such as `Rect2(0, 0, 8, 8)`. */
export const numbers = (type: string, values: number[]) => `${type}(${values.map(rounded).join(', ')})`;

export const vector = ({ x, y }: Point) => numbers('Vector2', [x, y]);

/** A payload or a box's value. A whole number becomes an `int`. */
export function variant(value: string | number | boolean): string {
  if (typeof value === 'string') return string(value);
  return typeof value === 'number' && !Number.isSafeInteger(value) && Number.isInteger(value)
    ? value.toExponential()
    : String(value);
}

export const array = (items: string[]) => `[${items.join(', ')}]`;

export const dictionary = (entries: [key: string, value: string][]) =>
  entries.length > 0 ? `{\n${entries.map(([key, value]) => `${string(key)}: ${value}`).join(',\n')}\n}` : '{}';

/** A heading, such as `node name="Hero"`, and its properties. */
export function section(heading: string, fields: Fields): string {
  const lines = Object.entries(fields).map(([key, value]) => `${/^[\w/]+$/.test(key) ? key : string(key)} = ${value}`);
  return [`[${heading}]`, ...lines].join('\n');
}

/** Collects the resources of a file. Each method returns the text that refers to what it added. */
export class Resources {
  private readonly links: string[] = [];
  private readonly sections: string[] = [];
  private readonly counts = new Map<string, number>();

  /** Godot resolves a relative path from the linking file's own folder. */
  link(type: string, path: string): string {
    const id = `"${this.links.length + 1}"`;
    this.links.push(`[ext_resource type="${type}" path=${string(path)} id=${id}]`);
    return `ExtResource(${id})`;
  }

  add(type: string, fields: Fields): string {
    this.counts.set(type, (this.counts.get(type) ?? 0) + 1);
    const id = `"${type}_${this.counts.get(type)}"`;
    this.sections.push(section(`sub_resource type="${type}" id=${id}`, fields));
    return `SubResource(${id})`;
  }

  /** The texture of each page, with its normal map if it has one. */
  addPages(pages: Sheet['pages']): string[] {
    const colors = pages.map(({ name }) => this.link('Texture2D', name));
    return colors.map((diffuse_texture, page) => {
      const normals = pages[page].maps.get(NORMAL_MAP);
      if (!normals) return diffuse_texture;
      return this.add('CanvasTexture', { diffuse_texture, normal_texture: this.link('Texture2D', normals) });
    });
  }

  /** The whole file: its heading, the resources, and then `body`. */
  file(heading: string, body: string[]): string {
    const steps = this.links.length + this.sections.length + 1;
    const parts = [`[${heading} load_steps=${steps} format=3]`, this.links.join('\n'), ...this.sections, ...body];
    return `${parts.join('\n\n')}\n`;
  }
}
