import { toBase64 } from '@exodus/bytes/base64.js';
import type { BakedFile } from '../bake/bake.ts';
import { GENERATED_MARK, literal } from '../bake/names-module.ts';
import { RUNTIME_FILES } from './export-kinds.ts';

const dataUrl = (bytes: Uint8Array, type: string) => `"data:${type};base64,${toBase64(bytes)}"`;

/** The script with which a page that is opened from a disk gets the runtime's `module`, and these blobs and pages. */
export function offlineScript(module: Uint8Array, files: readonly BakedFile[]): BakedFile {
  const copies = files.map(
    ({ name, bytes }) => `    [${literal(name)}, ${dataUrl(bytes, 'application/octet-stream')}],`,
  );
  const script = `${GENERATED_MARK}
// A page opened from a disk may neither import nor fetch the files beside it, so this gives it copies of them.
if (location.protocol === 'file:') {
  const imports = { './${RUNTIME_FILES.module}': ${dataUrl(module, 'text/javascript')} };
  const copies = new Map([
${copies.join('\n')}
  ]);
  const importMap = Object.assign(document.createElement('script'), { type: 'importmap' });
  importMap.textContent = JSON.stringify({ imports });
  document.currentScript.after(importMap);
  const nameIn = (url) => decodeURIComponent(String(url).split('/').pop());
  const fetchFile = fetch;
  globalThis.fetch = (url, options) => fetchFile(copies.get(nameIn(url)) ?? url, options);
}
`;
  return { name: 'offline.js', bytes: new TextEncoder().encode(script) };
}
