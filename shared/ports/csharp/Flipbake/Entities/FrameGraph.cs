#nullable enable
using System.Runtime.CompilerServices;

namespace Flipbake
{
    /// <summary>
    /// What follows each showing and gap of a set when it plays forward, right of 0. Cycles repeat in pairs, so an
    /// animation has a node for each frame and one for the gap, in an even cycle and again in an odd one.
    /// </summary>
    internal sealed class FrameGraph
    {
        private readonly Node[] _nodes;

        public FrameGraph(SpriteSet set)
        {
            BakedAnimation last = set.Animations[set.Animations.Count - 1];
            _nodes = new Node[IndexOf(last, 1, last.FrameCount) + 1];
            foreach (BakedAnimation animation in set.Animations)
            {
                AddCycle(animation, 0);
                AddCycle(animation, 1);
            }
        }

        public static int NodeOf(in Playhead head) => IndexOf(
            head.Animation,
            head.Stretch.Cycle,
            head.Stretch.Kind == StretchKind.Gap && head.Position >= 0
                ? head.Animation.FrameCount
                : head.Stretch.Frame);

        public int AnimationOf(in Playback state) => _nodes[state.Node].Animation;

        public int FrameOf(in Playback state) => _nodes[state.Node].Frame;

        /// <summary>
        /// Moves a state that is due into its next node, if the graph knows it and the step ends there.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool TryEnterNext(ref Playback state, out bool changesFrame)
        {
            ref readonly Node node = ref _nodes[state.Node];
            changesFrame = node.ChangesFrame;
            if (!CanLeave(state, node) || state.Countdown + node.NextLength * (long)Step.Subticks < 0) return false;
            Leave(ref state, node);
            return true;
        }

        /// <summary>
        /// Moves such a state into its next node, if the graph knows it. The countdown may still be negative.
        /// </summary>
        public bool TryPass(ref Playback state)
        {
            ref readonly Node node = ref _nodes[state.Node];
            if (!CanLeave(state, node)) return false;
            Leave(ref state, node);
            return true;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static bool CanLeave(in Playback state, in Node node) =>
            !state.Has(Playback.Bits.OffGraph) && state.Edge <= node.LastEdge;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static void Leave(ref Playback state, in Node node)
        {
            state.Countdown += node.NextLength * (long)Step.Subticks;
            state.Edge += node.NextLength;
            state.Code = node.NextCode;
        }

        /// <summary>The gap takes the place after the last frame.</summary>
        private static int IndexOf(BakedAnimation animation, long cycle, int place) =>
            2 * (animation.FirstFrame + animation.Index) + (int)(cycle & 1) * (animation.FrameCount + 1) + place;

        private void AddCycle(BakedAnimation animation, int cycle)
        {
            Timeline timeline = animation.Timeline;
            int gap = animation.FrameCount;
            (int stride, int closing) = timeline.RunsBackward(cycle) ? (-1, 0) : (1, animation.FrameCount - 1);
            int nextOpening = !timeline.Alternates
                ? animation.FrameCount - 1 - closing
                : timeline.SkipsTurns ? closing - stride : closing;

            for (int place = 0; place <= gap; place++)
            {
                (int nextCycle, int nextPlace) =
                    place != closing && place != gap ? (cycle, place + stride)
                    : place == closing && timeline.GapTicks > 0 ? (cycle, gap)
                    : (cycle + 1, nextOpening);
                int frame = place == gap ? closing : place;
                long nextLength = nextPlace == gap ? timeline.GapTicks : timeline.FrameLength(nextPlace);
                bool fitsCountdown = nextLength < Playback.MaxCountdown;
                _nodes[IndexOf(animation, cycle, place)] = new Node
                {
                    LastEdge = fitsCountdown ? timeline.Max - nextLength : long.MinValue,
                    NextLength = fitsCountdown ? (uint)nextLength : 0,
                    NextCode = IndexOf(animation, nextCycle, nextPlace) << Playback.NodeShift,
                    ChangesFrame = nextPlace != gap && nextPlace != frame,
                    Animation = animation.Index,
                    Frame = frame,
                };
            }
        }

        private struct Node
        {
            /// <summary>
            /// The last position at which the next node can start, and still end within the timeline.
            /// </summary>
            public long LastEdge;
            public uint NextLength;
            public int NextCode;
            public bool ChangesFrame;
            public int Animation;
            public int Frame;
        }
    }
}
