import './shell.css';
import { Tooltip } from 'radix-ui';
import { type ComponentType, createElement, Fragment, memo, useEffect, useState } from 'react';
import type { MenuLayout } from '../../core/actions/menus.tsx';
import { isEmptyProject, useEditor } from '../../core/document/editor.ts';
import type { Feature } from '../../core/feature.ts';
import { FileChooser } from '../../core/host/FileChooser.tsx';
import { currentMode, type ModeDefinition, modeNamed } from '../../core/modes/modes.ts';
import { useView } from '../../core/view/view.ts';
import { Guard } from '../../ui/Guard.tsx';
import { QuestionDialog } from '../../ui/QuestionDialog.tsx';
import { StatusBar } from './StatusBar.tsx';
import { TopBar } from './TopBar.tsx';

const ModeView = memo(function ModeView({ mode: { View, viewName } }: { mode: ModeDefinition }) {
  return (
    <Guard name={viewName}>
      <View />
    </Guard>
  );
});

/** Edit stays mounted under the project's other modes, so that it comes back at once and as it was left. */
function ProjectViews({ mode }: { mode: ModeDefinition }) {
  return (
    <div className="views">
      <div inert={mode.name !== 'edit'}>
        <ModeView mode={modeNamed('edit')} />
      </div>
      {mode.name !== 'edit' && <ModeView key={mode.name} mode={mode} />}
    </div>
  );
}

const renderAll = (components: (ComponentType | undefined)[]) =>
  createElement(Fragment, null, ...components.map((component) => component && createElement(component)));

interface AppProps {
  features: readonly Feature[];
  menuBar: () => MenuLayout;
}

/** The window's frame, which places whatever the features declare. */
export function App({ features, menuBar }: AppProps) {
  const isEmpty = useEditor(isEmptyProject);
  // The workspace is large, so it gets a task of its own. A deferred render would start over as each sheet loads.
  const [showsWorkspace, setShowsWorkspace] = useState(!isEmpty);
  useEffect(() => {
    const timer = setTimeout(setShowsWorkspace, 0, !isEmpty);
    return () => clearTimeout(timer);
  }, [isEmpty]);
  const mode = useView(currentMode);
  const dialog = useView((state) => state.dialog);
  return (
    <Tooltip.Provider delayDuration={500}>
      <div className="app">
        <Guard name="The top bar" shape="bar">
          <TopBar menuBar={menuBar} />
        </Guard>
        <main>
          {!mode.showsProject ? (
            <ModeView key={mode.name} mode={mode} />
          ) : isEmpty ? (
            <Guard name="The start page">{renderAll(features.map(({ EmptyView }) => EmptyView))}</Guard>
          ) : (
            showsWorkspace && <ProjectViews mode={mode} />
          )}
        </main>
        <Guard name="The status bar" shape="bar">
          <StatusBar banners={renderAll(features.map(({ Banner }) => Banner))}>
            {renderAll(features.map(({ StatusItem }) => StatusItem))}
          </StatusBar>
        </Guard>
      </div>
      {features
        .flatMap(({ overlays = [] }) => overlays)
        .map((Overlay, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the list never changes
          <Guard key={index} name="A dialog" shape="popup">
            <Overlay />
          </Guard>
        ))}
      <Guard name="A dialog" shape="popup" key={dialog}>
        {dialog && renderAll(features.map(({ dialogs }) => dialogs?.[dialog]))}
      </Guard>
      <QuestionDialog />
      <FileChooser />
    </Tooltip.Provider>
  );
}
