import { Plus, X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { removeMarker, renameMarker, setMarkerPayload } from '../../../shared/project/edits/markers.ts';
import type { Frame } from '../../../shared/project/schema.ts';
import { onFrames } from '../../core/document/animation-edits.ts';
import { edit } from '../../core/document/editor.ts';
import { setView, useView } from '../../core/view/view.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { parseValue, showValue } from '../../ui/number-text.ts';
import { Row } from '../../ui/panel-layout.tsx';
import { abandonNewMarker, addMarkerTo } from '../lanes/index.ts';

export function MarkerRows({ frame }: { frame: Frame }) {
  const rows = useRef<HTMLDivElement>(null);
  const naming = useView((state) => state.namingMarker);
  useEffect(() => {
    if (naming !== undefined) rows.current?.children[naming]?.querySelector('input')?.focus();
  }, [naming]);
  const change = (label: string, recipe: (draft: Frame) => void) =>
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
      {frame.markers.map(({ name, payload }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a marker's only other identity is the name being typed
        <Row key={index} label={index === 0 ? 'Markers' : ''}>
          <Field
            label="Marker name"
            value={name}
            onCancel={index === naming ? abandonNewMarker : undefined}
            onCommit={(typed) => change('rename marker', (draft) => renameMarker(draft, index, typed))}
          />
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
          <IconButton
            icon={X}
            label={`Remove the marker ${name}`}
            onClick={() => change('remove marker', (draft) => removeMarker(draft, index))}
          />
        </Row>
      ))}
      <Row label={frame.markers.length === 0 ? 'Markers' : ''}>
        <Button look="quiet" className="add" onClick={() => addMarkerTo(frame.id)}>
          <Plus /> Add a marker
        </Button>
      </Row>
    </div>
  );
}
