import './zod-setup.ts';
import '@fontsource-variable/inter/wght.css';
import './ui/theme.css';
import './ui/controls.css';
import './ui/panel.css';
import './ui/popups.css';
import { createRoot } from 'react-dom/client';
import { listenForShortcuts } from './actions/keyboard.ts';
import { connectNativeMenu } from './actions/native-menu.ts';
import { openPaths, reportDocument } from './files/project-files.ts';
import { refreshRecent } from './files/recent.ts';
import { host } from './host/host.ts';
import { playhead } from './playback/playhead.ts';
import { keepSourcesCompared } from './revisions/reviews.ts';
import { watchArt } from './revisions/watch-art.ts';
import { App } from './shell/App.tsx';
import { resetHandCuttingWithItsDraft } from './slicing/by-hand.ts';
import { tieSlicingToItsSheet } from './slicing/slicing.ts';
import { keepArtLoaded } from './state/art.ts';
import { attempt } from './state/notices.ts';
import { adoptPreferences } from './state/preferences.ts';
import { followTheme } from './ui/theme.ts';

// Canvases do not redraw when a font arrives, so it has to be there first.
const [startup] = await Promise.all([host.startup({}), document.fonts.load('12px "Inter Variable"')]);
adoptPreferences(startup.preferences);
followTheme();
keepArtLoaded();
keepSourcesCompared();
void watchArt();
tieSlicingToItsSheet();
resetHandCuttingWithItsDraft();
playhead.followEditor();
listenForShortcuts();
connectNativeMenu();
reportDocument();

await Promise.all([attempt(refreshRecent), attempt(() => openPaths(startup.open))]);
createRoot(document.getElementById('root') as HTMLElement).render(<App />);
