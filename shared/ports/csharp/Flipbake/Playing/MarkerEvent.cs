#nullable enable

namespace Flipbake
{
    /// <summary>A frame that has a marker has started to show.</summary>
    public readonly struct MarkerEvent
    {
        internal MarkerEvent(string animation, in FrameMarker marker, int frame, long cycle)
        {
            (Animation, Frame, Cycle) = (animation, frame, cycle);
            (Name, Payload, Sound, Effect) = (marker.Name, marker.Payload, marker.Sound, marker.Effect);
        }

        /// <summary>The animation that has the marker. The player may since have handed over to another.</summary>
        public string Animation { get; }

        /// <inheritdoc cref="FrameMarker.Name"/>
        public string Name { get; }

        /// <inheritdoc cref="FrameMarker.Payload"/>
        public BakedValue Payload { get; }

        /// <inheritdoc cref="FrameMarker.Sound"/>
        public string? Sound { get; }

        /// <inheritdoc cref="FrameMarker.Effect"/>
        public MarkerEffect? Effect { get; }

        /// <summary>The frame that has the marker.</summary>
        public int Frame { get; }

        /// <summary>The cycle in which it showed.</summary>
        public long Cycle { get; }
    }
}
