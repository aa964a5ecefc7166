import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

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
