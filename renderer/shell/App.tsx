import './shell.css';
import { Tooltip } from 'radix-ui';
import { FileChooser } from '../host/FileChooser.tsx';
import { useEditor } from '../state/editor.ts';
import { DropTarget } from './DropTarget.tsx';
import { Notices, QuestionDialog } from './messages.tsx';
import { StatusBar } from './StatusBar.tsx';
import { TopBar } from './TopBar.tsx';
import { Welcome } from './Welcome.tsx';
import { Workspace } from './Workspace.tsx';

export function App() {
  const isEmpty = useEditor(({ project }) => project.sources.length + project.animations.length === 0);
  return (
    <Tooltip.Provider delayDuration={500}>
      <div className="app">
        <TopBar />
        <main>{isEmpty ? <Welcome /> : <Workspace />}</main>
        <StatusBar />
      </div>
      <DropTarget />
      <Notices />
      <QuestionDialog />
      <FileChooser />
    </Tooltip.Provider>
  );
}
