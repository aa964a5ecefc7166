#nullable enable
using System;

namespace Flipbake
{
    // Saving and restoring.
    public sealed partial class Player
    {
        /// <summary>
        /// The player's whole state, apart from its set and handlers, for a saved game or a rollback.
        /// </summary>
        /// <param name="into">An earlier state to overwrite, so that nothing is allocated.</param>
        public PlayerState Save(PlayerState? into = null)
        {
            PlayerState state = into ?? new PlayerState();
            state.Animation = Animation;
            state.Overrides = Timeline.Overrides;
            state.Position = _head.Position;
            state.Remainder = _head.Remainder;
            state.Speed = Speed;
            state.Direction = Direction;
            state.Paused = Paused;
            state.HasLeftDelay = _head.HasLeftDelay;
            state.MarkersDue = _head.MarkersDue;
            state.CompleteDue = _head.CompleteDue;
            state.Queued = _head.Queued?.Name;
            state.WaitsOutGap = _head.WaitsOutGap;
            state.Angle = _head.Angle;
            state.Facing = _head.LastFacing;
            state.FlipX = FlipX;
            state.FlipY = FlipY;
            _outfit.Save(state);
            return state;
        }

        /// <summary>
        /// Takes on a state that any player of this set saved, raising nothing. From then on the two play alike. If the
        /// animation has been retimed since, the position is kept as far as the timeline reaches.
        /// </summary>
        public void Restore(PlayerState state)
        {
            Check(state ?? throw new ArgumentNullException(nameof(state)));
            BakedAnimation animation = Set.GetAnimation(state.Animation);
            BakedAnimation? queued = state.Queued is null ? null : Set.GetAnimation(state.Queued);
            Timeline timeline = TimelineOf(animation, state.Overrides);

            (Speed, Direction, Paused, FlipX, FlipY) =
                (state.Speed, state.Direction, state.Paused, state.FlipX, state.FlipY);
            (_head.Angle, _head.LastFacing) = (state.Angle, state.Facing);
            _head.Start(animation, timeline, Math.Clamp(state.Position, timeline.Min, timeline.Max), state.MarkersDue);
            _head.Remainder = state.Remainder;
            _head.Queued = queued;
            _head.Travel = default;
            _head.HasLeftDelay |= state.HasLeftDelay;
            _head.CompleteDue = state.CompleteDue && Completed;
            _head.WaitsOutGap = state.WaitsOutGap && _head.IsQueuedInGap;
            _outfit.Restore(state);
        }

        /// <summary>The set checks the names of animations, and the timeline checks the overrides.</summary>
        private static void Check(PlayerState state)
        {
            if (state.Animation is null) throw FlipbakeException.BadArgument("The state's animation", "a name", null);
            if (state.Remainder is < 0 or >= Step.Subticks)
            {
                throw FlipbakeException.BadArgument("The state's remainder", "less than a tick", state.Remainder);
            }
            CheckSpeed(state.Speed);
            CheckDirection(state.Direction);
            if (state.Angle is double angle) CheckAngle(angle);
            if (state.Facing is Facing facing) Angles.Of(facing);
        }
    }
}
