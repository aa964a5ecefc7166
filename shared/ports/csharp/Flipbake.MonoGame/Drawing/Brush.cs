using System;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;

namespace Flipbake.MonoGame;

/// <summary>Draws the layers of one character, which is scaled, then turned, then moved.</summary>
internal readonly struct Brush(SpriteBatch batch, SpritePages pages, Vector2 position, Color color, float rotation, Vector2 scale)
{
    /// <summary>Draws a placement, turned clockwise about an origin that is given from the character's pivot.</summary>
    public void Draw(in Placement placement, Vector2 origin, float degrees, float depth)
    {
        if (placement.IsEmpty) return;
        var source = new Rectangle(placement.PageX, placement.PageY, placement.Width, placement.Height);
        Vector2 anchor = origin - new Vector2(placement.X, placement.Y);

        // A batch culls a sprite that has a negative scale, so the signs become flips.
        (bool mirrorsX, bool mirrorsY) = (scale.X < 0, scale.Y < 0);
        if (mirrorsX) anchor.X = source.Width - anchor.X;
        if (mirrorsY) anchor.Y = source.Height - anchor.Y;
        SpriteEffects flips = (placement.FlipX != mirrorsX ? SpriteEffects.FlipHorizontally : SpriteEffects.None)
            | (placement.FlipY != mirrorsY ? SpriteEffects.FlipVertically : SpriteEffects.None);

        var size = new Vector2(Math.Abs(scale.X), Math.Abs(scale.Y));
        float angle = MathHelper.ToRadians(mirrorsX == mirrorsY ? degrees : -degrees);
        if (angle != 0)
        {
            // A batch cannot skew. Under an uneven scale, a turned part keeps the stretch of its axes, at right angles.
            Vector2 across = size * Turn(Vector2.UnitX, angle);
            size = new Vector2(across.Length(), (size * Turn(Vector2.UnitY, angle)).Length());
            angle = MathF.Atan2(across.Y, across.X);
        }
        Vector2 place = position + Turn(origin * scale, rotation);
        batch.Draw(pages.Textures[placement.Page], place, source, color, rotation + angle, anchor, size, flips, depth);
    }

    private static Vector2 Turn(Vector2 vector, float radians)
    {
        if (radians == 0) return vector;
        (float sin, float cos) = MathF.SinCos(radians);
        return new Vector2(vector.X * cos - vector.Y * sin, vector.X * sin + vector.Y * cos);
    }
}
