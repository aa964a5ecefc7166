import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { findById } from '../../../shared/project/queries.ts';
import { game, useKeysDown } from './game.ts';
import type { Setup } from './playtest-state.ts';

const ARROW_ICONS = { Up: ArrowUp, Left: ArrowLeft, Down: ArrowDown, Right: ArrowRight };

/** The game's keys, drawn over the scene. They light up when pressed, and can be held with the pointer. */
export function KeyCaps({ setup: { controls, entries } }: { setup: Setup }) {
  const arrows = Object.entries(ARROW_ICONS).filter(([key]) => controls.isTopDown || key === 'Left' || key === 'Right');
  const jumpKey = controls.jump?.keys[0];
  return (
    <div className="key-caps">
      <div className="arrow-caps" data-ways={arrows.length}>
        {arrows.map(([key, Icon]) => (
          <KeyCap key={key} name={key} label={`Steer ${key.toLowerCase()}`}>
            <kbd className="cap">
              <Icon />
            </kbd>
          </KeyCap>
        ))}
      </div>
      <div className="action-caps">
        {jumpKey && (
          <KeyCap name={jumpKey}>
            <kbd className="cap">{jumpKey}</kbd> <span>jump</span>
          </KeyCap>
        )}
        {controls.keys.map(({ key, entry, hold }) => {
          const name = findById(entries, entry)?.name ?? '';
          const action = hold ? name.replace(/^(.*) intro$/, 'hold $1') : name;
          return (
            <KeyCap key={key} name={key}>
              <kbd className="cap">{key}</kbd> <span className="clipped">{action}</span>
            </KeyCap>
          );
        })}
      </div>
    </div>
  );
}

function KeyCap({ name, label, children }: { name: string; label?: string; children: ReactNode }) {
  const isDown = useKeysDown(({ keys }) => keys.includes(name));
  const isWaiting = useKeysDown(({ waiting }) => waiting === name);
  // A cap releases only its own press, and not the same key held on the keyboard.
  const isHeldHere = useRef(false);
  const [press, release] = [true, false].map((isHeld) => () => {
    if (isHeld !== isHeldHere.current) game.setKey(name, isHeld);
    isHeldHere.current = isHeld;
  });
  const works = ({ key }: { key: string }) => key === ' ' || key === 'Enter';
  return (
    <button
      type="button"
      className="key-cap"
      aria-label={label}
      aria-pressed={isDown}
      data-waiting={isWaiting}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        press();
      }}
      onLostPointerCapture={release}
      onKeyDown={(event) => works(event) && press()}
      onKeyUp={(event) => works(event) && release()}
      onBlur={release}
    >
      {children}
      {isWaiting && <em>waiting</em>}
    </button>
  );
}
