import './shell.css';
import { Tooltip } from 'radix-ui';
import { ImportReport } from '../files/ImportReport.tsx';
import { FileChooser } from '../host/FileChooser.tsx';
import { ReviewDialog } from '../revisions/ReviewDialog.tsx';
import { useEditor } from '../state/editor.ts';
import { useView } from '../state/view.ts';
import { RetimeDialog } from '../timeline/RetimeDialog.tsx';
import { CommandPalette } from './CommandPalette.tsx';
import { DropTarget } from './DropTarget.tsx';
import { Notices, QuestionDialog } from './messages.tsx';
import { ShortcutSheet } from './ShortcutSheet.tsx';
import { StatusBar } from './StatusBar.tsx';
import { TopBar } from './TopBar.tsx';
import { Welcome } from './Welcome.tsx';
import { Workspace } from './Workspace.tsx';

export function App() {
  const isEmpty = useEditor(({ project }) => project.sources.length + project.animations.length === 0);
  const hasFrames = useEditor((state) => state.selection.frameIds.length > 0);
  const dialog = useView((state) => state.dialog);
  return (
    <Tooltip.Provider delayDuration={500}>
      <div className="app">
        <TopBar />
        <main>{isEmpty ? <Welcome /> : <Workspace />}</main>
        <StatusBar />
      </div>
      <DropTarget />
      <Notices />
      {dialog === 'commands' && <CommandPalette />}
      {dialog === 'shortcuts' && <ShortcutSheet />}
      {dialog === 'retime' && hasFrames && <RetimeDialog />}
      <ImportReport />
      <ReviewDialog />
      <QuestionDialog />
      <FileChooser />
    </Tooltip.Provider>
  );
}
