import type { Point } from '../../../../shared/base/geometry.ts';
import { basename } from '../../../../shared/base/path.ts';
import { plural } from '../../../../shared/base/wording.ts';
import type { PlannedSource } from '../../../../shared/import/plan/plan.ts';
import { pixels } from '../../../core/worker/client.ts';
import { Check, ColorWell, Segments } from '../../../ui/choices.tsx';
import { commonValue } from '../../../ui/common-value.ts';
import { Row } from '../../../ui/panel-layout.tsx';
import { LAYER_READINGS } from '../../sheet/index.ts';
import { correctFiles, correctSources } from '../corrections.ts';
import type { Pictures } from './pictures.ts';
import { SheetPicture } from './SheetPicture.tsx';
import { isSheet, SlicingRows } from './SlicingRows.tsx';

const NUMBERED = [
  { value: 'frames', label: 'Frames', tip: 'The numbered files are the frames of one animation' },
  { value: 'sheets', label: 'Sheets', tip: 'Each numbered file is a sheet of its own' },
] as const;

/** How the selected files are read. A correction holds for all of them, and the first is the one on show. */
export function FileDetails({ sources, pictures }: { sources: PlannedSource[]; pictures: Pictures }) {
  const [first] = sources;
  const { link, files, size } = first;
  const sheets = sources.filter(isSheet);
  const numbered = sources.flatMap(({ firstNumbered }) => firstNumbered ?? []);
  const fromUnity = sources.flatMap(({ slicedByMeta }) => slicedByMeta ?? []);
  const layered = sources.filter(({ link }) => link.layersAs);
  const setKeyColor = (color: string) =>
    correctSources(sources, ({ link }) => ({ key: { color, tolerance: link.key?.tolerance ?? 0 } }));
  const keyColorAt = async (point: Point) => setKeyColor(await pixels.colorAt(link, point));

  return (
    <section>
      <h3 title={link.path}>
        <span className="clipped">{sources.length > 1 ? plural(sources.length, 'file') : basename(link.path)}</span>
        {sources.length === 1 && (
          <span className="muted">{files.length > 1 ? `and ${files.length - 1} more` : size.join(' × ')}</span>
        )}
      </h3>
      <SheetPicture source={first} pictures={pictures} onPick={link.key && keyColorAt} />
      {numbered.length > 0 && (
        <Row label="Files are">
          <Segments
            label="The numbered files are"
            value={commonValue(sources, ({ link }) => (link.sequence.length > 0 ? 'frames' : 'sheets'))}
            options={NUMBERED}
            onChange={(chosen) => correctFiles(numbered, { numbered: chosen })}
          />
        </Row>
      )}
      {layered.length > 0 && (
        <Row label="Layers">
          <Segments
            label="What the layers make"
            value={commonValue(layered, ({ link }) => link.layersAs)}
            options={LAYER_READINGS}
            onChange={(layersAs) => correctSources(layered, () => ({ layersAs, slicing: undefined }))}
          />
        </Row>
      )}
      {fromUnity.length > 0 && (
        <Row label="">
          <Check
            checked={sources.every(({ link, slicedByMeta }) => link.path !== slicedByMeta)}
            onChange={(isOn) => correctFiles(fromUnity, { ignoresMeta: !isOn, slicing: undefined })}
          >
            Slice as Unity does
          </Check>
        </Row>
      )}
      {sheets.length > 0 && <SlicingRows sheets={sheets} />}
      <Row label="">
        <Check
          checked={sources.every(({ link }) => link.key)}
          onChange={(isOn) => (isOn ? keyColorAt({ x: 0, y: 0 }) : correctSources(sources, () => ({ key: null })))}
        >
          Transparent colour
        </Check>
        {link.key && <ColorWell label="The colour to make transparent" value={link.key.color} onChange={setKeyColor} />}
      </Row>
    </section>
  );
}
