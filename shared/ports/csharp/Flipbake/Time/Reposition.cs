#nullable enable
using System;

namespace Flipbake
{
    /// <summary>
    /// Where the position goes when the timeline under it changes, or a frame is asked for. Times are in ticks.
    /// </summary>
    internal static class Reposition
    {
        private const int CyclesSearched = 8;

        /// <summary>
        /// The position on a new timeline that shows a frame, with the time spent in the present stretch.
        /// </summary>
        public static long KeepFrame(Timeline from, long position, Timeline to, int frame)
        {
            Stretch now = from.Locate(position);
            long spent = position - now.Start;
            if (now.Kind == StretchKind.Delay && to.ShowingStart(0, frame) == to.DelayTicks)
            {
                return Math.Min(spent, to.DelayTicks);
            }

            bool isInGap = now.Kind == StretchKind.Gap;
            long best = to.End; // where RepeatFor ends before the frame ever shows
            int bestCost = int.MaxValue;
            foreach (long cycle in CyclesNear(to, now.Cycle, stackalloc long[CyclesSearched]))
            {
                if (to.ShowingStart(cycle, frame) is not long start) continue;
                long end = start + to.FrameLength(frame);
                bool keepsGap = isInGap && (cycle < 0 ? start == to.CycleStart(cycle) : end == to.CycleEnd(cycle));
                // Losing the gap is worse than running the other way.
                int cost =
                    (isInGap && !keepsGap ? 2 : 0) + (to.RunsBackward(cycle) == from.RunsBackward(now.Cycle) ? 0 : 1);
                if (cost >= bestCost) continue;
                bestCost = cost;

                if (keepsGap && cycle < 0)
                {
                    best = start - Math.Max(to.GapTicks - spent, Math.Min(to.GapTicks, 1));
                    continue;
                }
                // A gap left of 0 holds a frame that is still to come, so without the gap that frame starts.
                bool isHeld = keepsGap || (isInGap && now.Cycle >= 0);
                long wanted = isHeld ? end + spent : start + (now.Kind == StretchKind.Showing ? spent : 0);
                long heldUntil = keepsGap ? end + to.GapTicks : end;
                best = Math.Min(wanted, heldUntil < to.End ? heldUntil - 1 : to.End);
            }
            return best;
        }

        /// <summary>The position on a new timeline that is as far through its cycle, in proportion.</summary>
        public static long KeepShare(Timeline from, long position, Timeline to)
        {
            long oldCycle = from.CycleAt(position);
            bool keepsParity =
                from.Alternates && to.Alternates && Timeline.IsOdd(oldCycle) && to.CycleStart(1) < to.End;
            long cycle = keepsParity ? 1 : 0;
            long length = to.CycleLength(cycle);
            double share = (double)(position - from.CycleStart(oldCycle)) / from.CycleLength(oldCycle);
            return Math.Min(
                to.CycleStart(cycle) + (long)Math.Clamp(Ticks.Round(share * length), 0, length - 1), to.End - 1);
        }

        /// <summary>The start of the nearest showing of a frame; the end of the timeline if it never shows.</summary>
        public static long NearestShowing(Timeline timeline, long position, int frame)
        {
            long best = timeline.End;
            long bestDistance = long.MaxValue;
            foreach (long cycle in CyclesNear(timeline, timeline.CycleAt(position), stackalloc long[CyclesSearched]))
            {
                if (timeline.ShowingStart(cycle, frame) is not long start) continue;
                long distance =
                    Math.Max(0, Math.Max(start - position, position + 1 - start - timeline.FrameLength(frame)));
                if (distance < bestDistance) (best, bestDistance) = (start, distance);
            }
            return best;
        }

        /// <summary>
        /// The cycles to search, nearest first, with ties toward 0. Cycles repeat in pairs, so two each way are enough.
        /// Cycles 0, 1 and -1 are added because in ping-pong only they may show a turning frame in the right direction.
        /// </summary>
        private static Span<long> CyclesNear(Timeline timeline, long cycle, Span<long> buffer)
        {
            long nearest = Math.Clamp(cycle, timeline.CycleAt(timeline.Min), timeline.CycleAt(timeline.Max));
            long inward = nearest > 0 ? -1 : 1;
            Span<long> cycles = stackalloc[]
            {
                nearest, nearest + inward, nearest - inward, nearest + 2 * inward, nearest - 2 * inward, 0, 1, -1,
            };
            cycles.CopyTo(buffer);
            return buffer;
        }
    }
}
