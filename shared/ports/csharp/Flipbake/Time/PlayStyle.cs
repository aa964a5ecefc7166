#nullable enable

namespace Flipbake
{
    /// <summary>How one cycle follows another.</summary>
    public enum PlayStyle
    {
        /// <summary>0 1 2, 0 1 2.</summary>
        Loop,

        /// <summary>0 1 2, 1 0.</summary>
        PingPong,

        /// <summary>0 1 2, 2 1 0.</summary>
        Mirror,
    }
}
