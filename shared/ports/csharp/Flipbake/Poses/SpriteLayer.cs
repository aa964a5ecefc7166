#nullable enable

namespace Flipbake
{
    /// <summary>One of the drawings that make up a dressed character: its body, or a part.</summary>
    public readonly struct SpriteLayer
    {
        internal SpriteLayer(string? slot, in Placement placement, double angle, double originX, double originY)
        {
            Slot = slot;
            Placement = placement;
            Angle = (float)angle;
            OriginX = (float)originX;
            OriginY = (float)originY;
        }

        /// <summary>The slot that holds the part; null for the body.</summary>
        public string? Slot { get; }

        /// <summary>What to draw and where, before it is turned.</summary>
        public Placement Placement { get; }

        /// <summary>
        /// Degrees to turn the placement clockwise about the origin. 0 unless the part hangs on a point.
        /// </summary>
        public float Angle { get; }

        /// <summary>Where the drawing's own pivot is, in pixels right of the character's.</summary>
        public float OriginX { get; }

        /// <summary>Where the drawing's own pivot is, in pixels below the character's.</summary>
        public float OriginY { get; }
    }
}
