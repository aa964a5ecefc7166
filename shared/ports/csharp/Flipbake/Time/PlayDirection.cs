#nullable enable

namespace Flipbake
{
    /// <summary>Which way an update moves the playhead.</summary>
    public enum PlayDirection
    {
        /// <summary>Up the timeline.</summary>
        Forward,

        /// <summary>Down the timeline, with no events.</summary>
        Backward,
    }
}
