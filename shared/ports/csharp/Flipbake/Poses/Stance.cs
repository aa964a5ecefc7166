#nullable enable
using System;

namespace Flipbake
{
    /// <summary>An animation in one of its facings: where its poses are, and how they are mirrored.</summary>
    internal readonly struct Stance
    {
        public readonly int FirstPose;
        public readonly Flips Flips;

        /// <summary>Null if the animation has no facings.</summary>
        public readonly Facing? Facing;

        /// <summary>
        /// Takes the facing nearest to an angle; with no angle, all tie. A tie goes to the one last shown, so that a
        /// character who faces up and then walks up-right does not turn. Otherwise it goes to the first.
        /// </summary>
        public Stance(Tables tables, BakedAnimation animation, double? angle, Facing? lastShown)
        {
            (FirstPose, Flips, Facing) = (animation.FirstFrame, Flips.None, null);
            Runs facings = tables.Animation.Facings;
            double leastTurn = double.PositiveInfinity;
            for (int row = facings.Start(animation.Index); row < facings.End(animation.Index); row++)
            {
                var facing = (Facing)tables.Facing.Direction[row];
                double turn = angle is double wanted ? Math.Abs(Angles.Wrap(Angles.Of(facing) - wanted)) : 0;
                if (turn < leastTurn || (turn == leastTurn && facing == lastShown))
                {
                    leastTurn = turn;
                    (FirstPose, Flips, Facing) =
                        ((int)tables.Facing.FirstPose[row], (Flips)tables.Facing.Flips[row], facing);
                }
            }
        }
    }
}
