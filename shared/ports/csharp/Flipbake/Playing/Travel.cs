#nullable enable
using System;

namespace Flipbake
{
    /// <summary>Sums how far a step carries its character.</summary>
    internal struct Travel
    {
        public double X;
        public double Y;

        /// <summary>Adds the motion from the playhead's position to another, some number of times over.</summary>
        public void Add(in Playhead head, long to, double times = 1)
        {
            if (!head.Set.HasMotion) return;
            if (to < head.Position) AddForward(head, to, head.Position, -times);
            else AddForward(head, head.Position, to, times);
        }

        /// <summary>
        /// A frame covers its distance evenly while it shows, and backward in a cycle that runs backward.
        /// </summary>
        private void AddForward(in Playhead head, long from, long to, double times)
        {
            Timeline timeline = head.Timeline;
            long periodicFrom = timeline.CycleStart(1);
            long period = timeline.CycleStart(3) - periodicFrom;
            for (long at = from; at < to;)
            {
                // Left of 0, and right of cycle 0, every two cycles are alike. So a long step costs only a few cycles.
                long periods = at >= 0 && at < periodicFrom ? 0 : ((at < 0 && to > 0 ? 0 : to) - at) / period;
                if (periods > 1)
                {
                    AddForward(head, at, at + period, times * periods);
                    at += periods * period;
                    continue;
                }
                Stretch stretch = timeline.Locate(at);
                if (stretch.Kind == StretchKind.Showing)
                {
                    double share = (double)(Math.Min(stretch.End, to) - at) / timeline.FrameLength(stretch.Frame);
                    double factor = timeline.RunsBackward(stretch.Cycle) ? -times * share : times * share;
                    (double x, double y) = head.PoseOf(stretch.Frame).Motion;
                    X += factor * x;
                    Y += factor * y;
                }
                at = stretch.End;
            }
        }
    }
}
