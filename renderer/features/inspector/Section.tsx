import { ChevronDown, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { type InspectorSection, setFolded, useIsFolded } from '../../core/view/folding.ts';

interface SectionProps {
  name: InspectorSection;
  title: string;
  tools?: ReactNode;
  /** Shows it even if it is folded, because something in it needs the focus. */
  isNeeded?: boolean;
  children: ReactNode;
}

/** A part of the inspector that folds away when its title is clicked. */
export function Section({ name, title, tools, isNeeded, children }: SectionProps) {
  const isFolded = useIsFolded(name);
  const isOpen = !isFolded || isNeeded === true;
  return (
    <div className="section">
      <div className="panel-header">
        <h2>
          <button type="button" aria-expanded={isOpen} onClick={() => setFolded(name, !isFolded)}>
            <span className="clipped">{title}</span>
            {isOpen ? <ChevronDown /> : <ChevronRight />}
          </button>
        </h2>
        {tools}
      </div>
      {isOpen && <div className="section-rows">{children}</div>}
    </div>
  );
}
