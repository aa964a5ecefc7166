#nullable enable

namespace Flipbake
{
    /// <summary>One animation of a loaded set.</summary>
    public sealed class BakedAnimation
    {
        private readonly SpriteSet _set;
        private readonly int _next;

        internal BakedAnimation(SpriteSet set, int index)
        {
            Tables tables = set.Tables;
            _set = set;
            _next = tables.Animation.Chained[index] > 0 ? tables.Animation.Next[index] : -1;
            Index = index;
            Id = tables.Animation.Id[index];
            Name = tables.Text[tables.Animation.Name[index]];
            FirstFrame = tables.Animation.Frames.Start(index);
            FrameCount = tables.Animation.Frames.Count(index);
            CheckFrames(tables);
            CheckFacings(tables);
            try
            {
                Timeline = TimelineWith(default);
            }
            catch (FlipbakeException)
            {
                throw FlipbakeException.Corrupt("duration");
            }
        }

        /// <summary>Its place in <see cref="SpriteSet.Animations"/>.</summary>
        public int Index { get; }

        /// <summary>A number that stands for its name, and is the same in every bake.</summary>
        public int Id { get; }

        /// <summary>Its name.</summary>
        public string Name { get; }

        /// <summary>How many frames it has.</summary>
        public int FrameCount { get; }

        /// <summary>The animation that follows when it completes, or null.</summary>
        public BakedAnimation? Next => _next < 0 ? null : _set.Animations[_next];

        /// <summary>Its timeline with the baked options.</summary>
        public Timeline Timeline { get; }

        /// <summary>The row of its first frame in the frame table.</summary>
        internal int FirstFrame { get; }

        /// <summary>Returns its name.</summary>
        public override string ToString() => Name;

        /// <summary>Its timeline with overrides in place of the baked options. Throws on a bad option.</summary>
        internal Timeline TimelineWith(in TimeOptions overrides) =>
            overrides.IsEmpty && Timeline is not null
                ? Timeline
                : new Timeline(_set.Tables.Frame.End, FirstFrame, FrameCount, BakedOptions(_set.Tables), overrides);

        private TimeOptions BakedOptions(Tables tables)
        {
            long repeat = tables.Timing.Repeat[Index];
            long repeatFor = tables.Timing.RepeatFor[Index];
            return new TimeOptions
            {
                Order = (PlayOrder)tables.Manner.Order[Index],
                Style = (PlayStyle)tables.Manner.Style[Index],
                Fill = (PlayFill)tables.Manner.Fill[Index],
                Repeat = repeat == 0 || repeatFor > 0 ? TimeOptions.Endless : repeat,
                RepeatFor = repeatFor > 0 ? Ticks.ToMilliseconds(repeatFor) : null,
                Delay = Ticks.ToMilliseconds(tables.Timing.Delay[Index]),
                Gap = Ticks.ToMilliseconds(tables.Timing.Gap[Index]),
            };
        }

        private void CheckFrames(Tables tables)
        {
            if (FrameCount == 0 || FirstFrame + FrameCount > tables.PoseCount)
            {
                throw FlipbakeException.Corrupt("frames");
            }
            uint before = 0;
            for (int row = FirstFrame; row < FirstFrame + FrameCount; before = tables.Frame.End[row++])
            {
                if (tables.Frame.End[row] <= before) throw FlipbakeException.Corrupt("frames");
            }
        }

        private void CheckFacings(Tables tables)
        {
            int seen = 0;
            for (int row = tables.Animation.Facings.Start(Index); row < tables.Animation.Facings.End(Index); row++)
            {
                int direction = 1 << tables.Facing.Direction[row];
                long endPose = tables.Facing.FirstPose[row] + FrameCount;
                if ((seen & direction) != 0 || endPose > tables.PoseCount) throw FlipbakeException.Corrupt("facing");
                seen |= direction;
            }
        }
    }
}
