import './atlas.css';
import { Guard } from '../../ui/Guard.tsx';
import { CostsPanel } from './CostsPanel.tsx';
import { PagesPanel } from './PagesPanel.tsx';
import { SettingsPanel } from './SettingsPanel.tsx';

/** What a bake of the current set gives, what that costs, and the settings that change it. */
export function AtlasView() {
  return (
    <div className="atlas-view">
      <Guard name="The list of costs">
        <CostsPanel />
      </Guard>
      <Guard name="The atlas">
        <PagesPanel />
      </Guard>
      <Guard name="The settings panel">
        <SettingsPanel />
      </Guard>
    </div>
  );
}
