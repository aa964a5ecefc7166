import './atlas.css';
import { CostsPanel } from './CostsPanel.tsx';
import { PagesPanel } from './PagesPanel.tsx';
import { SettingsPanel } from './SettingsPanel.tsx';

/** What a bake of the current set gives, what that costs, and the settings that change it. */
export function AtlasView() {
  return (
    <div className="atlas-view">
      <CostsPanel />
      <PagesPanel />
      <SettingsPanel />
    </div>
  );
}
