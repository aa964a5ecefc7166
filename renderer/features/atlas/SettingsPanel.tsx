import { ChevronDown, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { atlasOf, settingsOf } from '../../../shared/project/atlases.ts';
import type { BakeSettings } from '../../../shared/project/schema.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { Dropdown } from '../../core/actions/menus.tsx';
import { currentSet, currentSkin, useEditor } from '../../core/document/editor.ts';
import { Panel } from '../../core/view/Panel.tsx';
import { IconButton } from '../../ui/Button.tsx';
import { Check } from '../../ui/choices.tsx';
import { Field } from '../../ui/Field.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { PanelHeader } from '../../ui/panel-layout.tsx';
import { AtlasChoice } from './AtlasChoice.tsx';
import { changeSetting, formatScales, parseScales, SETTINGS } from './settings.ts';

type NameOf<Value> = {
  [Name in keyof BakeSettings]: BakeSettings[Name] extends Value ? Name : never;
}[keyof BakeSettings];

export function SettingsPanel() {
  const [set, skin] = [useEditor(currentSet), useEditor(currentSkin)];
  const atlases = useEditor(({ project }) => project.atlases);
  const bake = set && settingsOf({ atlases }, { set, skin });
  const atlas = set && atlasOf({ atlases }, { set, skin });
  return (
    <Panel name="settings" label="Bake settings">
      <PanelHeader title="Bake settings">
        <ActionButton action="file.settings">Project…</ActionButton>
      </PanelHeader>
      {bake ? (
        <div className="bake-settings">
          <div>
            <Amount bake={bake} name="scale" units={['×', 'x', '%']} step={0.05} usual={[0.25, 0.5, 1, 2, 4]} />
            <Switch bake={bake} name="trim" />
          </div>
          <div>
            <AtlasChoice atlas={atlas} />
            <Amount bake={bake} name="pageLimit" step={64} usual={[256, 512, 1024, 2048, 4096, 8192]} />
            <Switch bake={bake} name="powerOfTwo" />
            <Switch bake={bake} name="webp" />
            {!atlas && <Switch bake={bake} name="embed" />}
          </div>
          <div>
            <Amount bake={bake} name="padding" usual={[0, 1, 2, 4, 8]} />
            <Amount bake={bake} name="extrusion" usual={[0, 1, 2, 4, 8]} />
            <Switch
              bake={bake}
              name="bleed"
              needless={
                bake.premultiply ? 'Premultiplied pages have no dark fringes, so they need no bleed.' : undefined
              }
            />
            <Switch bake={bake} name="premultiply" />
          </div>
          <HdSettings bake={bake} />
        </div>
      ) : (
        <p className="hint">Each set has its own settings.</p>
      )}
    </Panel>
  );
}

/** These start folded while they are at their defaults. */
function HdSettings({ bake }: { bake: BakeSettings }) {
  const [isOpened, setIsOpened] = useState<boolean>();
  const isInUse = bake.extraScales.length > 0 || bake.multipleOfFour || bake.alphaThreshold > 0;
  // Once shown, they stay, so that they do not vanish when the last one goes back to its default.
  const [hasBeenUsed, setHasBeenUsed] = useState(false);
  if (isInUse && !hasBeenUsed) setHasBeenUsed(true);
  const isOpen = isOpened ?? hasBeenUsed;
  return (
    <div>
      <button type="button" className="rare-rows" aria-expanded={isOpen} onClick={() => setIsOpened(!isOpen)}>
        For HD art {isOpen ? <ChevronDown /> : <ChevronRight />}
      </button>
      {isOpen && (
        <div className="hd-settings" ref={isOpened ? reveal : undefined}>
          <Setting name="extraScales">
            <span className="spacer">{SETTINGS.extraScales.label}</span>
            <Field
              label={SETTINGS.extraScales.label}
              value={formatScales(bake.extraScales)}
              placeholder="none"
              onCommit={(text) => changeSetting('extraScales', parseScales(text))}
            />
          </Setting>
          <Amount bake={bake} name="alphaThreshold" units={['']} usual={[0, 2, 4, 8, 16]} />
          <Switch bake={bake} name="multipleOfFour" />
        </div>
      )}
    </div>
  );
}

const reveal = (element: HTMLElement | null) => void element?.scrollIntoView({ block: 'nearest' });

function Setting({
  name,
  help = SETTINGS[name].help,
  children,
}: {
  name: keyof BakeSettings;
  help?: string;
  children: ReactNode;
}) {
  return (
    <fieldset className="bake-setting" aria-describedby={`help-${name}`}>
      <div className="row">{children}</div>
      <p id={`help-${name}`} className="muted">
        {help}
      </p>
    </fieldset>
  );
}

interface AmountProps {
  bake: BakeSettings;
  name: NameOf<number>;
  units?: string[];
  step?: number;
  /** The values that its menu offers. */
  usual: number[];
}

function Amount({ bake, name, units = [' px'], step, usual }: AmountProps) {
  const { label } = SETTINGS[name];
  const change = (value: number) => changeSetting(name, value);
  const menu = () =>
    usual.map((value) => ({
      id: String(value),
      label: value + units[0],
      checked: value === bake[name],
      run: () => change(value),
    }));
  return (
    <Setting name={name}>
      <span className="spacer">{label}</span>
      <NumberField label={label} value={bake[name]} units={units} step={step} onChange={change} />
      <Dropdown layout={menu}>
        <IconButton icon={ChevronDown} label={`Usual values: ${label.toLowerCase()}`} />
      </Dropdown>
    </Setting>
  );
}

/** `needless` explains why the setting has no effect at present, and disables it. */
function Switch({ bake, name, needless }: { bake: BakeSettings; name: NameOf<boolean>; needless?: string }) {
  return (
    <Setting name={name} help={needless}>
      <Check checked={bake[name]} disabled={needless !== undefined} onChange={(isOn) => changeSetting(name, isOn)}>
        {SETTINGS[name].label}
      </Check>
    </Setting>
  );
}
