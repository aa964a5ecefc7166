import './settings.css';
import { type FormEvent, useState } from 'react';
import { checkedOutput, setOutput } from '../../../shared/project/edits/output.ts';
import { edit, editor } from '../../core/document/editor.ts';
import { setView } from '../../core/view/view.ts';
import { Button } from '../../ui/Button.tsx';
import { Check } from '../../ui/choices.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { explain } from '../../ui/notices.ts';

const close = () => setView({ dialog: undefined });

function problemWith(output: string): string | undefined {
  try {
    checkedOutput(output);
    return undefined;
  } catch (error) {
    return explain(error);
  }
}

/** Sets where and when the whole project bakes. Applying it is one undo step. */
export function SettingsDialog() {
  const [output, setOutputText] = useState(editor().project.output);
  const [types, setTypes] = useState(editor().project.types);
  const [csharp, setCsharp] = useState(editor().project.csharp);
  const [bakeOnSave, setBakeOnSave] = useState(editor().project.bakeOnSave);
  // The folder is checked only if it is changed here. One written into the file by hand is left as it is.
  const isRetyped = output !== editor().project.output;
  const problem = isRetyped ? problemWith(output) : undefined;

  function apply(event: FormEvent) {
    event.preventDefault();
    edit('change project settings', (project) => {
      if (isRetyped) setOutput(project, output);
      Object.assign(project, { types, csharp, bakeOnSave });
    });
    close();
  }

  return (
    <Dialog title="Project settings" onClose={close}>
      <form className="project-settings" onSubmit={apply}>
        <div>
          <label className="row">
            Bake into
            <input
              className="input"
              aria-invalid={problem !== undefined}
              aria-describedby="output-help"
              spellCheck={false}
              value={output}
              onChange={(event) => setOutputText(event.target.value)}
            />
          </label>
          <p id="output-help" className={problem ? 'problem' : 'muted'} role="status">
            {problem ?? 'A folder inside the project’s own. It is made if it is not there.'}
          </p>
        </div>
        <div>
          <Check checked={bakeOnSave} onChange={setBakeOnSave}>
            Bake on save
          </Check>
          <p className="muted">Every save bakes too, so that a game always has your latest work.</p>
        </div>
        <div>
          <Check checked={types} onChange={setTypes}>
            Write TypeScript names
          </Check>
          <p className="muted">A .ts file beside each blob, so that a mistyped name is caught.</p>
        </div>
        <div>
          <Check checked={csharp} onChange={setCsharp}>
            Write C# names
          </Check>
          <p className="muted">A .cs file beside each blob, for Unity and MonoGame.</p>
        </div>
        <div className="dialog-buttons">
          <Button onClick={close}>Cancel</Button>
          <Button type="submit" look="primary" disabled={problem !== undefined}>
            Apply
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
