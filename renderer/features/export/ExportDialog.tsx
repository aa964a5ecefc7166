import './export.css';
import { FolderOpen } from 'lucide-react';
import { MAX_IMAGE_SIDE } from '../../../shared/base/limits.ts';
import { plural } from '../../../shared/base/wording.ts';
import { defaultExportFolder, MAX_EXPORT_SCALE } from '../../../shared/export/formats.ts';
import { EXPORT_KIND_IDS, EXPORT_KINDS } from '../../../shared/host/export-kinds.ts';
import { ENGINE_IDS, RUNTIMES } from '../../../shared/host/runtimes.ts';
import { entryName } from '../../../shared/project/queries.ts';
import type { Facing } from '../../../shared/runtime/index.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { useEditor } from '../../core/document/editor.ts';
import { useFileChoice } from '../../core/host/file-choice.ts';
import { usePreferences } from '../../core/view/preferences.ts';
import { Button } from '../../ui/Button.tsx';
import { ColorWell, Segments, Select } from '../../ui/choices.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Field } from '../../ui/Field.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { attempt } from '../../ui/notices.ts';
import { parseNumber } from '../../ui/number-text.ts';
import { Row } from '../../ui/panel-layout.tsx';
import { ExportResult } from './ExportResult.tsx';
import {
  chooseFolder,
  closeExport,
  exportableSets,
  exportedFiles,
  resolve,
  setChoices,
  setSubject,
  useExport,
  writePrepared,
} from './exporting.ts';

const KIND_OPTIONS = EXPORT_KIND_IDS.map((value) => ({ value, label: EXPORT_KINDS[value].label }));
const BACKGROUNDS = [
  { value: 'none', label: 'None' },
  { value: 'color', label: 'Colour' },
] as const;
const REPEATS = [
  { value: 'own', label: 'As in the game' },
  { value: 'forever', label: 'Forever' },
] as const;

export function ExportDialog() {
  const kind = usePreferences((state) => state.export.kind);
  // The browser host's folder chooser is a dialog too, and takes this one's place.
  if (useFileChoice((state) => state.choice)) return null;
  return (
    <Dialog title="Export" className="export" onClose={closeExport}>
      <div className="export-choices">
        <Row label="Format">
          <Select label="Format" value={kind} options={KIND_OPTIONS} onChange={(kind) => setChoices({ kind })} />
        </Row>
        <p className="hint">{EXPORT_KINDS[kind].description}</p>
        <RuntimeOffer kind={kind} />
        <SubjectRows isWholeSet={kind === 'runtime'} />
        <FormatRows />
      </div>
      <ExportResult />
      <Footer />
    </Dialog>
  );
}

/** Leads from an engine's formats to its runtime, which loses nothing. */
function RuntimeOffer({ kind }: { kind: string }) {
  const id = ENGINE_IDS.find((it) => RUNTIMES[it].engine?.formats.some((format) => format === kind));
  return id && <ActionButton action={`game.${id}`}>Keep everything, with the {RUNTIMES[id].noun}…</ActionButton>;
}

interface OneOrNoneProps<Value extends string> {
  label: string;
  /** The label of the option that chooses nothing. */
  none: string;
  value: Value | undefined;
  options: { value: Value; label: string }[];
  onChange(value: Value | undefined): void;
}

function OneOrNone<Value extends string>({ label, none, value, options, onChange }: OneOrNoneProps<Value>) {
  if (options.length === 0) return null;
  return (
    <Row label={label}>
      <Select<Value | ''>
        label={label}
        value={value ?? ''}
        options={[{ value: '', label: none }, ...options]}
        onChange={(chosen) => onChange(chosen || undefined)}
      />
    </Row>
  );
}

const named = (items: { id: string; name: string }[]) => items.map(({ id, name }) => ({ value: id, label: name }));

/** Stands for all sets or all skins, among their ids. */
const ALL = '(all)';

function SubjectRows({ isWholeSet }: { isWholeSet: boolean }) {
  const project = useEditor((state) => state.project);
  const subject = useExport((state) => state.subject);
  const { set, skin, entry, facing, facings, allSets, allSkins, mayTakeAllSkins } = resolve(subject);
  const sets = named(exportableSets());
  if (!isWholeSet && sets.length > 1) sets.push({ value: ALL, label: 'All sets' });
  const skins = allSets ? [] : named(set.skins);
  if (mayTakeAllSkins) skins.push({ value: ALL, label: 'All skins' });
  const entries = allSets ? [] : set.entries.map((it) => ({ value: it.id, label: entryName(project, it) }));
  return (
    <>
      <Row label="Set">
        <Select
          label="Set"
          value={allSets ? ALL : set.id}
          options={sets}
          onChange={(setId) => setSubject(setId === ALL ? { allSets: true } : { setId, allSets: false })}
        />
      </Row>
      <OneOrNone
        label="Skin"
        none="No skin"
        value={allSkins ? ALL : skin?.id}
        options={skins}
        onChange={(skinId) => setSubject({ skinId, allSkins: skinId === ALL })}
      />
      {!isWholeSet && (
        <>
          <OneOrNone
            label="Animation"
            none="All animations"
            value={entry?.id}
            options={entries}
            onChange={(entryId) => setSubject({ entryId })}
          />
          <OneOrNone<Facing>
            label="Facing"
            none="All facings"
            value={facing}
            options={facings.map((value) => ({ value, label: value }))}
            onChange={(facing) => setSubject({ facing })}
          />
        </>
      )}
    </>
  );
}

function FormatRows() {
  const { kind, scale, hasBackground, background, columns, loop } = usePreferences((state) => state.export);
  const { options } = EXPORT_KINDS[kind];
  const typeColumns = (text: string) =>
    setChoices({ columns: text.trim() ? parseNumber(text, { min: 1, max: MAX_IMAGE_SIDE, whole: true }) : null });
  return (
    <>
      {options.includes('scale') && (
        <Row label="Scale">
          <NumberField
            label="Scale"
            value={scale}
            units={['×', 'x']}
            min={1}
            max={MAX_EXPORT_SCALE}
            whole
            onChange={(scale) => setChoices({ scale })}
          />
        </Row>
      )}
      {options.includes('background') && (
        <Row label="Background">
          <Segments
            label="Background"
            value={hasBackground ? 'color' : 'none'}
            options={BACKGROUNDS}
            onChange={(chosen) => setChoices({ hasBackground: chosen === 'color' })}
          />
          <ColorWell
            label="Background colour"
            value={background}
            onChange={(background) => setChoices({ background, hasBackground: true })}
          />
        </Row>
      )}
      {options.includes('loop') && (
        <Row label="Repeat">
          <Segments
            label="Repeat"
            value={loop ? 'forever' : 'own'}
            options={REPEATS}
            onChange={(chosen) => setChoices({ loop: chosen === 'forever' })}
          />
        </Row>
      )}
      {options.includes('columns') && (
        <Row label="Columns">
          <Field label="Columns" value={String(columns ?? '')} placeholder="One row" onCommit={typeColumns} />
        </Row>
      )}
    </>
  );
}

function Footer() {
  const kind = usePreferences((state) => state.export.kind);
  const isSaved = useEditor((state) => state.path !== null);
  const { folders, prepared, problem, refusal, isPreparing, isWriting } = useExport();
  const folder = folders[kind] ?? (isSaved ? `${defaultExportFolder(kind)}, beside the project` : undefined);
  const inTheWay = refusal && 'inTheWay' in refusal ? refusal.inTheWay : undefined;
  const canKeep = inTheWay && prepared && inTheWay.length < exportedFiles(prepared).length;
  const disabled = isWriting || (problem !== undefined && !isPreparing);
  const write = (answer?: 'keep' | 'replace') => () => attempt(() => writePrepared(answer));
  return (
    <div className="export-footer">
      {refusal && 'message' in refusal && (
        <p className="problem" role="alert">
          {refusal.message}
        </p>
      )}
      {inTheWay && (
        <div className="in-the-way" role="alert">
          <div>
            <p className="problem">The export would write over {plural(inTheWay.length, 'file')}:</p>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it */}
            <ul tabIndex={0}>
              {inTheWay.map(({ name, reason }) => (
                <li key={name}>
                  <bdi>{name}</bdi> <span className="muted">{reason}</span>
                </li>
              ))}
            </ul>
          </div>
          {canKeep && (
            <Button disabled={disabled} onClick={write('keep')}>
              Keep, and export the rest
            </Button>
          )}
          <Button look="danger" disabled={disabled} onClick={write('replace')}>
            Replace and export
          </Button>
        </div>
      )}
      <div className="dialog-buttons">
        <Button className="shrinks" title={folder} onClick={() => attempt(chooseFolder)}>
          <FolderOpen /> <span className="clipped">{folder ? `Into ${folder}` : 'Choose a folder…'}</span>
        </Button>
        <span className="spacer" />
        <Button onClick={closeExport}>Cancel</Button>
        <Button look="primary" disabled={disabled} onClick={write()}>
          {isWriting ? 'Exporting…' : folder ? 'Export' : 'Export…'}
        </Button>
      </div>
    </div>
  );
}
