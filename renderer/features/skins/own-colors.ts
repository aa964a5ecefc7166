import { useEffect, useState } from 'react';
import { useShallow } from 'zustand/shallow';
import type { Skin } from '../../../shared/project/schema.ts';
import { useArt } from '../../core/art/art.ts';
import { currentSet, editor, useEditor } from '../../core/document/editor.ts';
import { pixels, updateFor } from '../../core/worker/client.ts';

/** The colours that a skin of the current set has before it changes any, the commonest first. They follow repaints. */
export function useOwnColors({ id, sheets, outfit }: Skin): string[] {
  const [colors, setColors] = useState<string[]>([]);
  const art = useArt(useShallow(({ byKey, fitted }) => [byKey, fitted]));
  const shown = useEditor(useShallow((state) => [currentSet(state)?.entries, currentSet(state)?.slots]));
  // biome-ignore lint/correctness/useExhaustiveDependencies: these are what the worker's answer depends on
  useEffect(() => {
    const { project, selection } = editor();
    let isWanted = true;
    // Art that cannot be baked is reported among the problems, and the last colours stay.
    pixels.skinColors(updateFor(project), selection.setId ?? '', id).then(
      (found) => isWanted && setColors(found),
      () => {},
    );
    return () => {
      isWanted = false;
    };
  }, [id, sheets, outfit, art, shown]);
  return colors;
}
