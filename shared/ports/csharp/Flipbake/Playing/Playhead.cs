#nullable enable
using System;

namespace Flipbake
{
    /// <summary>
    /// Keeps time by the rules of <c>docs/reference/time-model.md</c>. <see cref="PlayerState"/> describes its fields.
    /// </summary>
    /// <remarks>
    /// It is a struct so that a step can be made twice: silently, and then on a copy that sends the events. Handlers
    /// thus see the final position, and no list of events is kept.
    /// </remarks>
    internal struct Playhead
    {
        public SpriteSet Set;
        public BakedAnimation Animation;
        public BakedAnimation? Queued;
        public Timeline Timeline;
        public long Position;
        public int Remainder;
        public bool HasLeftDelay;
        public bool MarkersDue;
        public bool CompleteDue;
        public bool WaitsOutGap;
        public double? Angle;
        public Facing? LastFacing;
        public Flips Flips;

        /// <summary>The stretch that holds the position.</summary>
        public Stretch Stretch;
        public Stance Stance;

        /// <summary>The motion of the last step.</summary>
        public Travel Travel;

        /// <summary>Counts the moves that are not playing forward, so that a handler's can be noticed.</summary>
        public int Jumps;

        public Playhead(SpriteSet set, BakedAnimation animation, long position = 0)
            : this()
        {
            (Set, Animation, Timeline) = (set, animation, animation.Timeline);
            Remainder = Step.FreshRemainder;
            Start(animation, Timeline, position);
        }

        public readonly bool IsCompleted => Position == Timeline.End;

        public readonly bool IsQueuedInGap => Queued is not null && Stretch.Kind == StretchKind.Gap;

        public readonly Pose PoseOf(int frame) => new(Set, Stance, frame, Flips);

        /// <summary>Makes an animation the current one, with nothing queued.</summary>
        public void Start(BakedAnimation animation, Timeline timeline, long position = 0, bool markersDue = true)
        {
            Animation = animation;
            Queued = null;
            HasLeftDelay = false;
            Jump(timeline, position, markersDue);
            Turn();
        }

        /// <summary>Shows the animation's facing that is nearest to the angle.</summary>
        public void Turn()
        {
            Stance = new Stance(Set.Tables, Animation, Angle, LastFacing);
            LastFacing = Stance.Facing ?? LastFacing;
        }

        /// <summary>Moves the position in any way but playing forward.</summary>
        public void Jump(Timeline timeline, long position, bool markersDue)
        {
            Jumps = unchecked(Jumps + 1);
            Timeline = timeline;
            MoveTo(position, markersDue);
        }

        /// <summary>
        /// Moves to another timeline of the current animation, keeping a frame and the time spent in it.
        /// </summary>
        public void Retime(Timeline timeline, int frame)
        {
            long position = Reposition.KeepFrame(Timeline, Position, timeline, frame);
            bool completeDue = position == timeline.End && (CompleteDue || !IsCompleted);
            // The delay, and a gap left of 0, hold a frame that has yet to start. If the wait is cut short, its markers
            // are due.
            bool isWaiting = Position < Timeline.CycleStart(Stretch.Cycle);
            Jump(timeline, position, MarkersDue || isWaiting);
            CompleteDue = completeDue;
        }

        /// <summary>
        /// Makes a step that stays in its stretch and sends nothing, as most do. Otherwise returns false.
        /// </summary>
        public bool TryStay(long ticks)
        {
            if (ticks == 0) return true;
            long to = Position + ticks;
            bool isDue = MarkersDue || (Queued is not null && Stretch.Kind != StretchKind.Showing);
            if (ticks < 0 || isDue || to >= Stretch.End || to >= Timeline.Max) return false;
            Travel.Add(this, to);
            Position = to;
            return true;
        }

        /// <summary>Moves by a number of ticks, which is negative for a rewind.</summary>
        public void Move(long ticks, ref Dispatch events)
        {
            if (ticks > 0) Advance(ticks, ref events);
            else if (ticks < 0) Rewind(ticks);
        }

        private void Rewind(long ticks)
        {
            long position = Math.Max(Position + ticks, Timeline.Min);
            if (position == Timeline.Min) Remainder = Step.FreshRemainder;
            HasLeftDelay |= position <= 0;
            Travel.Add(this, position);
            Jump(Timeline, position, position == 0);
        }

        /// <summary>Plays forward through any hand-overs.</summary>
        private void Advance(long ticks, ref Dispatch events)
        {
            while (true)
            {
                long stop = Math.Min(Timeline.End, HandOverPoint());
                long to = Math.Min(Position + ticks, Math.Min(stop, Timeline.Max));
                Travel.Add(this, to);
                events.Between(this, to, goesOn: to != stop);
                if (to == Timeline.End && (Position < to || CompleteDue)) events.Complete(Animation);

                if (to != stop || (Queued ?? Animation.Next) is not BakedAnimation successor)
                {
                    if (to == Timeline.Max) Remainder = Step.FreshRemainder;
                    MoveTo(to, markersDue: false);
                    WaitsOutGap = IsQueuedInGap;
                    return;
                }
                ticks = FoldLaps(successor, ticks - (to - Position), ref events);
                Start(successor, successor.Timeline);
            }
        }

        /// <summary>
        /// Where the queued animation takes over: at once from a delay or a gap, or else at a cycle's end.
        /// </summary>
        private readonly long HandOverPoint()
        {
            if (Queued is null) return Timeline.Never;
            if (Stretch.Kind != StretchKind.Showing && !WaitsOutGap) return Position;
            // An alternating animation ends only after an odd cycle, which brings it back to its start.
            long lastCycle = Timeline.Alternates && !Timeline.IsOdd(Stretch.Cycle) ? Stretch.Cycle + 1 : Stretch.Cycle;
            return Math.Max(Timeline.CycleEnd(lastCycle), Position);
        }

        /// <summary>
        /// Skips most of a very long step round a ring of animations. Returns the ticks left to play.
        /// </summary>
        private long FoldLaps(BakedAnimation entry, long ticks, ref Dispatch events)
        {
            long laps = Lap.CountFolded(Set, entry, ticks, out Lap lap);
            if (laps == 0) return ticks;
            if (lap.Cycles > 0) events.Cycle(lap.Last.Animation, lap.Last.Cycle, laps * lap.Cycles);
            if (Set.HasMotion)
            {
                // The first lap stands alone, because it may start in another facing than the rest.
                TravelLaps(entry, 1);
                TravelLaps(entry, laps - 1);
            }
            return ticks - laps * lap.Ticks;
        }

        private void TravelLaps(BakedAnimation entry, long laps)
        {
            BakedAnimation link = entry;
            do
            {
                Start(link, link.Timeline);
                Travel.Add(this, Timeline.End, laps);
                link = link.Next!;
            }
            while (link != entry);
        }

        /// <summary>Markers can be due only where a showing starts.</summary>
        private void MoveTo(long position, bool markersDue)
        {
            Position = position;
            Stretch = Timeline.Locate(position);
            HasLeftDelay |= Stretch.Kind != StretchKind.Delay;
            MarkersDue = markersDue && Stretch.Kind == StretchKind.Showing && position == Stretch.Start;
            CompleteDue = false;
            WaitsOutGap = false;
        }
    }
}
