#nullable enable

namespace Flipbake
{
    /// <summary>A whole cycle has ended.</summary>
    public readonly struct CycleEvent
    {
        internal CycleEvent(string animation, long cycle, long count) =>
            (Animation, Cycle, Count) = (animation, cycle, count);

        /// <summary>The animation whose cycle it was.</summary>
        public string Animation { get; }

        /// <summary>The cycle that ended.</summary>
        public long Cycle { get; }

        /// <summary>1, unless a very long step folded this many cycles into one event.</summary>
        public long Count { get; }
    }
}
