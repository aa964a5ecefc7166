import type { ReactNode } from 'react';
import { PanelHeader } from '../ui/Panel.tsx';

export function Section({ title, tools, children }: { title: string; tools?: ReactNode; children: ReactNode }) {
  return (
    <div className="section">
      <PanelHeader title={title}>{tools}</PanelHeader>
      <div className="section-rows">{children}</div>
    </div>
  );
}
