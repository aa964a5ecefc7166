#nullable enable

namespace Flipbake
{
    /// <summary>
    /// What to draw and where, in pixels from the pivot with y down. Trim, offset and flips are applied.
    /// </summary>
    public readonly struct Placement
    {
        internal Placement(Tables tables, int sprite, double x, double y, Flips flips)
        {
            Sprite = sprite;
            Page = tables.Sprite.Page[sprite];
            PageX = tables.Sprite.X[sprite];
            PageY = tables.Sprite.Y[sprite];
            Width = tables.Sprite.Width[sprite];
            Height = tables.Sprite.Height[sprite];
            X = (float)x;
            Y = (float)y;
            FlipX = (flips & Flips.X) != 0;
            FlipY = (flips & Flips.Y) != 0;
        }

        /// <summary>An index of <see cref="SpriteSet.Sprites"/>.</summary>
        public int Sprite { get; }

        /// <summary>An index of <see cref="SpriteSet.Pages"/>.</summary>
        public int Page { get; }

        /// <summary>The left of the drawing in its page.</summary>
        public int PageX { get; }

        /// <summary>The top of the drawing in its page.</summary>
        public int PageY { get; }

        /// <summary>The left of the rectangle to fill.</summary>
        public float X { get; }

        /// <summary>The top of the rectangle to fill.</summary>
        public float Y { get; }

        /// <summary>The width of that rectangle, and of the drawing in its page.</summary>
        public int Width { get; }

        /// <summary>The height of that rectangle, and of the drawing in its page.</summary>
        public int Height { get; }

        /// <summary>Whether to mirror the drawing left to right inside the rectangle.</summary>
        public bool FlipX { get; }

        /// <summary>Whether to mirror the drawing top to bottom inside the rectangle.</summary>
        public bool FlipY { get; }

        /// <summary>Whether there is nothing to draw.</summary>
        public bool IsEmpty => Width == 0 || Height == 0;
    }
}
