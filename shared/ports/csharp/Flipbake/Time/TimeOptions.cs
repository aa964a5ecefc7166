#nullable enable

namespace Flipbake
{
    /// <summary>
    /// Changes to how an animation's frames are laid out in time. An option that is null stays as it is.
    /// </summary>
    public struct TimeOptions
    {
        /// <summary>The <see cref="Repeat"/> of an animation that never ends.</summary>
        public const long Endless = long.MaxValue;

        /// <summary>The order of the frames in cycle 0.</summary>
        public PlayOrder? Order { get; set; }

        /// <summary>How one cycle follows another.</summary>
        public PlayStyle? Style { get; set; }

        /// <summary>
        /// The number of cycles, from 1, or <see cref="Endless"/>. It replaces <see cref="RepeatFor"/>.
        /// </summary>
        public long? Repeat { get; set; }

        /// <summary>
        /// Milliseconds to play after the delay. It replaces <see cref="Repeat"/>, and wins if both are given.
        /// </summary>
        public double? RepeatFor { get; set; }

        /// <summary>Milliseconds to wait before cycle 0.</summary>
        public double? Delay { get; set; }

        /// <summary>Milliseconds to wait between cycles.</summary>
        public double? Gap { get; set; }

        /// <summary>Where the sprite is visible outside its cycles.</summary>
        public PlayFill? Fill { get; set; }

        internal readonly bool IsEmpty => IsSameAs(default);

        internal readonly bool IsSameAs(in TimeOptions other) =>
            Order == other.Order && Style == other.Style && Repeat == other.Repeat && RepeatFor == other.RepeatFor
            && Delay == other.Delay && Gap == other.Gap && Fill == other.Fill;

        internal readonly TimeOptions With(in TimeOptions changes) => new()
        {
            Order = changes.Order ?? Order,
            Style = changes.Style ?? Style,
            Repeat = changes.Repeat ?? (changes.RepeatFor is null ? Repeat : Endless),
            RepeatFor = changes.RepeatFor ?? (changes.Repeat is null ? RepeatFor : null),
            Delay = changes.Delay ?? Delay,
            Gap = changes.Gap ?? Gap,
            Fill = changes.Fill ?? Fill,
        };
    }
}
