/** The properties of whatever is selected. It declares nothing: the workspace places its panel. */

export { FILL_LABELS } from './fills.ts';
export { InspectorPanel } from './InspectorPanel.tsx';
export { Section } from './Section.tsx';
