#nullable enable
using System;
using System.Runtime.CompilerServices;

namespace Flipbake
{
    /// <summary>
    /// A step in whole ticks and billionths of a tick. Only the distance is a floating-point product, so the same steps
    /// reach the same tick in every language.
    /// </summary>
    internal readonly struct Step
    {
        public const int Subticks = 1_000_000_000;

        /// <summary>The remainder starts at half a tick, which rounds the position to the nearest tick.</summary>
        public const int FreshRemainder = Subticks / 2;

        /// <summary>The floor of the distance.</summary>
        public readonly long Whole;

        /// <summary>The rest of it, in subticks.</summary>
        public readonly int Part;

        /// <summary>The rate is the speed, negated for a rewind.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Step(double milliseconds, double rate)
        {
            double distance = milliseconds * rate * Ticks.PerMillisecond;
            if (Math.Abs(distance) > Ticks.Max) distance = distance > 0 ? Ticks.Max : -Ticks.Max;
            double whole = Math.Floor(distance);
            Whole = (long)whole;
            Part = (int)((distance - whole) * Subticks + 0.5);
        }

        public static void Check(double milliseconds)
        {
            if (!(milliseconds >= 0 && double.IsFinite(milliseconds)))
            {
                throw FlipbakeException.BadArgument("A step", "finite and 0 or more", milliseconds);
            }
        }

        /// <summary>The ticks to move by. What is left of a tick stays in the remainder.</summary>
        public long Take(ref int remainder)
        {
            remainder += Part;
            if (remainder < Subticks) return Whole;
            remainder -= Subticks;
            return Whole + 1;
        }
    }
}
