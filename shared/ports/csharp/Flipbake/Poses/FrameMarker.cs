#nullable enable

namespace Flipbake
{
    /// <summary>A marker of a frame, with what it holds for the game.</summary>
    public readonly struct FrameMarker
    {
        internal FrameMarker(string name, BakedValue payload, string? sound, MarkerEffect? effect) =>
            (Name, Payload, Sound, Effect) = (name, payload, sound, effect);

        /// <summary>The marker's name.</summary>
        public string Name { get; }

        /// <summary>What the artist attached to it.</summary>
        public BakedValue Payload { get; }

        /// <summary>The sound to play, which is one of <see cref="SpriteSet.Sounds"/>; or null.</summary>
        public string? Sound { get; }

        /// <summary>The effect to spawn, or null.</summary>
        public MarkerEffect? Effect { get; }
    }
}
