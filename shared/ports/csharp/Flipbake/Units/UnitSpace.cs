#nullable enable

namespace Flipbake
{
    /// <summary>
    /// Converts from pixels with y down to the space of an engine such as Unity: units with y up, and angles anticlockwise.
    /// </summary>
    public readonly struct UnitSpace
    {
        private readonly float _pixelsPerUnit;

        /// <summary>Creates a space in which one unit is as long as some number of a page's pixels.</summary>
        /// <exception cref="FlipbakeException">That is not a finite number above 0.</exception>
        public UnitSpace(float pixelsPerUnit) =>
            _pixelsPerUnit = pixelsPerUnit > 0 && float.IsFinite(pixelsPerUnit)
                ? pixelsPerUnit
                : throw FlipbakeException.BadArgument("Pixels per unit", "finite and above 0", pixelsPerUnit);

        /// <summary>A sprite's rectangle, in pixels from the bottom left of its page.</summary>
        public static (int X, int Y, int Width, int Height) RectOf(in BakedSprite sprite, PageImage page) =>
            (sprite.X, page.Height - sprite.Y - sprite.Height, sprite.Width, sprite.Height);

        /// <summary>
        /// The pivot of a sprite that is not empty: 0, 0 at the bottom left of its rectangle and 1, 1 at the top right. It may
        /// lie outside.
        /// </summary>
        public static (float X, float Y) PivotOf(in BakedSprite sprite) =>
            ((sprite.PivotX - sprite.OffsetX) / sprite.Width, (sprite.OffsetY + sprite.Height - sprite.PivotY) / sprite.Height);

        /// <summary>Where to put a layer's sprite, given that its origin is its <see cref="PivotOf"/>.</summary>
        public UnitTransform Place(in SpriteLayer layer) =>
            Place(layer.OriginX, layer.OriginY, layer.Angle, layer.Placement.FlipX, layer.Placement.FlipY);

        /// <summary>Where a point is. Its x axis is the way that it points.</summary>
        public UnitTransform Place(in FramePoint point) => Place(point.X, point.Y, point.Angle);

        /// <summary>Where to put the pivot of an effect.</summary>
        public UnitTransform Place(in MarkerEffect effect) => Place(effect.X, effect.Y, effect.Angle, effect.FlipX);

        /// <summary>The middle of a box.</summary>
        public (float X, float Y) CenterOf(in FrameBox box) => Convert(box.X + box.Width / 2, box.Y + box.Height / 2);

        /// <summary>The size of a box.</summary>
        public (float Width, float Height) SizeOf(in FrameBox box) => (box.Width / _pixelsPerUnit, box.Height / _pixelsPerUnit);

        /// <summary>A player's <see cref="Player.Motion"/>.</summary>
        public (float X, float Y) Convert(Displacement motion) => Convert(motion.X, motion.Y);

        private (float X, float Y) Convert(float x, float y) => (x / _pixelsPerUnit, (0 - y) / _pixelsPerUnit);

        private UnitTransform Place(float x, float y, float angle, bool flipX = false, bool flipY = false) =>
            new(Convert(x, y), 0 - angle, flipX, flipY);
    }
}
