#nullable enable

namespace Flipbake
{
    /// <summary>
    /// A drawing in a page, in pixels with y down. It is stored trimmed; an empty one has no width or height.
    /// </summary>
    public readonly struct BakedSprite
    {
        internal BakedSprite(Tables tables, int row)
        {
            Page = tables.Sprite.Page[row];
            X = tables.Sprite.X[row];
            Y = tables.Sprite.Y[row];
            Width = tables.Sprite.Width[row];
            Height = tables.Sprite.Height[row];
            OffsetX = tables.Trim.X[row];
            OffsetY = tables.Trim.Y[row];
            SourceWidth = tables.Trim.SourceWidth[row];
            SourceHeight = tables.Trim.SourceHeight[row];
            PivotX = tables.Pivot.X[row];
            PivotY = tables.Pivot.Y[row];

            float pageWidth = tables.Page.Width[Page];
            float pageHeight = tables.Page.Height[Page];
            if (X + Width > pageWidth || Y + Height > pageHeight) throw FlipbakeException.Corrupt("sprite");
            (U0, U1) = (X / pageWidth, (X + Width) / pageWidth);
            (V0, V1) = (Y / pageHeight, (Y + Height) / pageHeight);
        }

        /// <summary>An index of <see cref="SpriteSet.Pages"/>.</summary>
        public int Page { get; }

        /// <summary>The left of the trimmed rectangle in its page.</summary>
        public int X { get; }

        /// <summary>The top of the trimmed rectangle in its page.</summary>
        public int Y { get; }

        /// <summary>The width of the trimmed rectangle.</summary>
        public int Width { get; }

        /// <summary>The height of the trimmed rectangle.</summary>
        public int Height { get; }

        /// <summary>The left edge, as a fraction of the page's width.</summary>
        public float U0 { get; }

        /// <summary>The top edge, as a fraction of the page's height.</summary>
        public float V0 { get; }

        /// <summary>The right edge, as a fraction of the page's width.</summary>
        public float U1 { get; }

        /// <summary>The bottom edge, as a fraction of the page's height.</summary>
        public float V1 { get; }

        /// <summary>How much was trimmed from the left.</summary>
        public int OffsetX { get; }

        /// <summary>How much was trimmed from the top.</summary>
        public int OffsetY { get; }

        /// <summary>The width before trimming.</summary>
        public int SourceWidth { get; }

        /// <summary>The height before trimming.</summary>
        public int SourceHeight { get; }

        /// <summary>The pivot, from the untrimmed left edge.</summary>
        public float PivotX { get; }

        /// <summary>The pivot, from the untrimmed top edge.</summary>
        public float PivotY { get; }
    }
}
