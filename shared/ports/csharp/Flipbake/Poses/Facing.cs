#nullable enable

namespace Flipbake
{
    /// <summary>Which way a character looks: clockwise from the right, 45° apart, with y down.</summary>
    public enum Facing
    {
        /// <summary>0°.</summary>
        Right,

        /// <summary>45°.</summary>
        DownRight,

        /// <summary>90°.</summary>
        Down,

        /// <summary>135°.</summary>
        DownLeft,

        /// <summary>180°.</summary>
        Left,

        /// <summary>225°.</summary>
        UpLeft,

        /// <summary>270°.</summary>
        Up,

        /// <summary>315°.</summary>
        UpRight,
    }
}
