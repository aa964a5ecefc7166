/**
 * Serves the editor's page from the app's bundle, and stops it from navigating, using the network or gaining
 * permissions.
 */
import { app, protocol, session } from 'electron';
import { editorFile } from '../disk/editor-files.ts';

const SCHEME = 'flipbake';
const HOST = 'editor';
export const EDITOR_URL = `${SCHEME}://${HOST}/`;
const LOCAL_URL = new RegExp(`^(${SCHEME}|blob|devtools):`);

export function isEditorUrl(url: string): boolean {
  try {
    const parsed = new URL(url);
    return parsed.protocol === `${SCHEME}:` && parsed.host === HOST;
  } catch {
    return false;
  }
}

/** Must run before the app is ready. */
export function registerEditorScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
}

export function serveEditor(bundleFolder: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    if (!isEditorUrl(url)) return new Response('Not found', { status: 404 });
    const { status, headers, body } = await editorFile(bundleFolder, new URL(url).pathname.slice(1));
    return new Response(body, { status, headers });
  });
}

export function lockDown(): void {
  const isAllowed = (permission: string) => permission === 'clipboard-sanitized-write'; // to copy frames
  session.defaultSession.setPermissionRequestHandler((_contents, permission, decide) => decide(isAllowed(permission)));
  session.defaultSession.setPermissionCheckHandler((_contents, permission) => isAllowed(permission));
  // This blocks the network even if the content security policy is bypassed.
  session.defaultSession.webRequest.onBeforeRequest(({ url }, decide) => decide({ cancel: !LOCAL_URL.test(url) }));
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}
