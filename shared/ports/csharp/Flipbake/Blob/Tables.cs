#nullable enable
using System;

namespace Flipbake
{
    /// <summary>
    /// Every column of a blob, grouped by use; <c>docs/reference/blob.md</c> explains each tag. Every string index, row
    /// and run in them exists.
    /// </summary>
    internal sealed class Tables
    {
        private const int MaxFlips = (int)(Flips.X | Flips.Y);
        private const long MaxTime = 1L << 48;

        public readonly string[] Text;
        public readonly (int[] Name, int[] Initial, float[] Scale, ushort[] Premultiplied) Set;
        public readonly (int[] File, uint[] Checksum, Runs Bytes, int[] Fingerprint) PageImage, MapImage;
        public readonly (ushort[] Width, ushort[] Height, Runs Maps) Page;
        public readonly int[] MapName, PartName, WindowName;
        public readonly (ushort[] X, ushort[] Y, ushort[] Width, ushort[] Height, ushort[] Page) Sprite;
        public readonly (ushort[] X, ushort[] Y, ushort[] SourceWidth, ushort[] SourceHeight) Trim;
        public readonly (float[] X, float[] Y) Pivot, Motion;
        public readonly (int[] Id, int[] Name, Runs Frames, ushort[] Chained, int[] Next, Runs Facings) Animation;
        public readonly (ushort[] Order, ushort[] Style, ushort[] Fill) Manner;
        public readonly (long[] Repeat, long[] RepeatFor, long[] Delay, long[] Gap) Timing;
        public readonly (uint[] End, Runs Markers, Runs Windows) Frame;
        public readonly (ushort[] Sprite, float[] OffsetX, float[] OffsetY, ushort[] Flips) Body, Layer;
        public readonly (Runs Boxes, Runs Points, ushort[] Order) Pose;
        public readonly (int[] Name, int[] Payload, int[] Sound, int[] Effect, int[] Point) Marker;
        public readonly (int[] Name, float[] X, float[] Y, float[] Width, float[] Height, int[] Values) Box;
        public readonly (int[] Name, float[] X, float[] Y, float[] Angle) Point;
        public readonly (ushort[] Direction, uint[] FirstPose, ushort[] Flips) Facing;
        public readonly (int[] Name, Runs Parts, uint[] Initial) Slot;
        public readonly byte[] Bytes;
        public readonly float[] LayerAngle;
        public readonly ushort[] OrderSlot;

        public Tables(ReadOnlySpan<byte> blob)
        {
            var sections = new Sections(blob);
            Text = sections.ReadText();
            var read = new ColumnReader(sections, Text.Length);

            Set = (read.Strings(0x100), read.Rows(0x101, Table.Animation), read.Floats(0x102, 0), read.UpTo(0x103, 1));

            Page = (read.Any<ushort>(0x201), read.Any<ushort>(0x202), read.Runs(0x206, Table.Map));
            PageImage = (read.Strings(0x200), read.Any<uint>(0x203), read.Runs(0x204, Table.Byte), read.Strings(0x205));

            Sprite = (
                read.Any<ushort>(0x300), read.Any<ushort>(0x301), read.Any<ushort>(0x302), read.Any<ushort>(0x303),
                read.ShortRows(0x304, Table.Page));
            Trim = (read.Any<ushort>(0x305), read.Any<ushort>(0x306), read.Any<ushort>(0x307), read.Any<ushort>(0x308));
            Pivot = (read.Floats(0x309), read.Floats(0x30a));

            Animation = (
                read.Any<int>(0x400), read.Strings(0x401), read.Runs(0x402, Table.Frame), read.UpTo(0x40a, 1),
                read.Rows(0x40b, Table.Animation), read.Runs(0x40c, Table.Facing));
            Manner = (read.UpTo(0x403, 1), read.UpTo(0x404, 2), read.UpTo(0x405, 3));
            Timing = (
                read.Wholes(0x406, Ticks.Max), read.Wholes(0x407, MaxTime), read.Wholes(0x408, MaxTime),
                read.Wholes(0x409, MaxTime));

            Frame = (read.Any<uint>(0x500), read.Runs(0x501, Table.Marker), read.Runs(0x502, Table.Window));

            Body = (
                read.ShortRows(0x600, Table.Sprite), read.Floats(0x601), read.Floats(0x602),
                read.UpTo(0x603, MaxFlips));
            Pose = (read.Runs(0x604, Table.Box), read.Runs(0x605, Table.Point), read.Any<ushort>(0x606));
            Motion = (read.Floats(0x607), read.Floats(0x608));

            Marker = (
                read.Strings(0x700), read.Strings(0x701), read.Strings(0x702), read.Strings(0x703),
                read.Strings(0x704));
            Box = (
                read.Strings(0x800), read.Floats(0x801), read.Floats(0x802), read.Floats(0x803, 0),
                read.Floats(0x804, 0),
                read.Strings(0x805));
            Point = (read.Strings(0x900), read.Floats(0x901), read.Floats(0x902), read.Floats(0x903));
            Facing = (read.UpTo(0xa00, 7), read.Any<uint>(0xa01), read.UpTo(0xa02, MaxFlips));
            Bytes = read.Any<byte>(0xb00);

            MapName = read.Strings(0xc00);
            MapImage = (read.Strings(0xc01), read.Any<uint>(0xc02), read.Runs(0xc03, Table.Byte), read.Strings(0xc04));

            Slot = (read.Strings(0xd00), read.Runs(0xd01, Table.Part), read.Any<uint>(0xd02));
            PartName = read.Strings(0xe00);
            Layer = (
                read.ShortRows(0xf00, Table.Sprite), read.Floats(0xf01), read.Floats(0xf02),
                read.UpTo(0xf03, MaxFlips));
            LayerAngle = read.Floats(0xf04);
            OrderSlot = read.Any<ushort>(0x1000);
            WindowName = read.Strings(0x1100);
        }

        public int PoseCount => Body.Sprite.Length;

        /// <summary>A string, or null for string 0, which stands for none.</summary>
        public string? Optional(int index) => Text[index].Length > 0 ? Text[index] : null;

        /// <summary>The first row in a run that has a name, after skipping some that have it; or -1.</summary>
        public int Find(Runs runs, int owner, int[] names, string name, int skip = 0)
        {
            for (int row = runs.Start(owner), found = 0; row < runs.End(owner); row++)
            {
                if (Text[names[row]] == name && found++ == skip) return row;
            }
            return -1;
        }
    }
}
