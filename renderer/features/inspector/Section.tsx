import { ChevronDown, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { toggled } from '../../core/document/selection.ts';
import { setPreferences, usePreferences } from '../../core/view/preferences.ts';

export type SectionName = 'animation' | 'frame' | 'shapes' | 'sets';

interface SectionProps {
  name: SectionName;
  title: string;
  tools?: ReactNode;
  /** Shows it even if it is folded, because something in it needs the focus. */
  isNeeded?: boolean;
  children: ReactNode;
}

/** A part of the inspector that folds away when its title is clicked. */
export function Section({ name, title, tools, isNeeded, children }: SectionProps) {
  const isOpen = !usePreferences((state) => state.folded.includes(name)) || isNeeded === true;
  return (
    <div className="section">
      <div className="panel-header">
        <h2>
          <button
            type="button"
            aria-expanded={isOpen}
            onClick={() => setPreferences(({ folded }) => ({ folded: toggled(folded, name) }))}
          >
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
