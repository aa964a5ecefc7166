#nullable enable
using System;

namespace Flipbake
{
    /// <summary>
    /// The playback state of one entity: 24 bytes with no references, to keep in an array or a component. A
    /// <see cref="PlaybackSystem"/> starts, advances and reads it. It means something only with that system's set.
    /// </summary>
    public struct Playback
    {
        /// <summary>The longest countdown, in ticks. Twice this many subticks still fit a long.</summary>
        internal const long MaxCountdown = 1L << 32;

        internal const int NodeShift = 4;

        /// <summary>Subticks that may pass with nothing changing. Most steps only subtract from this.</summary>
        internal long Countdown;

        /// <summary>The position, in ticks, at which the countdown runs out.</summary>
        internal long Edge;

        /// <summary>A node of the <see cref="FrameGraph"/>, shifted left to make room for <see cref="Bits"/>.</summary>
        internal int Code;

        /// <summary>Records a playhead, with a countdown to the next place at which it may look different.</summary>
        internal Playback(in Playhead head, int node, float speed)
        {
            Speed = speed;
            (long position, Timeline timeline, Stretch stretch) = (head.Position, head.Timeline, head.Stretch);
            bool isStopped;
            if (speed < 0)
            {
                // A rewind that reaches 0, or the timeline's start, has rules of its own.
                long start = Math.Max(stretch.Start, timeline.Min);
                if (start == 0 || start == timeline.Min) start++;
                Edge = head.IsCompleted ? position : Math.Clamp(start, position - MaxCountdown + 1, position);
                Countdown = (position - Edge) * Step.Subticks + head.Remainder;
                isStopped = position == timeline.Min && head.HasLeftDelay;
            }
            else
            {
                Edge = Math.Clamp(Math.Min(stretch.End, timeline.Max), position + 1, position + MaxCountdown);
                Countdown = (Edge - position) * Step.Subticks - 1 - head.Remainder;
                isStopped = position == timeline.Max && !(head.IsCompleted && head.Animation.Next is not null);
            }

            bool isResting = isStopped && head.Remainder == Step.FreshRemainder;
            bool isOnGraph =
                speed >= 0 && position >= 0 && Edge == stretch.End && stretch.Kind != StretchKind.Delay && !isResting;
            if (isResting) (Edge, Countdown) = (position, MaxCountdown * Step.Subticks - 1);
            Code = (node << NodeShift) | (int)(
                (isOnGraph ? 0 : Bits.OffGraph) | (isResting ? Bits.Resting : 0)
                | (head.IsCompleted ? Bits.Completed : 0) | (head.HasLeftDelay ? 0 : Bits.InOpeningDelay));
        }

        [Flags]
        internal enum Bits
        {
            /// <summary>What follows the countdown is not simply the next node.</summary>
            OffGraph = 1,

            /// <summary>It has stopped at the end toward which it moves. The edge is then its position.</summary>
            Resting = 2,
            Completed = 4,
            InOpeningDelay = 8,
        }

        /// <summary>The factor by which it scales each step. 0 pauses it, and less than 0 rewinds it.</summary>
        public float Speed { get; }

        /// <summary>Its position on its animation's timeline, in milliseconds.</summary>
        public readonly double Elapsed => Ticks.ToMilliseconds(Place.Position);

        /// <summary>Whether it is at the end of its animation's timeline.</summary>
        public readonly bool Completed => Has(Bits.Completed);

        internal readonly int Node => Code >> NodeShift;

        /// <summary>The position in ticks, and what is left of a tick.</summary>
        internal readonly (long Position, int Remainder) Place
        {
            get
            {
                long ticks = Math.DivRem(Countdown, Step.Subticks, out long subticks);
                if (Has(Bits.Resting)) return (Edge, Step.FreshRemainder);
                return Speed < 0
                    ? (Edge + ticks, (int)subticks)
                    : (Edge - 1 - ticks, Step.Subticks - 1 - (int)subticks);
            }
        }

        internal readonly bool Has(Bits bit) => (Code & (int)bit) != 0;
    }
}
