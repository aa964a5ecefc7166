import { useState } from 'react';
import { useShallow } from 'zustand/shallow';
import { curveOf } from '../../../shared/project/easing.ts';
import { type AnimationOption, setAnimationOption } from '../../../shared/project/edits/animations.ts';
import { getById } from '../../../shared/project/queries.ts';
import type { Animation, Easing } from '../../../shared/project/schema.ts';
import { totalTicks } from '../../../shared/project/timing.ts';
import type { Fill, Order, Style } from '../../../shared/runtime/index.ts';
import { toMs } from '../../../shared/runtime/time/ticks.ts';
import { currentAnimation, currentEntry, edit, editor, type Recipe, useEditor } from '../../core/document/editor.ts';
import { TimeField } from '../../core/view/TimeField.tsx';
import { type Option, Segments, Select } from '../../ui/choices.tsx';
import { commonValue } from '../../ui/common-value.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { Row } from '../../ui/panel-layout.tsx';
import { FacingsRow } from '../facings/index.ts';
import { CurveEditor } from './CurveEditor.tsx';
import { FILL_LABELS } from './fills.ts';
import { RareRows } from './RareRows.tsx';
import { Section } from './Section.tsx';
import { ThenRows } from './ThenRows.tsx';

const STYLES: Option<Style>[] = [
  { value: 'loop', label: 'Loop', tip: 'Every cycle alike: 1 2 3 · 1 2 3' },
  { value: 'pingpong', label: 'Ping-pong', tip: 'There and back, turning frames once: 1 2 3 · 2 1 · 2 3' },
  { value: 'mirror', label: 'Mirror', tip: 'There and back, turning frames twice: 1 2 3 · 3 2 1' },
];

const ORDERS: Option<Order>[] = [
  { value: 'forward', label: 'Forward' },
  { value: 'reverse', label: 'Reverse' },
];

type Repetition = 'once' | 'forever' | 'count' | 'time';

const REPETITIONS: Option<Repetition>[] = [
  { value: 'once', label: 'Once', tip: 'Play once, and stop on the last frame' },
  { value: 'forever', label: 'Forever' },
  { value: 'count', label: 'Count', tip: 'Play a number of cycles' },
  { value: 'time', label: 'Time', tip: 'Play for a time, and stop wherever that falls' },
];

const FILLS = Object.entries(FILL_LABELS).map(([value, label]) => ({ value: value as Fill, label }));

function repetitionOf({ repeat, repeatFor }: Animation): Repetition {
  if (repeatFor !== undefined) return 'time';
  return repeat === 'forever' ? repeat : repeat === 1 ? 'once' : 'count';
}

type EasingName = Extract<Easing, string> | 'custom';

const EASINGS: Option<EasingName>[] = [
  { value: 'linear', label: 'None' },
  { value: 'ease-in', label: 'Ease in: start slowly' },
  { value: 'ease-out', label: 'Ease out: end slowly' },
  { value: 'ease-in-out', label: 'Ease in and out' },
  { value: 'ease', label: 'Ease: quick, then slow' },
  { value: 'custom', label: 'Custom curve' },
];

/** A recipe for every selected animation. */
function onAll(recipe: (animation: Animation) => void): Recipe {
  const { animationIds } = editor().selection;
  return (project) => {
    for (const id of animationIds) recipe(getById(project.animations, id));
  };
}

const editAll = (label: string, recipe: (animation: Animation) => void) => edit(label, onAll(recipe));

/** A custom curve starts as a copy of the easing that was in use. */
function setEasing(name: EasingName): void {
  editAll('change easing', (animation) =>
    setAnimationOption(animation, 'easing', name === 'custom' ? [...curveOf(animation.easing)] : name),
  );
}

const setter =
  <Name extends AnimationOption>(option: Name, label: string = option) =>
  (value: NonNullable<Animation[Name]>) =>
    editAll(`change ${label}`, (animation) => setAnimationOption(animation, option, value));

/** A count or a time starts as two cycles. */
function setRepetition(repetition: Repetition): void {
  editAll('change repeat', (animation) => {
    if (repetition === 'time')
      setAnimationOption(animation, 'repeatFor', toMs(2 * totalTicks(animation.frames)) || 1000);
    else setAnimationOption(animation, 'repeat', { once: 1, count: 2, forever: 'forever' as const }[repetition]);
  });
}

/** The options of the time model, for all selected animations at once. */
export function AnimationSection() {
  const { title, style, order, repetition, repeat, repeatFor, delay, gap, fill, easing, easingName } = useEditor(
    useShallow((state) => {
      const all = state.selection.animationIds.map((id) => getById(state.project.animations, id));
      const common = <Name extends AnimationOption>(option: Name) => commonValue(all, (animation) => animation[option]);
      return {
        title:
          all.length > 1
            ? `${all.length} animations`
            : `Animation · ${currentEntry(state)?.name ?? currentAnimation(state)?.name}`,
        repetition: commonValue(all, repetitionOf),
        style: common('style'),
        order: common('order'),
        repeat: common('repeat'),
        repeatFor: common('repeatFor'),
        delay: common('delay'),
        gap: common('gap'),
        fill: common('fill'),
        easing: currentAnimation(state)?.easing ?? 'linear',
        easingName: commonValue(all, ({ easing }): EasingName => (typeof easing === 'string' ? easing : 'custom')),
      };
    }),
  );

  // Stepping the count down to 1 means "once", but the count's field must stay while the artist is using it.
  const animationIds = useEditor((state) => state.selection.animationIds);
  const [counted, setCounted] = useState<string[]>();
  const shownRepetition = repetition === 'once' && counted === animationIds ? 'count' : repetition;

  return (
    <Section name="animation" title={title}>
      <FacingsRow />
      <Row label="Style">
        <Segments label="Style" value={style} options={STYLES} onChange={setter('style')} />
      </Row>
      <Row label="Order">
        <Segments label="Order" value={order} options={ORDERS} onChange={setter('order')} />
      </Row>
      <Row label="Repeat">
        <Segments
          label="Repeat"
          value={shownRepetition}
          options={REPETITIONS}
          onChange={(chosen) => {
            setCounted(undefined);
            setRepetition(chosen);
          }}
        />
      </Row>
      {shownRepetition === 'count' && (
        <Row label="Cycles">
          <NumberField
            label="Cycles"
            value={repeat === 'forever' ? undefined : repeat}
            min={1}
            whole
            onChange={(cycles) => {
              setCounted(animationIds);
              setter('repeat')(cycles);
            }}
          />
        </Row>
      )}
      {repetition === 'time' && (
        <Row label="Play for">
          <TimeField label="Play for" value={repeatFor} onChange={setter('repeatFor', 'repeat')} />
        </Row>
      )}
      <ThenRows />
      <RareRows
        label="Delay, gap, easing and fill"
        isInUse={delay !== 0 || gap !== 0 || easingName !== 'linear' || fill !== 'both'}
      >
        <Row label="Delay">
          <TimeField label="Delay" value={delay} onChange={setter('delay')} />
          <span className="muted">Gap</span>
          <TimeField label="Gap" value={gap} onChange={setter('gap')} />
        </Row>
        <Row label="Easing">
          <Select label="Easing" value={easingName} options={EASINGS} onChange={setEasing} />
        </Row>
        {easing !== 'linear' && (
          <CurveEditor
            curve={curveOf(easing)}
            recipeFor={(curve) => onAll((animation) => setAnimationOption(animation, 'easing', curve))}
          />
        )}
        <Row label="Fill">
          <Select label="Fill" value={fill} options={FILLS} onChange={setter('fill')} />
        </Row>
      </RareRows>
    </Section>
  );
}
