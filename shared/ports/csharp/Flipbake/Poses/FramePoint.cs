#nullable enable

namespace Flipbake
{
    /// <summary>A point of a frame, such as a muzzle, in pixels from the pivot with y down.</summary>
    public readonly struct FramePoint
    {
        internal FramePoint(double x, double y, double angle) => (X, Y, Angle) = ((float)x, (float)y, (float)angle);

        /// <summary>Pixels right of the pivot.</summary>
        public float X { get; }

        /// <summary>Pixels below the pivot.</summary>
        public float Y { get; }

        /// <summary>Degrees clockwise from the right, from above -180 to 180.</summary>
        public float Angle { get; }
    }
}
