#nullable enable
using System;

namespace Flipbake
{
    /// <summary>
    /// An animation's delay, cycles and gaps laid end to end, with the options in force. It never changes.
    /// </summary>
    /// <remarks>
    /// Its internal members are in whole ticks, and follow "Finding a frame" in <c>docs/reference/blob.md</c>.
    /// </remarks>
    public sealed class Timeline
    {
        /// <summary>The <see cref="End"/> of an endless timeline.</summary>
        internal const long Never = long.MaxValue;

        /// <summary>An endless timeline stops here each way, after 283 years.</summary>
        private const long Horizon = 1L << 52;

        private readonly uint[] _ends;
        private readonly int _firstFrame;

        // The length of cycle 0, and of the odd and even cycles after it, which ping-pong shortens.
        private readonly long _whole;
        private readonly long _odd;
        private readonly long _even;

        /// <summary>Throws on a bad option. The ends are the column <c>frame.end</c>.</summary>
        internal Timeline(uint[] ends, int firstFrame, int frameCount, in TimeOptions baked, in TimeOptions overrides)
        {
            TimeOptions options = baked.With(overrides);
            Overrides = default(TimeOptions).With(overrides);
            Order = options.Order.GetValueOrDefault();
            Style = options.Style.GetValueOrDefault();
            Fill = options.Fill.GetValueOrDefault();
            Repeat = options.Repeat.GetValueOrDefault();
            RepeatFor = options.RepeatFor;
            Delay = options.Delay.GetValueOrDefault();
            Gap = options.Gap.GetValueOrDefault();
            CheckOptions();
            DelayTicks = ToTicks(nameof(Delay), Delay, least: 0);
            GapTicks = ToTicks(nameof(Gap), Gap, least: 0);

            (_ends, _firstFrame, FrameCount) = (ends, firstFrame, frameCount);
            int opening = Order == PlayOrder.Reverse ? frameCount - 1 : 0;
            _whole = FrameStart(frameCount);
            _odd = _whole - (SkipsTurns ? FrameLength(frameCount - 1 - opening) : 0);
            _even = _whole - (SkipsTurns ? FrameLength(opening) : 0);

            End = RepeatFor is null && Repeat == TimeOptions.Endless ? Never : FiniteEnd();
            (Min, Max) = End == Never ? (-Horizon, Horizon) : (0, End);
        }

        /// <summary>The order of the frames in cycle 0.</summary>
        public PlayOrder Order { get; }

        /// <summary>How one cycle follows another.</summary>
        public PlayStyle Style { get; }

        /// <summary>The number of cycles, or <see cref="TimeOptions.Endless"/>.</summary>
        public long Repeat { get; }

        /// <summary>Milliseconds to play after the delay, in place of <see cref="Repeat"/>; or null.</summary>
        public double? RepeatFor { get; }

        /// <summary>Milliseconds before cycle 0.</summary>
        public double Delay { get; }

        /// <summary>Milliseconds between cycles.</summary>
        public double Gap { get; }

        /// <summary>Where the sprite is visible outside its cycles.</summary>
        public PlayFill Fill { get; }

        /// <summary>The length in milliseconds; infinite for an endless animation.</summary>
        public double Duration => End == Never ? double.PositiveInfinity : Ticks.ToMilliseconds(End);

        /// <summary>The options that are not the baked ones.</summary>
        internal TimeOptions Overrides { get; }

        internal int FrameCount { get; }

        internal long DelayTicks { get; }

        internal long GapTicks { get; }

        internal long End { get; }

        internal long Min { get; }

        internal long Max { get; }

        /// <summary>Whether a frame on which two cycles turn shows in only one of them.</summary>
        internal bool SkipsTurns => Style == PlayStyle.PingPong && FrameCount > 1;

        /// <summary>Whether odd cycles run the opposite way.</summary>
        internal bool Alternates => SkipsTurns || Style == PlayStyle.Mirror;

        internal static bool IsOdd(long cycle) => (cycle & 1) != 0;

        internal bool IsVisible(bool isCompleted, bool hasLeftDelay) =>
            Fill == PlayFill.Both
            || (isCompleted ? Fill == PlayFill.Forwards : hasLeftDelay || Fill == PlayFill.Backwards);

        internal long FrameLength(int frame) => FrameStart(frame + 1) - FrameStart(frame);

        /// <summary>Whether a cycle runs from the last frame to the first.</summary>
        internal bool RunsBackward(long cycle) => (Order == PlayOrder.Reverse) != (Alternates && IsOdd(cycle));

        internal long CycleStart(long cycle)
        {
            if (cycle == 0) return DelayTicks;
            if (cycle > 0) return DelayTicks + _whole + cycle * GapTicks + cycle / 2 * _odd + (cycle - 1) / 2 * _even;
            // No gap lies between cycle -1 and 0.
            return (cycle + 1) * GapTicks + cycle / 2 * _odd + (cycle - 1) / 2 * _even;
        }

        /// <summary>
        /// Left of 0 it is the frame at a cycle's end that is left out, so odd and even change places.
        /// </summary>
        internal long CycleLength(long cycle) => cycle == 0 ? _whole : IsOdd(cycle) == (cycle > 0) ? _odd : _even;

        internal long CycleEnd(long cycle) => CycleStart(cycle) + CycleLength(cycle);

        /// <summary>
        /// The cycle that a position reports: a gap belongs to its neighbour nearer to 0, and the delay to 0.
        /// </summary>
        internal long CycleAt(long position)
        {
            long pair = _odd + _even + 2 * GapTicks;
            long tick = Math.Min(position, End - 1);
            if (tick < 0)
            {
                long left = -1 - 2 * ((-1 - tick) / pair);
                return tick < CycleStart(left) - GapTicks ? left - 1 : left;
            }
            long right = 2 * (Math.Max(0, tick - DelayTicks - _whole + _even) / pair);
            return tick < CycleStart(right + 1) ? right : right + 1;
        }

        /// <summary>When a frame starts to show in a cycle; null if it does not show there.</summary>
        internal long? ShowingStart(long cycle, int frame)
        {
            long start = Origin(cycle) + OffsetOf(frame, RunsBackward(cycle));
            return start >= Math.Max(CycleStart(cycle), Min) && start < Math.Min(CycleEnd(cycle), End) ? start : null;
        }

        /// <summary>The stretch that holds a position. The end of the timeline is in the last one.</summary>
        internal Stretch Locate(long position)
        {
            long tick = Math.Min(position, End - 1);
            long cycle = CycleAt(tick);
            long start = CycleStart(cycle);
            long end = start + CycleLength(cycle);
            long origin = Origin(cycle);
            bool backward = RunsBackward(cycle);

            // Clamping is what makes a delay or a gap hold the frame that touches it.
            long travelled = Math.Clamp(tick, start, end - 1) - origin;
            int frame = FrameAt(backward ? _whole - 1 - travelled : travelled);
            long shown = origin + OffsetOf(frame, backward);
            (StretchKind kind, long from, long until) =
                tick >= end ? (StretchKind.Gap, end, end + GapTicks)
                : tick >= start ? (StretchKind.Showing, shown, shown + FrameLength(frame))
                : cycle < 0 ? (StretchKind.Gap, start - GapTicks, start)
                : (StretchKind.Delay, 0, start);
            return new Stretch(kind, frame, cycle, from, Math.Min(until, End));
        }

        /// <summary>The tick that a seek goes to.</summary>
        internal long SeekTarget(double milliseconds) =>
            double.IsFinite(milliseconds)
                ? (long)Math.Clamp(Ticks.FromMilliseconds(milliseconds), Min, Max)
                : throw FlipbakeException.BadArgument("The position", "finite", milliseconds);

        private static long ToTicks(string name, double milliseconds, long least)
        {
            double ticks = Ticks.FromMilliseconds(milliseconds);
            if (milliseconds >= 0 && ticks >= least && ticks <= Ticks.Max) return (long)ticks;
            throw FlipbakeException.BadArgument(
                name, least > 0 ? "a time above 0" : "a time of 0 or more", milliseconds);
        }

        private void CheckOptions()
        {
            if (Order is < 0 or > PlayOrder.Reverse) throw FlipbakeException.BadArgument("Order", "a PlayOrder", Order);
            if (Style is < 0 or > PlayStyle.Mirror) throw FlipbakeException.BadArgument("Style", "a PlayStyle", Style);
            if (Fill is < 0 or > PlayFill.None) throw FlipbakeException.BadArgument("Fill", "a PlayFill", Fill);
            if (Repeat < 1) throw FlipbakeException.BadArgument("Repeat", "TimeOptions.Endless, or 1 or more", Repeat);
        }

        /// <summary>It is summed in doubles, where no repeat can overflow.</summary>
        private long FiniteEnd()
        {
            long last = Repeat - 1;
            double end = RepeatFor is double time ? (double)DelayTicks + ToTicks(nameof(RepeatFor), time, least: 1)
                : last == 0 ? (double)DelayTicks + _whole
                : (double)DelayTicks + _whole + (double)last * GapTicks + (double)(last / 2) * _odd
                    + (double)((last - 1) / 2) * _even + CycleLength(last);
            return end <= Ticks.Max
                ? (long)end
                : throw FlipbakeException.BadArgument("The duration", "within 2^53 ticks", end);
        }

        private long FrameStart(int frame) => frame > 0 ? _ends[_firstFrame + frame - 1] : 0;

        /// <summary>The first frame that ends after an offset into a forward cycle.</summary>
        private int FrameAt(long offset)
        {
            int found = Array.BinarySearch(_ends, _firstFrame, FrameCount, (uint)offset);
            return (found < 0 ? ~found : found + 1) - _firstFrame;
        }

        /// <summary>When a cycle would start if ping-pong did not leave out its opening frame.</summary>
        private long Origin(long cycle) => cycle > 0 ? CycleEnd(cycle) - _whole : CycleStart(cycle);

        /// <summary>How far from its cycle's origin a frame starts.</summary>
        private long OffsetOf(int frame, bool backward) =>
            backward ? _whole - FrameStart(frame + 1) : FrameStart(frame);
    }
}
