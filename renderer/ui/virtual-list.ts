import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { type RefObject, useCallback, useLayoutEffect, useState } from 'react';
import type { Size } from '../../shared/base/geometry.ts';

const OVERSCAN = 6;

/**
 * Places a long list of items with known heights, and says which to render: those in view, and those that `keep` names,
 * such as the one with the focus. `keep` is given the first in view. Both must be the same objects until they change.
 */
export function useVirtualList(
  scroller: RefObject<HTMLElement | null>,
  heights: readonly number[],
  keep: (firstInView: number) => number[],
) {
  const virtualizer = useVirtualizer({
    count: heights.length,
    overscan: OVERSCAN,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => heights[index],
    // biome-ignore lint/correctness/useExhaustiveDependencies: a new function makes the virtualizer measure again
    getItemKey: useCallback((index: number) => index, [heights]),
    rangeExtractor: useCallback(
      (range: Parameters<typeof defaultRangeExtractor>[0]) => {
        const kept = keep(range.startIndex).filter((index) => index >= 0 && index < range.count);
        return [...new Set([...kept, ...defaultRangeExtractor(range)])].sort((a, b) => a - b);
      },
      [keep],
    ),
  });
  const items = virtualizer.getVirtualItems();
  return { items, height: virtualizer.getTotalSize(), firstInView: virtualizer.range?.startIndex ?? 0 };
}

/** The size of an element's content, which is zero until it has been measured. */
export function useRoom(element: RefObject<HTMLElement | null>): Size {
  const [room, setRoom] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setRoom({ width: contentRect.width, height: contentRect.height }),
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return room;
}
