import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { basename } from '../../../shared/base/path.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { documentName, isEmptyProject, useEditor } from '../../core/document/editor.ts';
import { useViewer } from './viewer-state.ts';

export function BlobBar({ menu, help }: { menu: ReactNode; help: ReactNode }) {
  const path = useViewer((state) => state.blob?.path ?? '');
  const wayBack = useEditor((state) => (isEmptyProject(state) ? 'Close' : `Back to ${documentName(state)}`));
  return (
    <header className="top-bar">
      <div className="top-bar-side">
        {menu}
        <h1 className="clipped" title={path}>
          {basename(path)}
        </h1>
      </div>
      <p className="read-only-mark">
        <Lock /> Read-only
      </p>
      <div className="top-bar-side">
        {help}
        <ActionButton action="blob.close" look="primary" className="way-back" shortcut="Escape">
          <span className="clipped">{wayBack}</span>
        </ActionButton>
      </div>
    </header>
  );
}
