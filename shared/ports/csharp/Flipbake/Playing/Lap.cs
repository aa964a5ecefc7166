#nullable enable
using System;

namespace Flipbake
{
    /// <summary>
    /// One turn of a ring: animations whose <see cref="BakedAnimation.Next"/> leads back to the first.
    /// </summary>
    internal struct Lap
    {
        public long Ticks;

        /// <summary>How many whole cycles it holds, and which is the last of those.</summary>
        public long Cycles;
        public (BakedAnimation Animation, long Cycle) Last;

        /// <summary>
        /// How many laps a step that enters an animation should fold into one event: all but the last whole one, if
        /// they hold many cycles. It is 0 where there is no ring.
        /// </summary>
        public static long CountFolded(SpriteSet set, BakedAnimation entry, long ticks, out Lap lap)
        {
            lap = default;
            BakedAnimation? link = entry;
            for (int hops = set.Animations.Count; hops > 0; hops--)
            {
                if (link is null || link.Timeline.End > ticks - lap.Ticks) break;
                lap.Add(link);
                link = link.Next;
                if (link != entry) continue;
                long laps = ticks / lap.Ticks;
                return laps * Math.Max(lap.Cycles, 1) > Dispatch.FoldAbove ? laps - 1 : 0;
            }
            return 0;
        }

        private void Add(BakedAnimation link)
        {
            Timeline timeline = link.Timeline;
            long final = timeline.CycleAt(timeline.End);
            long wholeCycles = timeline.CycleEnd(final) <= timeline.End ? final + 1 : final;
            Ticks += timeline.End;
            Cycles += wholeCycles;
            if (wholeCycles > 0) Last = (link, wholeCycles - 1);
        }
    }
}
