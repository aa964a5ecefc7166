import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { documentName, useEditor } from '../../core/document/editor.ts';
import { useConnection } from '../../core/host/connection.ts';
import { Button } from '../../ui/Button.tsx';
import { Banner } from '../../ui/messages.tsx';
import { attempt } from '../../ui/notices.ts';
import { keepBoth, keepOwnVersion, loadChangedFile } from './other-version.ts';
import { ServerBanner } from './ServerBanner.tsx';

/** Shown while the project's file is out of reach, or differs from the version that the document was read from. */
export function FileBanner() {
  const trouble = useEditor((state) => state.trouble);
  const name = useEditor(documentName);
  if (useConnection((state) => state.isLost)) return <ServerBanner />;
  switch (trouble?.kind) {
    case 'changed':
      return (
        <Banner message={`${name} has changed on disk, and you have unsaved changes here.`}>
          <Button onClick={keepOwnVersion}>Keep mine</Button>
          <Button onClick={loadChangedFile}>Reload</Button>
          <Button onClick={() => attempt(keepBoth)}>Keep both</Button>
        </Banner>
      );
    case 'missing':
      return (
        <Banner message={`${name} has been moved or deleted. Your work is still here, and saving puts the file back.`}>
          <ActionButton action="file.save" />
          <ActionButton action="file.saveAs" />
        </Banner>
      );
    case 'broken':
      return (
        <Banner message={`${trouble.reason} Your work is still here.`}>
          <ActionButton action="file.saveAs" />
        </Banner>
      );
    default:
      return null;
  }
}
