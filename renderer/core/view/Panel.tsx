import type { ReactNode } from 'react';
import { type PanelName, setView, useView } from './view.ts';

/** One of the window's areas. It becomes the active one when it is clicked or focused. */
export function Panel({ name, label, children }: { name: PanelName; label: string; children: ReactNode }) {
  const isActive = useView((state) => state.activePanel === name);
  const activate = () => setView({ activePanel: name });
  return (
    <section
      className={`panel ${name}`}
      aria-label={label}
      data-panel={name}
      data-active={isActive}
      onFocusCapture={activate}
      onPointerDownCapture={activate}
      onPointerEnter={() => setView({ hoveredPanel: name })}
      onPointerLeave={() => setView({ hoveredPanel: undefined, hint: '' })}
    >
      {children}
    </section>
  );
}
