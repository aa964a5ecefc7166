using System;
using Microsoft.Xna.Framework;

namespace Flipbake.MonoGame;

/// <summary>Flipbake's times, lengths and angles in MonoGame's types. Both have y down.</summary>
public static class XnaExtensions
{
    /// <summary>Advances a player by the time since the game's last update.</summary>
    public static void Update(this Player player, GameTime time) => player.Update(time.ElapsedGameTime.TotalMilliseconds);

    /// <summary>
    /// Whether any of a player's boxes of one name meets any of another's, with each pivot at a position. The overlap is
    /// the area that they share, with the values of the first player's box.
    /// </summary>
    public static bool Overlaps(
        this Player player, string box, Vector2 position, Player other, string otherBox, Vector2 otherPosition, out FrameBox overlap) =>
        player.Overlaps(box, position.X, position.Y, other, otherBox, otherPosition.X, otherPosition.Y, out overlap);

    /// <summary>The distance, to add to a position.</summary>
    public static Vector2 ToVector2(this Displacement motion) => new(motion.X, motion.Y);

    /// <summary>Where the point is, from the pivot.</summary>
    public static Vector2 ToVector2(this FramePoint point) => new(point.X, point.Y);

    /// <summary>Where the effect's pivot goes, from the character's.</summary>
    public static Vector2 ToVector2(this MarkerEffect effect) => new(effect.X, effect.Y);

    /// <summary>The point's angle, as a batch takes a rotation.</summary>
    public static float ToRadians(this FramePoint point) => MathHelper.ToRadians(point.Angle);

    /// <summary>The effect's angle, as a batch takes a rotation.</summary>
    public static float ToRadians(this MarkerEffect effect) => MathHelper.ToRadians(effect.Angle);

    /// <summary>The box with the pivot at a position, and each edge at the nearest whole pixel.</summary>
    public static Rectangle ToRectangle(this FrameBox box, Vector2 position = default)
    {
        static int Nearest(float edge) => (int)MathF.Floor(edge + 0.5f);
        (float x, float y) = (position.X + box.X, position.Y + box.Y);
        return new Rectangle(Nearest(x), Nearest(y), Nearest(x + box.Width) - Nearest(x), Nearest(y + box.Height) - Nearest(y));
    }
}
