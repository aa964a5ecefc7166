import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { type PanelName, setView, useView } from '../state/view.ts';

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

export function PanelHeader({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="panel-header">
      <h2 className={children ? undefined : 'clipped'}>{title}</h2>
      <span className="spacer" />
      {children}
    </div>
  );
}

/** Covers a panel that has nothing to show, and says how to change that. */
export function EmptyHint({ icon: Icon, text, children }: { icon?: LucideIcon; text: string; children?: ReactNode }) {
  return (
    <div className="empty-hint">
      {Icon && <Icon />}
      <p>{text}</p>
      {children}
    </div>
  );
}

export function Row({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="row">
      <span className="row-label">{label}</span>
      {children}
    </div>
  );
}
