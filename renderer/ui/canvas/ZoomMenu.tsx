import { useStore } from 'zustand';
import { ACTIONS } from '../../actions/table.ts';
import { Button } from '../Button.tsx';
import { Dropdown } from '../Menu.tsx';
import type { Camera } from './camera.ts';

const percent = (zoom: number) => `${Math.round(zoom * 100)}%`;

/** Shows a camera's zoom, and offers the fixed steps. */
export function ZoomMenu({ camera, of }: { camera: Camera; of: string }) {
  const zoom = useStore(camera.store, (view) => view.zoom);
  const layout = () => [
    { id: 'fit', label: 'Fit', shortcut: ACTIONS['view.fit'].keys?.[0], run: () => camera.fit() },
    '-' as const,
    ...[1, 2, 4, 8, 16, 32].map((step, index) => ({
      id: percent(step),
      label: percent(step),
      shortcut: String(index + 1),
      checked: step === zoom,
      run: () => camera.zoomTo(step),
    })),
  ];
  return (
    <Dropdown layout={layout}>
      <Button aria-label={`${of} zoom, ${percent(zoom)}`}>{percent(zoom)}</Button>
    </Dropdown>
  );
}
