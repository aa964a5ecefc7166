import './commands.css';
import { actionsByHeading } from '../../core/actions/registry.ts';
import { setView } from '../../core/view/view.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { MOD_NAME, showShortcut } from '../../ui/keys.ts';

type Line = [label: string, keys: string[]];

const POINTER_HABITS: Line[] = [
  ['Pan', ['Space-drag', 'Middle-drag', 'Two fingers']],
  ['Zoom at the pointer', ['Wheel', 'Pinch']],
  ['Scroll the frames', ['Shift Wheel']],
  ['Select more', ['Shift-click', `${MOD_NAME}-click`]],
  ['Borrow from the next frame', ['Alt-drag an edge']],
  ['Invert Snap', [`${MOD_NAME}-drag an edge`]],
  ['Cancel a drag', ['Esc']],
];

function groups(): [title: string, lines: Line[]][] {
  const keyed = actionsByHeading().map(([title, actions]): [string, Line[]] => [
    title,
    actions.flatMap(({ label, keys = [] }): Line[] => (keys.length > 0 ? [[label, keys.map(showShortcut)]] : [])),
  ]);
  return [...keyed.filter(([, lines]) => lines.length > 0), ['Pointer', POINTER_HABITS]];
}

/** Made from the table of actions, so it cannot go out of date. */
export function ShortcutSheet() {
  const close = () => setView({ dialog: undefined });
  return (
    <Dialog title="Keyboard shortcuts" className="shortcut-sheet" onClose={close}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it */}
      <section className="shortcut-scroller" tabIndex={0} aria-label="Shortcuts by topic">
        <div className="shortcut-columns">
          {groups().map(([title, lines]) => (
            <div key={title}>
              <h3>{title}</h3>
              {lines.map(([label, keys]) => (
                <p key={label}>
                  <span className="spacer">{label}</span>
                  {keys.map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </p>
              ))}
            </div>
          ))}
        </div>
      </section>
      <div className="dialog-buttons">
        <Button onClick={close}>Close</Button>
      </div>
    </Dialog>
  );
}
