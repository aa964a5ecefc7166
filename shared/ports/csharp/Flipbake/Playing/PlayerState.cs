#nullable enable
using System.Collections.Generic;

namespace Flipbake
{
    /// <summary>All that decides what a <see cref="Player"/> does next, apart from its set and its handlers.</summary>
    /// <remarks>
    /// Store it with <see cref="ToJson"/>, or with any serialiser that reads properties. Unity's <c>JsonUtility</c>
    /// does not.
    /// </remarks>
    public sealed class PlayerState
    {
        /// <summary>The current animation's name.</summary>
        public string Animation { get; set; } = "";

        /// <summary>The options that are not the baked ones.</summary>
        public TimeOptions Overrides { get; set; }

        /// <summary>The playhead, in ticks of 1/504 ms.</summary>
        public long Position { get; set; }

        /// <summary>The part of a tick that is carried into the next step, in billionths.</summary>
        public int Remainder { get; set; }

        /// <inheritdoc cref="Player.Speed"/>
        public double Speed { get; set; }

        /// <inheritdoc cref="Player.Direction"/>
        public PlayDirection Direction { get; set; }

        /// <inheritdoc cref="Player.Paused"/>
        public bool Paused { get; set; }

        /// <summary>Whether the delay has been left, or rewound to 0, so that the fill does not hide it.</summary>
        public bool HasLeftDelay { get; set; }

        /// <summary>Whether the next forward step raises the markers at the position itself.</summary>
        public bool MarkersDue { get; set; }

        /// <summary>
        /// Whether the next forward step raises <see cref="Player.AnimationFinished"/> at the position itself.
        /// </summary>
        public bool CompleteDue { get; set; }

        /// <summary>The queued animation's name, or null.</summary>
        public string? Queued { get; set; }

        /// <summary>Whether the playhead has played into a gap with an animation queued.</summary>
        public bool WaitsOutGap { get; set; }

        /// <summary>The angle last faced, in degrees; or null.</summary>
        public double? Angle { get; set; }

        /// <summary>The facing last shown, which wins a tie; or null.</summary>
        public Facing? Facing { get; set; }

        /// <inheritdoc cref="Player.FlipX"/>
        public bool FlipX { get; set; }

        /// <inheritdoc cref="Player.FlipY"/>
        public bool FlipY { get; set; }

        /// <summary>
        /// The part in each slot, or null for none. It is null until the player has had a set with slots.
        /// </summary>
        public Dictionary<string, string?>? Outfit { get; set; }

        /// <summary>Reads the JSON of a state that any Flipbake runtime saved.</summary>
        /// <exception cref="FlipbakeException">The text is not such a state.</exception>
        public static PlayerState FromJson(string json) => StateJson.Read(json);

        /// <summary>The state as JSON, which every Flipbake runtime can restore.</summary>
        public string ToJson() => StateJson.Write(this);
    }
}
