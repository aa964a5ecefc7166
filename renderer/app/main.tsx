/** The page's entry point, and the only module of the editor's thread that does anything when it is imported. */

import '../../shared/host/zod-setup.ts';
import '@fontsource-variable/inter/wght.css';
import '../ui/theme.css';
import '../ui/controls.css';
import '../ui/panel.css';
import '../ui/popups.css';
import { createRoot } from 'react-dom/client';
import { isBlobPath } from '../../shared/bake/blob/read-blob.ts';
import { BRIDGE_NAME, type DesktopBridge } from '../../shared/host/bridge.ts';
import { passUserErrors } from '../../shared/host/worker-errors.ts';
import { isProjectPath } from '../../shared/project/paths.ts';
import { createBrowserHost } from '../core/host/browser-host.ts';
import { createDesktopHost } from '../core/host/desktop-host.ts';
import { host } from '../core/host/host.ts';
import { startCore } from '../core/start.ts';
import { openPaths } from '../features/import/index.ts';
import { watchIdleness } from '../ui/idle.ts';
import { attempt, reportStrayFaults } from '../ui/notices.ts';
import { connectEditor } from './connect.ts';
import { FEATURES } from './features.ts';
import { listenForShortcuts } from './keyboard.ts';
import { menuBar } from './menu-bar.ts';
import { connectNativeMenu } from './native-menu.ts';
import { App } from './shell/App.tsx';
import { startWorker } from './start-worker.ts';

const bridge = (globalThis as { [BRIDGE_NAME]?: DesktopBridge })[BRIDGE_NAME];
passUserErrors();
connectEditor(bridge ? createDesktopHost(bridge) : createBrowserHost(), startWorker);

// Canvases do not redraw when a font arrives, so it has to be there first.
const [startup] = await Promise.all([host.startup({}), document.fonts.load('12px "Inter Variable"')]);
reportStrayFaults();
startCore(startup.preferences);
watchIdleness(window);
listenForShortcuts();
connectNativeMenu();
const starting = FEATURES.map((feature) => feature.start?.());

const opening = attempt(() => openPaths(startup.open));
// Waiting for a project avoids a flash of the empty editor. Importing art may ask a question, so that cannot wait.
const importsArt = startup.open.some((path) => !isProjectPath(path) && !isBlobPath(path));
await Promise.all([...starting, importsArt || opening]);
createRoot(document.getElementById('root') as HTMLElement).render(<App features={FEATURES} menuBar={menuBar} />);

await opening;
for (const { ready } of FEATURES) if (ready) void attempt(ready);
