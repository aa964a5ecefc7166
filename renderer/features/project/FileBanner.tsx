import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { documentName, useEditor } from '../../core/document/editor.ts';
import { Button } from '../../ui/Button.tsx';
import { keepOwnVersion, loadChangedFile } from './watch-project.ts';

/** Shown while the project's file differs from the version that the document was read from. */
export function FileBanner() {
  const trouble = useEditor((state) => state.trouble);
  const name = useEditor(documentName);
  if (!trouble) return null;
  return (
    <div className="source-banner" role="alert">
      {trouble.kind === 'changed' && (
        <>
          <p>{name} has changed on disk, and you have unsaved changes here.</p>
          <Button onClick={keepOwnVersion}>Keep mine</Button>
          <Button onClick={loadChangedFile}>Reload</Button>
        </>
      )}
      {trouble.kind === 'missing' && (
        <>
          <p>{name} has been moved or deleted. Your work is still here, and saving puts the file back.</p>
          <ActionButton action="file.save" />
        </>
      )}
      {trouble.kind === 'broken' && <p>{trouble.reason} Your work is still here, as it was before that change.</p>}
      <ActionButton action="file.saveAs" />
    </div>
  );
}
