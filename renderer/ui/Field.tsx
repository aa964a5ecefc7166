import { Popover } from 'radix-ui';
import { type KeyboardEvent, useEffect, useEffectEvent, useId, useLayoutEffect, useRef, useState } from 'react';
import { explain, notify } from './notices.ts';
import { useTyping } from './typing.ts';

/** How the artist left a field. */
export type FieldExit = 'enter' | 'escape' | 'blur' | 'next' | 'previous';

export interface FieldProps {
  label: string;
  /** Undefined where several things are being edited, and they differ. */
  value: string | undefined;
  /** Takes the text, or throws a `UserError` with the reason why not. */
  onCommit(text: string): void;
  /** Called with 1 or -1 for the up and down arrows; with 10 or -10 while Shift is held. `typed` is the text to step from, if there is any. */
  onStep?(steps: number, typed?: string): void;
  /** Also commits on each keystroke. Errors are shown only for the final text. */
  live?: boolean;
  /** Marks a field in a panel whose value is not in the document, so that the journal ignores what is typed in it. */
  transient?: boolean;
  /** Makes it a pop-up editor, which takes the focus when it appears and reports how it was left, including by Tab. */
  onExit?(how: FieldExit): void;
  /** Called on Tab once something has been typed. If it returns true, the focus stays in the field. */
  onTabOn?(by: 1 | -1): boolean;
  /** Called after Escape. */
  onCancel?(): void;
  prefix?: string;
  placeholder?: string;
  disabled?: boolean;
}

const REFUSAL_SHOWN_MS = 5000;

/**
 * A text field for a value. Enter or leaving commits, and Escape cancels both typing and the arrows' steps. If
 * the text is refused, the old value returns.
 */
export function Field(props: FieldProps) {
  const { label, value, onCommit, onStep, live, onExit, onTabOn, onCancel, prefix, placeholder, disabled } = props;
  const input = useRef<HTMLInputElement>(null);
  const after = useRef<HTMLSpanElement>(null);
  // Typed text keeps the `onCommit` that it began with, even if the selection changes before it is committed.
  const typed = useRef<{ text: string; commit: FieldProps['onCommit']; before?: string }>(undefined);
  // The arrows apply at once, so Escape needs the way back.
  const stepped = useRef<{ before?: string; takeBacks: (() => boolean)[] }>(undefined);
  const hasBeenTypedIn = useRef(false);
  const [text, setText] = useState<string>();
  const [refusal, setRefusal] = useState<{ reason: string }>();
  const refusalId = useId();
  const popsUp = onExit !== undefined;

  function discard() {
    const before = typed.current?.before;
    if (live && before !== undefined) onCommit(before);
    typed.current = undefined;
    setText(undefined);
  }

  function commit(refuse = (reason: string) => setRefusal({ reason })): boolean {
    const pending = typed.current;
    stepped.current = undefined;
    try {
      if (pending) (live ? onCommit : pending.commit)(pending.text);
      typed.current = undefined;
      setText(undefined);
      return true;
    } catch (error) {
      refuse(explain(error));
      discard();
      return false;
    }
  }

  function type(newText: string) {
    typed.current = { commit: onCommit, before: value, ...typed.current, text: newText };
    hasBeenTypedIn.current = true;
    setText(newText);
    setRefusal(undefined);
    try {
      if (live) onCommit(newText);
    } catch {
      // Text that is only half typed is not an error yet.
    }
  }

  function step(steps: number) {
    const pending = typed.current;
    stepped.current ??= { before: pending ? pending.before : value, takeBacks: [] };
    typed.current = undefined;
    setText(undefined);
    try {
      const work = () => onStep?.(steps, pending?.text);
      const { tentatively } = useTyping.getState();
      if (tentatively) stepped.current.takeBacks.unshift(tentatively(work));
      else work();
    } catch (error) {
      setRefusal({ reason: explain(error) });
    }
  }

  /** A value that is not in the document has no history, so its old text is committed again. */
  function takeStepsBack() {
    const { before, takeBacks = [] } = stepped.current ?? {};
    stepped.current = undefined;
    const wasInHistory = takeBacks.map((takeBack) => takeBack()).includes(true);
    if (!wasInHistory && before !== undefined && (live || before !== value)) onCommit(before);
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, shiftKey } = event;
    if (event.nativeEvent.isComposing) return;
    if (key === 'Escape') {
      discard();
      takeStepsBack();
      setRefusal(undefined);
      leave('escape');
      onCancel?.();
    } else if (key === 'Enter') {
      if (commit()) leave('enter');
    } else if (key === 'Tab' && onExit) {
      event.preventDefault();
      if (commit()) onExit(shiftKey ? 'previous' : 'next');
    } else if (key === 'Tab' && onTabOn && hasBeenTypedIn.current) {
      if (!commit() || onTabOn(shiftKey ? -1 : 1)) event.preventDefault();
    } else if ((key === 'ArrowUp' || key === 'ArrowDown') && onStep) {
      event.preventDefault();
      step((key === 'ArrowUp' ? 1 : -1) * (shiftKey ? 10 : 1));
    }
  }

  /** A pop-up editor disappears on blur, so its refusal is shown as a notice. */
  function onBlur() {
    hasBeenTypedIn.current = false;
    commit(onExit && ((reason) => notify(reason, 'error')));
    onExit?.('blur');
  }

  /** The focus goes to just after the field: shortcuts work again, and Tab carries on from there. */
  function leave(how: FieldExit) {
    if (onExit) onExit(how);
    else after.current?.focus();
  }

  const commitFromOutside = useEffectEvent(commit);
  useEffect(() => {
    const element = input.current;
    const onCommitEvent = (event: Event) => commitFromOutside() || event.preventDefault();
    element?.addEventListener('commit', onCommitEvent);
    return () => element?.removeEventListener('commit', onCommitEvent);
  }, []);

  const isForDocument = !live && !props.transient;
  useEffect(() => {
    const pending = typed.current;
    if (text === undefined || !pending || !isForDocument || !input.current?.closest('[data-panel]')) return undefined;
    useTyping.setState({ commit: () => pending.commit(text) });
    return () => useTyping.setState({ commit: undefined });
  }, [text, isForDocument]);

  useLayoutEffect(() => {
    if (popsUp) input.current?.focus();
  }, [popsUp]);

  // When the field shows its value and not typed text, select it all so that the next keystroke replaces it.
  useLayoutEffect(() => {
    if (text === undefined && document.activeElement === input.current) input.current?.select();
  });

  useEffect(() => {
    if (!refusal) return undefined;
    const clear = () => setRefusal(undefined);
    const timer = setTimeout(clear, REFUSAL_SHOWN_MS);
    addEventListener('pointerdown', clear, true);
    return () => {
      clearTimeout(timer);
      removeEventListener('pointerdown', clear, true);
    };
  }, [refusal]);

  // A field with a prefix has no room for the word.
  const mixed = prefix ? '–' : 'Mixed';
  return (
    <div className="field">
      {prefix && <span className="field-prefix">{prefix}</span>}
      <input
        ref={input}
        className="input"
        aria-label={label}
        aria-invalid={refusal !== undefined}
        aria-describedby={refusal && refusalId}
        autoComplete="off"
        spellCheck={false}
        disabled={disabled}
        placeholder={value === undefined && !disabled ? mixed : placeholder}
        value={text ?? value ?? ''}
        onChange={(event) => type(event.target.value)}
        onFocus={(event) => event.target.select()}
        onBlur={onBlur}
        data-settled={text === undefined && !live}
        onKeyDown={onKeyDown}
      />
      <span ref={after} className="after-field" tabIndex={-1} />
      {refusal && <Refusal id={refusalId} reason={refusal.reason} />}
    </div>
  );
}

/** The reason shown under a field. It is mounted only when needed, because a drag renders fields on every move. */
function Refusal({ id, reason }: { id: string; reason: string }) {
  return (
    <Popover.Root open>
      <Popover.Anchor className="field-anchor" />
      <Popover.Portal>
        <Popover.Content
          id={id}
          className="popup refusal"
          role="alert"
          align="start"
          sideOffset={4}
          collisionPadding={8}
          onOpenAutoFocus={(event) => event.preventDefault()}
          onCloseAutoFocus={(event) => event.preventDefault()}
        >
          {reason}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
