#nullable enable
using System;

namespace Flipbake
{
    /// <summary>
    /// A tick is 1/504,000 s: every millisecond, and a frame at every usual rate, is a whole number of them.
    /// </summary>
    internal static class Ticks
    {
        public const int PerMillisecond = 504;

        /// <summary>A double holds every whole number up to this, so every runtime can.</summary>
        public const long Max = 1L << 53;

        /// <summary>The nearest tick, which may be out of any range.</summary>
        public static double FromMilliseconds(double milliseconds) => Round(milliseconds * PerMillisecond);

        /// <summary>Milliseconds to three decimals, which name a tick exactly.</summary>
        public static double ToMilliseconds(long ticks) => Round((double)ticks / PerMillisecond * 1000) / 1000;

        /// <summary>Takes a tie toward +∞, which no mode of <see cref="Math.Round(double)"/> does.</summary>
        public static double Round(double value)
        {
            double floor = Math.Floor(value);
            return value - floor >= 0.5 ? floor + 1 : floor;
        }
    }
}
