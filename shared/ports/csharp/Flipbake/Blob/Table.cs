#nullable enable

namespace Flipbake
{
    /// <summary>The tables of a blob. A column's tag is 256 × table + column.</summary>
    internal enum Table
    {
        Set = 1,
        Page,
        Sprite,
        Animation,
        Frame,
        Pose,
        Marker,
        Box,
        Point,
        Facing,
        Byte,
        Map,
        Slot,
        Part,
        Layer,
        Order,
        Window,
    }
}
