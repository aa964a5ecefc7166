#nullable enable
using System;

namespace Flipbake
{
    /// <summary>Angles in degrees, clockwise from the right.</summary>
    internal static class Angles
    {
        public const double PerFacing = 45;

        /// <summary>The same direction, from above -180 to 180.</summary>
        public static double Wrap(double angle) => angle - 360 * Math.Ceiling(angle / 360 - 0.5) + 0.0;

        public static double Flip(double angle, Flips flips)
        {
            double across = (flips & Flips.X) != 0 ? 180 - angle : angle;
            return Wrap((flips & Flips.Y) != 0 ? -across : across);
        }

        public static double Of(Facing facing) =>
            facing is >= Facing.Right and <= Facing.UpRight
                ? PerFacing * (int)facing
                : throw FlipbakeException.BadArgument("facing", "a Facing", facing);
    }
}
