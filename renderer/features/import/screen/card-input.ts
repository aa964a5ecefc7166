/** Selects and moves the cards, by pointer and by keyboard. */

import type { KeyboardEvent, PointerEvent } from 'react';
import { rangeOf, toggled } from '../../../core/document/selection.ts';
import { followDrag } from '../../../ui/drag.ts';
import { shortcutOf } from '../../../ui/keys.ts';
import { correctAnimations, moveToSet } from '../corrections.ts';
import { animationsIn, changeDraft, importDraft, selectedAnimations } from '../draft.ts';

const cardElements = () => [...document.querySelectorAll<HTMLElement>('.import-card')];

/** With Shift it selects from the first selected card, and with Ctrl or Cmd it adds or removes one. */
export function selectCard(key: string, { shift = false, mod = false } = {}): void {
  const draft = importDraft();
  if (!draft) return;
  const order = animationsIn(draft.plan).map((each) => each.key);
  const selected = shift ? rangeOf(order, draft.selected[0], key) : mod ? toggled(draft.selected, key) : [key];
  if (selected.length > 0) changeDraft({ selected, refusal: undefined });
}

/** A click selects, and a drag takes the selected cards to another set. */
export function pressCard(event: PointerEvent<HTMLElement>, key: string): void {
  if (event.button !== 0) return;
  const card = event.currentTarget;
  let target: HTMLElement | undefined;
  function aimAt(set: HTMLElement | undefined): void {
    target?.removeAttribute('data-drop');
    target = set?.contains(card) ? undefined : set;
    target?.setAttribute('data-drop', '');
  }
  followDrag(event.nativeEvent, card, {
    cursor: 'grabbing',
    click: (keys) => selectCard(key, keys),
    start: () => importDraft()?.selected.includes(key) || selectCard(key),
    move: ({ clientX, clientY }) =>
      aimAt(document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-set]') ?? undefined),
    drop() {
      const draft = importDraft();
      if (draft && target) moveToSet(selectedAnimations(draft), target.dataset.set);
    },
    finish: () => aimAt(undefined),
  });
}

export function startRenaming(): void {
  document.querySelector<HTMLElement>('.import-details input[aria-label="Animation name"]')?.focus();
}

/** The nearest card on the next line down or up, which may be another set's, but not that of a set alongside. */
function cardOnNextLine(from: HTMLElement, by: 1 | -1): HTMLElement | undefined {
  const { left, top } = from.getBoundingClientRect();
  const own = from.closest<HTMLElement>('.import-set');
  const isAlongside = (set: HTMLElement | null) => set !== own && set?.offsetTop === own?.offsetTop;
  const [nearest] = cardElements()
    .filter((card) => !isAlongside(card.closest('.import-set')))
    .map((card) => ({ card, place: card.getBoundingClientRect() }))
    .filter(({ place }) => by * (place.top - top) > 1)
    .sort((a, b) => by * (a.place.top - b.place.top) || Math.abs(a.place.left - left) - Math.abs(b.place.left - left));
  return nearest?.card;
}

function cardReachedBy(key: string, from: HTMLElement): HTMLElement | undefined {
  const cards = cardElements();
  if (key === 'ArrowLeft' || key === 'ArrowRight') return cards[cards.indexOf(from) + (key === 'ArrowLeft' ? -1 : 1)];
  if (key === 'ArrowUp' || key === 'ArrowDown') return cardOnNextLine(from, key === 'ArrowUp' ? -1 : 1);
  return key === 'Home' ? cards[0] : key === 'End' ? cards.at(-1) : undefined;
}

export function onCardKey(event: KeyboardEvent<HTMLElement>): void {
  const draft = importDraft();
  if (!draft) return;
  const shortcut = shortcutOf(event.nativeEvent);
  const reached = cardReachedBy(event.key, event.currentTarget);
  if (reached?.dataset.key) {
    selectCard(reached.dataset.key, { shift: event.shiftKey });
    reached.focus();
  } else if (['Space', 'Delete', 'Backspace'].includes(shortcut)) {
    const animations = selectedAnimations(draft);
    correctAnimations(animations, { isLeftOut: shortcut !== 'Space' || !animations.every((each) => each.isLeftOut) });
  } else if (shortcut === 'Mod+A') {
    const others = animationsIn(draft.plan).filter(({ key }) => key !== draft.selected.at(-1));
    changeDraft({ selected: [...others.map(({ key }) => key), ...draft.selected.slice(-1)] });
  } else if (shortcut === 'F2') startRenaming();
  else return;
  event.preventDefault();
}
