#nullable enable

namespace Flipbake
{
    /// <summary>The order of the frames in cycle 0.</summary>
    public enum PlayOrder
    {
        /// <summary>From the first frame to the last.</summary>
        Forward,

        /// <summary>From the last frame to the first. Time still counts up, and events still fire.</summary>
        Reverse,
    }
}
