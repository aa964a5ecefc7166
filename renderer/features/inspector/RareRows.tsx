import { ChevronDown, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useEditor } from '../../core/document/editor.ts';
import { view } from '../../core/view/view.ts';

interface RareRowsProps {
  label: string;
  /** Whether any of them differs from its default. They cannot be folded while one does. */
  isInUse: boolean;
  children: ReactNode;
}

/**
 * Rows that are folded away while they are at their defaults, unless the artist opens them. Rows that go back to their
 * defaults stay until another animation is chosen from outside the inspector, so they never vanish while being used.
 */
export function RareRows({ label, isInUse, children }: RareRowsProps) {
  const animationIds = useEditor((state) => state.selection.animationIds);
  const [isOpened, setIsOpened] = useState(false);
  const [keptFor, setKeptFor] = useState<string[]>();
  const isAttended = [view().activePanel, view().hoveredPanel].includes('inspector');
  const wanted = isInUse || (keptFor && (keptFor === animationIds || isAttended)) ? animationIds : undefined;
  if (wanted !== keptFor) setKeptFor(wanted);

  const isOpen = isOpened || wanted !== undefined;
  function toggle() {
    setIsOpened(!isOpen);
    setKeptFor(undefined);
  }
  return (
    <>
      <button type="button" className="rare-rows" aria-expanded={isOpen} disabled={isInUse} onClick={toggle}>
        {label}
        {!isInUse && (isOpen ? <ChevronDown /> : <ChevronRight />)}
      </button>
      {isOpen && children}
    </>
  );
}
