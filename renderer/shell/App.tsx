import './shell.css';
import { Tooltip } from 'radix-ui';
import { type ReactNode, useDeferredValue } from 'react';
import { AtlasView } from '../atlas/AtlasView.tsx';
import { ExportDialog } from '../export/ExportDialog.tsx';
import { CombineFacingsDialog, MapFacingsDialog } from '../facings/FacingDialogs.tsx';
import { FileBanner } from '../files/FileBanner.tsx';
import { ImportReport } from '../files/ImportReport.tsx';
import { RecoveryDialog } from '../files/RecoveryDialog.tsx';
import { SettingsDialog } from '../files/SettingsDialog.tsx';
import { FileChooser } from '../host/FileChooser.tsx';
import { PlaytestView } from '../playtest/PlaytestView.tsx';
import { ReviewDialog } from '../revisions/ReviewDialog.tsx';
import { useEditor } from '../state/editor.ts';
import { type ProjectMode, useView } from '../state/view.ts';
import { RetimeDialog } from '../timeline/RetimeDialog.tsx';
import { Guard } from '../ui/Guard.tsx';
import { BlobView } from '../viewer/BlobView.tsx';
import { CommandPalette } from './CommandPalette.tsx';
import { DropTarget } from './DropTarget.tsx';
import { Notices, QuestionDialog } from './messages.tsx';
import { isEmptyProject } from './modes.ts';
import { ShortcutSheet } from './ShortcutSheet.tsx';
import { StatusBar } from './StatusBar.tsx';
import { TopBar } from './TopBar.tsx';
import { Welcome } from './Welcome.tsx';
import { Workspace } from './Workspace.tsx';

const OTHER_VIEWS: Record<Exclude<ProjectMode, 'edit'>, ReactNode> = {
  playtest: (
    <Guard name="The play-test" key="playtest">
      <PlaytestView />
    </Guard>
  ),
  atlas: (
    <Guard name="The atlas view" key="atlas">
      <AtlasView />
    </Guard>
  ),
};
const WORKSPACE = (
  <Guard name="The workspace">
    <Workspace />
  </Guard>
);

/** The workspace stays under another mode's view, so that it comes back at once and as it was left. */
function Views({ mode }: { mode: ProjectMode }) {
  return (
    <div className="views">
      <div inert={mode !== 'edit'}>{WORKSPACE}</div>
      {mode !== 'edit' && OTHER_VIEWS[mode]}
    </div>
  );
}

export function App() {
  const isEmptyNow = useEditor(isEmptyProject);
  // The workspace is large, so it is rendered in the background.
  const isEmpty = useDeferredValue(isEmptyNow) || isEmptyNow;
  const hasFrames = useEditor((state) => state.selection.frameIds.length > 0);
  const mode = useView((state) => state.mode);
  const dialog = useView((state) => state.dialog);
  return (
    <Tooltip.Provider delayDuration={500}>
      <div className="app">
        <Guard name="The top bar" shape="bar">
          <TopBar />
        </Guard>
        <FileBanner />
        <main>
          {mode === 'blob' ? (
            <Guard name="The blob’s view" key="blob">
              <BlobView />
            </Guard>
          ) : isEmpty ? (
            <Guard name="The start page" key="welcome">
              <Welcome />
            </Guard>
          ) : (
            <Views mode={mode} />
          )}
        </main>
        <Guard name="The status bar" shape="bar">
          <StatusBar />
        </Guard>
      </div>
      <DropTarget />
      <Notices />
      <Guard name="A dialog" shape="popup" key={dialog}>
        {dialog === 'mapFacings' && <MapFacingsDialog />}
        {dialog === 'combineFacings' && <CombineFacingsDialog />}
        {dialog === 'commands' && <CommandPalette />}
        {dialog === 'shortcuts' && <ShortcutSheet />}
        {dialog === 'retime' && hasFrames && <RetimeDialog />}
        {dialog === 'export' && <ExportDialog />}
        {dialog === 'settings' && <SettingsDialog />}
      </Guard>
      <Guard name="A dialog" shape="popup">
        <ImportReport />
        <ReviewDialog />
        <RecoveryDialog />
      </Guard>
      <QuestionDialog />
      <FileChooser />
    </Tooltip.Provider>
  );
}
