/** Controls that choose among a few values. A change that is refused becomes a notice. */

import { ChevronDown } from 'lucide-react';
import { ToggleGroup } from 'radix-ui';
import type { KeyboardEvent, ReactNode } from 'react';
import { lastFocusCameFromPointer } from './focus.ts';
import { attempt } from './notices.ts';
import { Tip } from './Tip.tsx';

export interface Option<Value extends string> {
  value: Value;
  label: string;
  tip?: string;
  shortcut?: string;
}

interface ChoiceProps<Value extends string> {
  label: string;
  /** Undefined where several things are being edited, and they differ. */
  value: Value | undefined;
  options: readonly Option<Value>[];
  onChange(value: NoInfer<Value>): void;
}

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export function Segments<Value extends string>(props: ChoiceProps<Value> & { disabled?: boolean }) {
  const { label, value, options, disabled, onChange } = props;

  /** Radix only moves the focus. As with any radio buttons, the choice should go with it. */
  function chooseByArrow({ key, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent, from: number) {
    if (!(key in ARROW_STEPS) || altKey || ctrlKey || metaKey || shiftKey || lastFocusCameFromPointer()) return;
    const chosen = options[(from + ARROW_STEPS[key] + options.length) % options.length].value;
    if (chosen !== value) void attempt(() => onChange(chosen));
  }

  return (
    <ToggleGroup.Root
      disabled={disabled}
      className="segments"
      type="single"
      role="radiogroup"
      aria-label={label}
      value={value ?? ''}
      onValueChange={(chosen) => chosen && attempt(() => onChange(chosen as Value))}
    >
      {options.map((option, index) => {
        const item = (
          <ToggleGroup.Item key={option.value} value={option.value} onKeyDown={(event) => chooseByArrow(event, index)}>
            {option.label}
          </ToggleGroup.Item>
        );
        return option.tip ? (
          <Tip key={option.value} text={option.tip} shortcut={option.shortcut}>
            {item}
          </Tip>
        ) : (
          item
        );
      })}
    </ToggleGroup.Root>
  );
}

export function Select<Value extends string>({ label, value, options, onChange }: ChoiceProps<Value>) {
  const chosen = options.findIndex((option) => option.value === value);
  return (
    <span className="field">
      <select
        className="input"
        aria-label={label}
        value={chosen}
        onChange={(event) => attempt(() => onChange(options[Number(event.target.value)].value))}
      >
        {chosen < 0 && (
          <option value={-1} disabled>
            Mixed
          </option>
        )}
        {options.map((option, index) => (
          <option key={option.value} value={index}>
            {option.label}
          </option>
        ))}
      </select>
      <ChevronDown />
    </span>
  );
}

interface CheckProps {
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): unknown;
  children: ReactNode;
}

export function Check({ checked, disabled, onChange, children }: CheckProps) {
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => attempt(() => onChange(event.target.checked))}
      />
      <span className="clipped">{children}</span>
    </label>
  );
}

export function ColorWell({ label, value, onChange }: { label: string; value: string; onChange(color: string): void }) {
  return (
    <Tip text={label}>
      <input
        type="color"
        className="color-well"
        aria-label={label}
        value={value}
        onChange={(event) => attempt(() => onChange(event.target.value))}
      />
    </Tip>
  );
}
