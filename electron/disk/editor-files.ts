/** Serves the built editor, for the desktop app's own scheme and for the loopback server alike. */
import { readFile } from 'node:fs/promises';
import { extname, join } from '../../shared/base/path.ts';

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'", // the WebP decoder is WebAssembly; this allows no eval of JavaScript
  "style-src 'self'",
  "img-src 'self' blob:", // the export dialog shows the files that it is about to write
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const SECURITY_HEADERS = {
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Cache-Control': 'no-store',
};

export interface EditorFile {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array<ArrayBuffer> | string;
}

/** The bundle's files have plain names, so any other path, such as one with `..` or an escape, is not found. */
const BUNDLED_PATH = /^(assets\/)?\w[\w.-]*$/;

/** `urlPath` is relative to the editor's address; empty for its page. */
export async function editorFile(bundleFolder: string, urlPath: string): Promise<EditorFile> {
  const name = urlPath || 'index.html';
  const type = CONTENT_TYPES[extname(name)];
  const body = type && BUNDLED_PATH.test(name) ? await readFile(join(bundleFolder, name)).catch(() => null) : null;
  if (!body) return { status: 404, headers: SECURITY_HEADERS, body: 'Not found' };
  return { status: 200, headers: { ...SECURITY_HEADERS, 'Content-Type': type }, body };
}
