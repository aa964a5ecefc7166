#nullable enable
using System.Runtime.ExceptionServices;

namespace Flipbake
{
    /// <summary>Sends the events of one step to a player's handlers. The default value sends nothing.</summary>
    internal struct Dispatch
    {
        /// <summary>A step over more cycles than this folds the earlier ones, so that its cost is bounded.</summary>
        public const int FoldAbove = 1000;

        private readonly (int Jumps, long Position) _place;
        private Player? _player;
        private ExceptionDispatchInfo? _failure;

        /// <summary>The player has already made the step.</summary>
        public Dispatch(Player player) => (_player, _place, _failure) = (player, player.Place, null);

        /// <summary>
        /// A handler that moves the playhead makes the later events out of date, so they are dropped.
        /// </summary>
        private Player? Receiver => _player = _player?.Place == _place ? _player : null;

        /// <summary>
        /// Sends the marker and cycle events after the playhead's position, up to and including another. If the
        /// animation goes no further, nothing starts there.
        /// </summary>
        public void Between(in Playhead head, long to, bool goesOn)
        {
            if (_player is null) return;
            Timeline timeline = head.Timeline;
            long position = head.Position;
            bool isAtStart = head.MarkersDue;
            long firstCycle = head.Stretch.Cycle;
            long lastCycle = timeline.CycleAt(to);
            if (lastCycle - firstCycle > FoldAbove)
            {
                long folded = lastCycle - 2;
                Cycle(head.Animation, folded, folded - firstCycle + (position < timeline.CycleEnd(firstCycle) ? 1 : 0));
                (position, isAtStart) = (timeline.CycleEnd(folded), true);
            }

            while (position < to || goesOn)
            {
                Stretch stretch = timeline.Locate(position);
                if (isAtStart && stretch.Kind == StretchKind.Showing) Markers(head, stretch);
                if (stretch.End > to) break;
                if (stretch.End == timeline.CycleEnd(stretch.Cycle)) Cycle(head.Animation, stretch.Cycle, 1);
                (position, isAtStart) = (stretch.End, true);
            }
        }

        public void Cycle(BakedAnimation animation, long cycle, long count) =>
            Receiver?.CycleHandlers.Send(_player!, new CycleEvent(animation.Name, cycle, count), ref _failure);

        public void Complete(BakedAnimation animation) =>
            Receiver?.CompleteHandlers.Send(_player!, new CompleteEvent(animation.Name), ref _failure);

        /// <summary>Throws the first exception that a handler threw, if any did.</summary>
        public readonly void Finish() => _failure?.Throw();

        private void Markers(in Playhead head, in Stretch showing)
        {
            Runs markers = head.Set.Tables.Frame.Markers;
            int frameRow = head.Animation.FirstFrame + showing.Frame;
            for (int row = markers.Start(frameRow); row < markers.End(frameRow); row++)
            {
                FrameMarker marker = head.PoseOf(showing.Frame).ReadMarker(row);
                var args = new MarkerEvent(head.Animation.Name, marker, showing.Frame, showing.Cycle);
                Receiver?.MarkerHandlers.Send(_player!, args, ref _failure);
            }
        }
    }
}
