import { Plus, X } from 'lucide-react';
import { type CSSProperties, useEffect, useRef } from 'react';
import { removeMarker, renameMarker, setMarkerPayload } from '../../../shared/project/edits/markers.ts';
import type { Frame } from '../../../shared/project/schema.ts';
import { onFrames } from '../../core/document/animation-edits.ts';
import { edit, type Recipe, select, useEditor } from '../../core/document/editor.ts';
import { setView, useView } from '../../core/view/view.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { isTextField } from '../../ui/focus.ts';
import { parseValue, showValue } from '../../ui/number-text.ts';
import { Row } from '../../ui/panel-layout.tsx';
import { abandonNewMarker, addMarkerTo } from '../lanes/index.ts';
import { ChooseSoundButton, MarkerSound } from '../sounds/index.ts';
import { AddEffectButton, EffectRow } from './EffectRows.tsx';

export function MarkerRows({ frame }: { frame: Frame }) {
  const rows = useRef<HTMLDivElement>(null);
  const naming = useView((state) => state.namingMarker);
  const selected = useEditor((state) => state.selection.marker);
  useEffect(() => {
    if (naming !== undefined) rows.current?.querySelectorAll('.marker-row')[naming]?.querySelector('input')?.focus();
  }, [naming]);
  const change = (label: string, recipe: (draft: Frame) => ReturnType<Recipe>) =>
    edit(
      label,
      onFrames(([draft]) => recipe(draft), [frame.id]),
    );

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only notices that the focus has left its fields
    <div
      ref={rows}
      className="section-group"
      onBlur={({ currentTarget, relatedTarget }) =>
        !currentTarget.contains(relatedTarget) && setView({ namingMarker: undefined })
      }
    >
      <Row label="Markers">
        <Button look="quiet" className="add" onClick={() => addMarkerTo(frame.id)}>
          <Plus /> Add a marker
        </Button>
      </Row>
      {frame.markers.map(({ name, payload }, index) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: it only notices that one of its fields has the focus
        <div
          // biome-ignore lint/suspicious/noArrayIndexKey: a marker's only other identity is the name being typed
          key={index}
          className="row marker-row"
          data-selected={name === selected}
          style={{ '--name-length': name.length } as CSSProperties}
          onFocus={({ target }) => isTextField(target) && select({ marker: name })}
        >
          <span className="marker-diamond" />
          <Field
            label="Marker name"
            value={name}
            onCancel={index === naming ? abandonNewMarker : undefined}
            onCommit={(typed) =>
              change('rename marker', (draft) => {
                renameMarker(draft, index, typed);
                return name === selected ? { marker: draft.markers[index].name } : undefined;
              })
            }
          />
          <div className="row">
            <Field
              label={`Payload of ${name}`}
              placeholder="payload"
              value={payload === undefined ? '' : showValue(payload)}
              onCommit={(typed) =>
                change('change payload', (draft) =>
                  setMarkerPayload(draft, index, typed.trim() === '' ? undefined : parseValue(typed)),
                )
              }
            />
            <ChooseSoundButton frameId={frame.id} marker={frame.markers[index]} />
            <AddEffectButton frame={frame} index={index} />
            <IconButton
              icon={X}
              label={`Remove the marker ${name}`}
              onClick={() => change('remove marker', (draft) => removeMarker(draft, index))}
            />
          </div>
          <MarkerSound frameId={frame.id} marker={frame.markers[index]} />
          <EffectRow frame={frame} index={index} />
        </div>
      ))}
    </div>
  );
}
