import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { BRIDGE_NAME, CHANNELS, type DesktopBridge, type DesktopRequestName } from '../../shared/host/bridge.ts';

const request = (name: DesktopRequestName) => (input: unknown) => ipcRenderer.invoke(CHANNELS.request, name, input);

const bridge: DesktopBridge = {
  requests: {
    startup: request('startup'),
    savePreferences: request('savePreferences'),
    recentProjects: request('recentProjects'),
    readProject: request('readProject'),
    saveProject: request('saveProject'),
    projectVersion: request('projectVersion'),
    writeJournal: request('writeJournal'),
    dropJournal: request('dropJournal'),
    abandonedJournals: request('abandonedJournals'),
    readJournal: request('readJournal'),
    discardJournal: request('discardJournal'),
    closeProject: request('closeProject'),
    unreadArt: request('unreadArt'),
    allowArt: request('allowArt'),
    readArt: request('readArt'),
    readBlob: request('readBlob'),
    surveyArt: request('surveyArt'),
    findArt: request('findArt'),
    findSiblings: request('findSiblings'),
    stampArt: request('stampArt'),
    writeBake: request('writeBake'),
    writeExport: request('writeExport'),
    starterPageName: request('starterPageName'),
    findGames: request('findGames'),
    setUpGame: request('setUpGame'),
    readRuntime: request('readRuntime'),
    copySample: request('copySample'),
    pickFiles: request('pickFiles'),
    pickSavePath: request('pickSavePath'),
    setMenus: request('setMenus'),
    setDocument: request('setDocument'),
    closeWindow: request('closeWindow'),
    nextHandedFiles: request('nextHandedFiles'),
    showInFolder: request('showInFolder'),
    editText: request('editText'),
  },

  // The path is read here, from the file itself, so the page cannot claim that some other file was dropped.
  async pathOfDropped(file) {
    const path = webUtils ? webUtils.getPathForFile(file) : legacyPathOf(file);
    return path ? ipcRenderer.invoke(CHANNELS.dropped, path) : null;
  },

  onCommand(listener) {
    ipcRenderer.on(CHANNELS.command, (_event, command: string) => listener(command));
  },
};

/** Before Electron 29 there is no `webUtils`, and a file knows its own path. */
function legacyPathOf(file: File): string | undefined {
  return file instanceof File ? (file as File & { path?: string }).path : undefined;
}

contextBridge.exposeInMainWorld(BRIDGE_NAME, bridge);
