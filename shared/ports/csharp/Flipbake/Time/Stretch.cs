#nullable enable

namespace Flipbake
{
    internal enum StretchKind
    {
        Showing,
        Delay,
        Gap,
    }

    /// <summary>
    /// A part of a timeline in which nothing changes. It owns its start but not its end. Times are in ticks.
    /// </summary>
    internal readonly struct Stretch
    {
        public readonly StretchKind Kind;
        public readonly int Frame;
        public readonly long Cycle;
        public readonly long Start;
        public readonly long End;

        public Stretch(StretchKind kind, int frame, long cycle, long start, long end)
        {
            Kind = kind;
            Frame = frame;
            Cycle = cycle;
            Start = start;
            End = end;
        }
    }
}
