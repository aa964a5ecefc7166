#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Flipbake
{
    /// <summary>
    /// Copies a blob's columns into arrays with a value for each row, and checks each against its kind.
    /// </summary>
    internal readonly ref struct ColumnReader
    {
        private readonly Sections _sections;
        private readonly int _textCount;

        public ColumnReader(Sections sections, int textCount)
        {
            _sections = sections;
            _textCount = textCount;
        }

        /// <summary>A column that may hold any value.</summary>
        public T[] Any<T>(int tag)
            where T : unmanaged
        {
            var values = new T[RowsOf((Table)(tag >> 8))];
            if (!_sections.Has(tag)) return values;
            ReadOnlySpan<byte> bytes = _sections.Get(tag);
            ReadOnlySpan<T> stored = MemoryMarshal.Cast<byte, T>(bytes);
            Require(MemoryMarshal.AsBytes(stored).Length == bytes.Length, tag);
            Require(stored.Length == values.Length || stored.Length == 1, tag);
            // Bytes are copied, since the blob may lie at an address from which a processor cannot read a float.
            var read = stored.Length == values.Length ? values : new T[1];
            bytes.CopyTo(MemoryMarshal.AsBytes(read.AsSpan()));
            if (read != values) Array.Fill(values, read[0]);
            return values;
        }

        public ushort[] UpTo(int tag, int max)
        {
            ushort[] values = Any<ushort>(tag);
            foreach (ushort value in values) Require(value <= max, tag);
            return values;
        }

        /// <summary>A 16-bit column of rows of another table.</summary>
        public ushort[] ShortRows(int tag, Table table) => UpTo(tag, RowsOf(table) - 1);

        public int[] Rows(int tag, Table table) => Below(tag, RowsOf(table));

        public int[] Strings(int tag) => Below(tag, _textCount);

        public Runs Runs(int tag, Table table)
        {
            int[] ends = Below(tag, RowsOf(table) + 1);
            for (int row = 1; row < ends.Length; row++) Require(ends[row] >= ends[row - 1], tag);
            return new Runs(ends);
        }

        public float[] Floats(int tag, float min = float.MinValue)
        {
            float[] values = Any<float>(tag);
            foreach (float value in values) Require(value >= min && value <= float.MaxValue, tag);
            return values;
        }

        /// <summary>A column of doubles that hold whole numbers.</summary>
        public long[] Wholes(int tag, long max)
        {
            double[] values = Any<double>(tag);
            foreach (double value in values) Require(value >= 0 && value <= max && value == Math.Floor(value), tag);
            return Array.ConvertAll(values, value => (long)value);
        }

        private int[] Below(int tag, int limit)
        {
            int[] values = Any<int>(tag);
            foreach (int value in values) Require(value >= 0 && value < limit, tag);
            return values;
        }

        /// <summary>A table has as many rows as its first column has values.</summary>
        private int RowsOf(Table table) => _sections.Get((int)table << 8).Length / table switch
        {
            Table.Byte => 1,
            Table.Sprite or Table.Pose or Table.Facing or Table.Layer or Table.Order => 2,
            _ => 4,
        };

        private static void Require(bool rule, int tag)
        {
            if (!rule) throw FlipbakeException.Corrupt(FormattableString.Invariant($"column 0x{tag:x4}"));
        }
    }
}
