#nullable enable
using System;
using System.Runtime.CompilerServices;

namespace Flipbake
{
    /// <summary>
    /// Plays any number of <see cref="Playback"/> states of one set, for entity systems. Each shows the frames that a
    /// <see cref="Player"/> would, with the baked options and chains. There are no events, queue, parts or motion.
    /// </summary>
    /// <remarks>It never changes and allocates nothing, so threads may share it, each with its own states.</remarks>
    public sealed class PlaybackSystem
    {
        /// <summary>States are taken in blocks, with a bit of one long for each.</summary>
        private const int BlockSize = 64;

        /// <summary>Beyond this many nodes in one step, a search of the timeline is quicker.</summary>
        private const int MostNodesPassed = 16;

        private readonly FrameGraph _graph;

        /// <summary>Prepares to play a set. Make one for each set, and keep it.</summary>
        public PlaybackSystem(SpriteSet set)
        {
            Set = set ?? throw new ArgumentNullException(nameof(set));
            _graph = new FrameGraph(set);
        }

        /// <summary>The set that it plays.</summary>
        public SpriteSet Set { get; }

        /// <summary>A new state.</summary>
        /// <param name="animation">The animation's name.</param>
        /// <param name="speed">Its <see cref="Playback.Speed"/>.</param>
        /// <param name="elapsed">Where it starts, in milliseconds. Vary this to keep a crowd out of step.</param>
        public Playback Start(string animation, float speed = 1, double elapsed = 0) =>
            Start(Set.GetAnimation(animation), speed, elapsed);

        /// <summary>As <see cref="Start(string, float, double)"/>, by the animation's id.</summary>
        public Playback Start(int id, float speed = 1, double elapsed = 0) =>
            Start(Set.GetAnimation(id), speed, elapsed);

        /// <summary>Switches a state's animation, keeping its speed. It ignores the current one.</summary>
        public void Play(ref Playback state, string animation) => Play(ref state, Set.GetAnimation(animation));

        /// <summary>As <see cref="Play(ref Playback, string)"/>, by the animation's id.</summary>
        public void Play(ref Playback state, int id) => Play(ref state, Set.GetAnimation(id));

        /// <summary>Sets a state's <see cref="Playback.Speed"/>, leaving it where it is.</summary>
        public void SetSpeed(ref Playback state, float speed) => state = Record(PlayheadOf(state), CheckSpeed(speed));

        /// <summary>
        /// Advances states by a time, and reports those whose animation, frame, visibility or completion changed.
        /// </summary>
        /// <param name="states">The states.</param>
        /// <param name="milliseconds">The time that has passed.</param>
        /// <param name="changed">Gets the indices of those states, rising. It must be as long as the states.</param>
        /// <returns>How many changed.</returns>
        public int Advance(Span<Playback> states, double milliseconds, Span<int> changed)
        {
            Step.Check(milliseconds);
            if (changed.Length < states.Length)
            {
                throw FlipbakeException.BadArgument(
                    "The length of changed", "at least that of the states", changed.Length);
            }
            long usualStep = SubticksOf(milliseconds, 1);
            int count = 0;
            for (int first = 0; first < states.Length; first += BlockSize)
            {
                Span<Playback> block = states.Slice(first, Math.Min(BlockSize, states.Length - first));
                for (long due = CountDown(block, milliseconds, usualStep); due != 0; due &= due - 1)
                {
                    int index = first + LowestBit(due);
                    ref Playback state = ref states[index];
                    bool isNear = _graph.TryEnterNext(ref state, out bool changesFrame);
                    if (isNear ? changesFrame : MoveFar(ref state, milliseconds)) changed[count++] = index;
                }
            }
            return count;
        }

        /// <summary>A state's current animation.</summary>
        public BakedAnimation GetAnimation(in Playback state) => Set.Animations[_graph.AnimationOf(state)];

        /// <summary>The frame that a state shows, from 0.</summary>
        public int GetFrame(in Playback state) => _graph.FrameOf(state);

        /// <summary>False where the animation's <see cref="Timeline.Fill"/> hides the delay or the end.</summary>
        public bool IsVisible(in Playback state) =>
            GetAnimation(state).Timeline.IsVisible(state.Completed, !state.Has(Playback.Bits.InOpeningDelay));

        /// <summary>What to draw for a state, and where.</summary>
        /// <param name="state">The state.</param>
        /// <param name="facing">The animation's nearest facing is used. For a tie, or null, that is its first.</param>
        /// <param name="flipX">Mirror it left to right, about the pivot.</param>
        /// <param name="flipY">Mirror it top to bottom.</param>
        public Placement GetPlacement(in Playback state, Facing? facing = null, bool flipX = false, bool flipY = false)
        {
            double? angle = facing is Facing wanted ? Angles.Of(wanted) : null;
            var stance = new Stance(Set.Tables, GetAnimation(state), angle, lastShown: null);
            return new Pose(Set, stance, GetFrame(state), (flipX ? Flips.X : 0) | (flipY ? Flips.Y : 0)).Placement;
        }

        /// <summary>
        /// Takes the step off each countdown of a block, and gives a bit for each that runs out. Which do cannot be
        /// predicted, so it gathers sign bits and does not branch on them.
        /// </summary>
        [MethodImpl(MethodImplOptions.NoInlining)] // on its own, the loop keeps to registers
        private static long CountDown(Span<Playback> block, double milliseconds, long usualStep)
        {
            (int speedBits, long step) = (BitConverter.SingleToInt32Bits(1), usualStep);
            ulong due = 0;
            foreach (ref Playback state in block)
            {
                if (BitConverter.SingleToInt32Bits(state.Speed) != speedBits)
                {
                    speedBits = BitConverter.SingleToInt32Bits(state.Speed);
                    step = SubticksOf(milliseconds, state.Speed);
                }
                due = (due >> 1) | (ulong)((state.Countdown -= step) & long.MinValue);
            }
            return (long)(due >> (BlockSize - block.Length));
        }

        /// <summary>
        /// .NET Standard cannot count trailing zeros, but the exponent of a power of two says the same.
        /// </summary>
        private static int LowestBit(long bits) =>
            (int)((BitConverter.DoubleToInt64Bits(bits & -bits) >> 52) & 0x7ff) - 1023;

        /// <summary>How far a step goes. One that outlasts any countdown is cut to twice the longest.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static long SubticksOf(double milliseconds, float speed)
        {
            const long Longest = 2 * Playback.MaxCountdown;
            var step = new Step(milliseconds, speed);
            if (step.Whole is >= Longest or <= -Longest) return Longest * Step.Subticks;
            long subticks = step.Whole * Step.Subticks + step.Part;
            return speed < 0 ? -subticks : subticks;
        }

        private static float CheckSpeed(float speed) =>
            float.IsFinite(speed) ? speed : throw FlipbakeException.BadArgument("The speed", "finite", speed);

        private static Playback Record(in Playhead head, float speed) => new(head, FrameGraph.NodeOf(head), speed);

        /// <summary>
        /// Follows the graph over a few nodes, or else makes the step as a player does. Says whether it changed.
        /// </summary>
        private bool MoveFar(ref Playback state, double milliseconds)
        {
            Playback before = state;
            bool isNear = state.Countdown >= -Playback.MaxCountdown * Step.Subticks;
            for (int passed = 0; isNear && state.Countdown < 0 && passed < MostNodesPassed; passed++)
            {
                isNear = _graph.TryPass(ref state);
            }
            if (state.Countdown < 0)
            {
                before.Countdown += SubticksOf(milliseconds, state.Speed);
                Playhead head = PlayheadOf(before);
                Dispatch silence = default;
                head.Move(new Step(milliseconds, state.Speed).Take(ref head.Remainder), ref silence);
                state = Record(head, state.Speed);
            }
            return GetFrame(state) != GetFrame(before) || _graph.AnimationOf(state) != _graph.AnimationOf(before)
                || state.Completed != before.Completed || IsVisible(state) != IsVisible(before);
        }

        private Playback Start(BakedAnimation animation, float speed, double elapsed) =>
            Record(new Playhead(Set, animation, animation.Timeline.SeekTarget(elapsed)), CheckSpeed(speed));

        private void Play(ref Playback state, BakedAnimation animation)
        {
            if (animation != GetAnimation(state)) state = Start(animation, state.Speed, 0);
        }

        private Playhead PlayheadOf(in Playback state)
        {
            (long position, int remainder) = state.Place;
            BakedAnimation animation = GetAnimation(state);
            // A default state lies a tick before 0.
            var head = new Playhead(Set, animation, Math.Max(position, animation.Timeline.Min));
            head.Remainder = remainder;
            head.HasLeftDelay |= !state.Has(Playback.Bits.InOpeningDelay);
            return head;
        }
    }
}
