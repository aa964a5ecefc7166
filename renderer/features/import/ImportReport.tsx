import { CircleAlert, Info } from 'lucide-react';
import { plural } from '../../../shared/base/wording.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useImportNotes } from './import-art.ts';

const close = () => useImportNotes.setState({ notes: [] });

/** Lists what an import refused, and what it dropped or changed. */
export function ImportReport() {
  const notes = useImportNotes((state) => state.notes);
  if (notes.length === 0) return null;
  const problems = notes.filter(({ isProblem }) => isProblem);
  return (
    <Dialog
      title={problems.length > 0 ? `${plural(problems.length, 'file')} could not be imported` : 'Imported, with notes'}
      className="import-report"
      onClose={close}
    >
      <ul>
        {[...problems, ...notes.filter(({ isProblem }) => !isProblem)].map(({ file, text, isProblem }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the list never changes, and two folders may give the same note
          <li key={index}>
            {isProblem ? <CircleAlert className="problem" /> : <Info className="muted" />}
            <span>
              {!isProblem && <strong>{file}: </strong>}
              {text}
            </span>
          </li>
        ))}
      </ul>
      <div className="dialog-buttons">
        <Button look="primary" onClick={close}>
          OK
        </Button>
      </div>
    </Dialog>
  );
}
