import { useStore } from 'zustand';
import { Button } from '../../ui/Button.tsx';
import type { Camera } from '../../ui/canvas/camera.ts';
import { Dropdown } from './menus.tsx';
import { actionById } from './registry.ts';

const percent = (zoom: number) => `${Math.round(zoom * 100)}%`;

/** Shows a camera's zoom, and offers the fixed steps. `plainKeys` is false where letters and digits do not zoom. */
export function ZoomMenu({ camera, of, plainKeys = true }: { camera: Camera; of: string; plainKeys?: boolean }) {
  const zoom = useStore(camera.store, (view) => view.zoom);
  const layout = () => [
    { id: 'fit', label: 'Fit', shortcut: actionById('view.fit').keys?.[plainKeys ? 0 : 1], run: () => camera.fit() },
    '-' as const,
    ...[1, 2, 4, 8, 16, 32].map((step, index) => ({
      id: percent(step),
      label: percent(step),
      shortcut: plainKeys ? String(index + 1) : undefined,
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
