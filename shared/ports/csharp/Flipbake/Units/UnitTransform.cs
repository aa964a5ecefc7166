#nullable enable

namespace Flipbake
{
    /// <summary>A place in a <see cref="UnitSpace"/>, relative to the character's pivot. Scale, then turn, then move.</summary>
    public readonly struct UnitTransform
    {
        internal UnitTransform((float X, float Y) position, float angle, bool flipX, bool flipY)
        {
            (X, Y) = position;
            Angle = angle;
            (ScaleX, ScaleY) = (flipX ? -1 : 1, flipY ? -1 : 1);
        }

        /// <summary>Units to the right.</summary>
        public float X { get; }

        /// <summary>Units up.</summary>
        public float Y { get; }

        /// <summary>Degrees anticlockwise.</summary>
        public float Angle { get; }

        /// <summary>1, or -1 to mirror left to right.</summary>
        public float ScaleX { get; }

        /// <summary>1, or -1 to mirror top to bottom.</summary>
        public float ScaleY { get; }
    }
}
