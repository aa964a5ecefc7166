#nullable enable
using System;

namespace Flipbake
{
    /// <summary>
    /// Plays one character from a set. Times are in milliseconds; lengths are in pixels from the pivot, with y down.
    /// </summary>
    /// <remarks>
    /// A call that is refused throws a <see cref="FlipbakeException"/> and leaves the player as it was. Updating,
    /// wearing and reading allocate nothing. Use each player from one thread at a time.
    /// </remarks>
    public sealed partial class Player
    {
        internal Handlers<MarkerEvent> MarkerHandlers;
        internal Handlers<CycleEvent> CycleHandlers;
        internal Handlers<CompleteEvent> CompleteHandlers;

        private readonly Outfit _outfit;
        private Playhead _head;
        private double _speed = 1;
        private PlayDirection _direction;

        /// <summary>Starts on the set's initial animation.</summary>
        public Player(SpriteSet set)
        {
            _head = new Playhead(set ?? throw new ArgumentNullException(nameof(set)), set.Initial);
            _outfit = new Outfit(set);
        }

        /// <summary>Raised by <see cref="Update"/> for each marker of a frame that starts to show.</summary>
        public event EventHandler<MarkerEvent>? MarkerReached
        {
            add => MarkerHandlers.Add(value);
            remove => MarkerHandlers.Remove(value);
        }

        /// <summary>Raised by <see cref="Update"/> when a whole cycle ends.</summary>
        public event EventHandler<CycleEvent>? CycleFinished
        {
            add => CycleHandlers.Add(value);
            remove => CycleHandlers.Remove(value);
        }

        /// <summary>Raised by <see cref="Update"/> when an animation reaches its <see cref="Duration"/>.</summary>
        public event EventHandler<CompleteEvent>? AnimationFinished
        {
            add => CompleteHandlers.Add(value);
            remove => CompleteHandlers.Remove(value);
        }

        /// <summary>The set that it plays.</summary>
        public SpriteSet Set => _head.Set;

        /// <summary>The current animation's name.</summary>
        public string Animation => _head.Animation.Name;

        /// <summary>The current animation's timeline, with the options in force.</summary>
        public Timeline Timeline => _head.Timeline;

        /// <summary>The position on the timeline. It is negative once an endless animation is rewound past 0.</summary>
        public double Elapsed => Ticks.ToMilliseconds(_head.Position);

        /// <inheritdoc cref="Timeline.Duration"/>
        public double Duration => Timeline.Duration;

        /// <summary>The frame on show, from 0.</summary>
        public int Frame => _head.Stretch.Frame;

        /// <summary>The cycle on show, from 0.</summary>
        public long Cycle => _head.Stretch.Cycle;

        /// <summary>Whether the playhead is at the end of the timeline.</summary>
        public bool Completed => _head.IsCompleted;

        /// <summary>False where the animation's <see cref="Timeline.Fill"/> hides the delay or the end.</summary>
        public bool Visible => Timeline.IsVisible(Completed, _head.HasLeftDelay);

        /// <summary>How far the last <see cref="Update"/> carried the character.</summary>
        public Displacement Motion => new(_head.Travel.X, _head.Travel.Y);

        /// <summary>While true, <see cref="Update"/> does nothing.</summary>
        public bool Paused { get; set; }

        /// <summary>A finite factor, 0 or more. To rewind, set <see cref="Direction"/>.</summary>
        public double Speed
        {
            get => _speed;
            set => _speed = CheckSpeed(value);
        }

        /// <summary>Which way <see cref="Update"/> moves the playhead.</summary>
        public PlayDirection Direction
        {
            get => _direction;
            set => _direction = CheckDirection(value);
        }

        /// <summary>Changes whenever the playhead is moved.</summary>
        internal (int Jumps, long Position) Place => (_head.Jumps, _head.Position);

        /// <summary>Switches animation. It ignores the current one, so it is safe to call on every game tick.</summary>
        /// <param name="animation">The animation's name.</param>
        /// <param name="options">Options in place of the baked ones.</param>
        /// <param name="restart">Start over even if this animation is the current one.</param>
        /// <param name="keepPosition">Start as far through the cycle as the current animation is, silently.</param>
        public void Play(
            string animation, TimeOptions options = default, bool restart = false, bool keepPosition = false) =>
            Play(Set.GetAnimation(animation), options, restart, keepPosition);

        /// <summary>As <see cref="Play(string, TimeOptions, bool, bool)"/>, by the animation's id.</summary>
        public void Play(int id, TimeOptions options = default, bool restart = false, bool keepPosition = false) =>
            Play(Set.GetAnimation(id), options, restart, keepPosition);

        /// <summary>
        /// Hands over to an animation at the end of the current cycle. The queue holds one, ahead of any chain.
        /// </summary>
        public void Queue(string animation) => Queue(Set.GetAnimation(animation));

        /// <summary>As <see cref="Queue(string)"/>, by the animation's id.</summary>
        public void Queue(int id) => Queue(Set.GetAnimation(id));

        /// <summary>
        /// Changes options of the current animation, keeping the frame on show and the time spent in it.
        /// </summary>
        public void Configure(TimeOptions options) =>
            _head.Retime(TimelineOf(_head.Animation, Timeline.Overrides.With(options)), Frame);

        /// <summary>
        /// Moves to a skin or a re-bake, keeping the place as <see cref="Configure"/> does. If the new set lacks the
        /// current animation, its initial one starts.
        /// </summary>
        /// <param name="set">The new set.</param>
        /// <param name="frame">Where the frame on show has gone, if frames were moved.</param>
        public void Swap(SpriteSet set, int? frame = null)
        {
            if (set is null) throw new ArgumentNullException(nameof(set));
            if (set.TryGetAnimation(_head.Animation.Id, out BakedAnimation? current))
            {
                _head.Retime(
                    current.TimelineWith(Timeline.Overrides), Math.Clamp(frame ?? Frame, 0, current.FrameCount - 1));
                (_head.Set, _head.Animation) = (set, current);
                if (_head.Queued is not null) set.TryGetAnimation(_head.Queued.Id, out _head.Queued);
                _head.Turn();
            }
            else
            {
                _head.Set = set;
                _head.Start(set.Initial, set.Initial.Timeline);
            }
            _outfit.Fit(set);
        }

        /// <summary>Goes to a position, raising nothing. A finite animation stays within 0 and its duration.</summary>
        public void Seek(double milliseconds)
        {
            long position = Timeline.SeekTarget(milliseconds);
            _head.Remainder = Step.FreshRemainder;
            _head.Jump(Timeline, position, markersDue: position == 0);
        }

        /// <summary>
        /// Goes to the start of the nearest showing of a frame. The next forward step raises its markers.
        /// </summary>
        public void SeekFrame(int frame)
        {
            if (frame < 0 || frame >= Timeline.FrameCount)
            {
                throw FlipbakeException.BadArgument(
                    "frame", FormattableString.Invariant($"from 0 to {Timeline.FrameCount - 1}"), frame);
            }
            _head.Remainder = Step.FreshRemainder;
            _head.Jump(Timeline, Reposition.NearestShowing(Timeline, _head.Position, frame), markersDue: true);
        }

        /// <summary>
        /// Moves by a time, scaled by <see cref="Speed"/>, and then raises the events on the way, in order.
        /// </summary>
        /// <remarks>
        /// Handlers see the final position. If one moves the playhead, the later events are dropped. One that throws
        /// stops no event, and the first exception then comes out of this method.
        /// </remarks>
        public void Update(double milliseconds)
        {
            Step.Check(milliseconds);
            _head.Travel = default;
            if (Paused) return;
            double rate = _direction == PlayDirection.Forward ? _speed : -_speed;
            long ticks = new Step(milliseconds, rate).Take(ref _head.Remainder);
            if (!_head.TryStay(ticks)) Move(ticks);
        }

        private static double CheckSpeed(double speed) =>
            speed >= 0 && double.IsFinite(speed)
                ? speed
                : throw FlipbakeException.BadArgument(
                    "Speed", "finite and 0 or more (to rewind, set Direction)", speed);

        private static PlayDirection CheckDirection(PlayDirection direction) =>
            direction is PlayDirection.Forward or PlayDirection.Backward
                ? direction
                : throw FlipbakeException.BadArgument("Direction", "a PlayDirection", direction);

        private void Move(long ticks)
        {
            Playhead replay = _head;
            Dispatch events = default;
            _head.Move(ticks, ref events);
            if (ticks < 0 || (MarkerHandlers.IsEmpty && CycleHandlers.IsEmpty && CompleteHandlers.IsEmpty)) return;
            events = new Dispatch(this);
            replay.Move(ticks, ref events);
            events.Finish();
        }

        private void Play(BakedAnimation animation, in TimeOptions options, bool restart, bool keepPosition)
        {
            if (animation == _head.Animation && !restart) return;
            Timeline timeline = TimelineOf(animation, options);
            long position = keepPosition ? Reposition.KeepShare(Timeline, _head.Position, timeline) : 0;
            _head.Remainder = Step.FreshRemainder;
            _head.Start(
                animation, timeline, position, markersDue: !keepPosition || (_head.MarkersDue && position == 0));
        }

        private void Queue(BakedAnimation animation) => (_head.Queued, _head.WaitsOutGap) = (animation, false);

        /// <summary>
        /// Reuses the current timeline if it is the one asked for, so that a rollback allocates nothing.
        /// </summary>
        private Timeline TimelineOf(BakedAnimation animation, in TimeOptions overrides) =>
            animation == _head.Animation && overrides.IsSameAs(Timeline.Overrides)
                ? Timeline
                : animation.TimelineWith(overrides);
    }
}
