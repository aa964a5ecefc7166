#nullable enable

namespace Flipbake
{
    /// <summary>A distance in pixels, with y down.</summary>
    public readonly struct Displacement
    {
        internal Displacement(double x, double y) => (X, Y) = ((float)x, (float)y);

        /// <summary>Pixels to the right.</summary>
        public float X { get; }

        /// <summary>Pixels down.</summary>
        public float Y { get; }
    }
}
