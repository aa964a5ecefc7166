#nullable enable

namespace Flipbake
{
    /// <summary>
    /// An animation that a marker spawns. Mirror it if asked, then turn it, and put its pivot at X, Y.
    /// </summary>
    public readonly struct MarkerEffect
    {
        internal MarkerEffect(string animation, double x, double y, double angle, bool flipX)
        {
            Animation = animation;
            (X, Y, Angle) = ((float)x, (float)y, (float)angle);
            FlipX = flipX;
        }

        /// <summary>The name of an animation of the same set.</summary>
        public string Animation { get; }

        /// <summary>Pixels right of the character's pivot.</summary>
        public float X { get; }

        /// <summary>Pixels below the character's pivot.</summary>
        public float Y { get; }

        /// <summary>Degrees to turn it clockwise.</summary>
        public float Angle { get; }

        /// <summary>Whether to mirror it left to right.</summary>
        public bool FlipX { get; }
    }
}
