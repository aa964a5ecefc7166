import { ChevronDown, CircleAlert, Info } from 'lucide-react';
import { basename, dirname } from '../../../../shared/base/path.ts';
import { Button } from '../../../ui/Button.tsx';
import { ButtonMenu } from '../../../ui/Menu.tsx';
import type { MenuEntry } from '../../../ui/menu-entries.ts';
import { correctFiles } from '../corrections.ts';
import type { ImportDraft } from '../draft.ts';

function passedOverMenu(paths: string[]): MenuEntry[] {
  const entry = (label: string, files: string[]) => ({
    id: files.join(),
    label,
    run: () => correctFiles(files, { isLeftOut: false }),
  });
  const each = paths.map((path) => entry(`${basename(dirname(path))}/${basename(path)}`, [path]));
  return paths.length > 1 ? [entry('All of it', paths), '-', ...each] : each;
}

/** What could not be imported, and then what else the artist should know, with a line for each file. */
export function Notes({ draft }: { draft: ImportDraft }) {
  const { plan } = draft;
  const notes = [...plan.notes, ...draft.notes].sort((a, b) => Number(b.isProblem) - Number(a.isProblem));
  if (notes.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
    <ul className="import-notes" aria-label="Problems and notes" tabIndex={0}>
      {[...new Set(notes.map(({ file }) => file))].map((file) => {
        const own = notes.filter((note) => note.file === file);
        return (
          <li key={file}>
            {own[0].isProblem ? (
              <CircleAlert className="problem" role="img" aria-label="Not imported" />
            ) : (
              <Info className="muted" />
            )}
            <p>
              {!own[0].text.includes(file) && <strong>{file}: </strong>}
              {[...new Set(own.map(({ text }) => text))].join(' ')}
            </p>
          </li>
        );
      })}
      {plan.passedOver.length > 0 && (
        <li>
          <ButtonMenu entries={() => passedOverMenu(plan.passedOver)}>
            <Button>
              Bring in what was left out <ChevronDown />
            </Button>
          </ButtonMenu>
        </li>
      )}
    </ul>
  );
}
