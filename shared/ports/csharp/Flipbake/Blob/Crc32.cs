#nullable enable
using System;

namespace Flipbake
{
    /// <summary>The checksum of zlib and PNG, which a blob holds for itself and for each page.</summary>
    public static class Crc32
    {
        private static readonly uint[] Remainders = MakeTable();

        /// <summary>
        /// The checksum of some bytes. That of a page's file equals <see cref="PageImage.Checksum"/>.
        /// </summary>
        public static uint Compute(ReadOnlySpan<byte> bytes)
        {
            uint[] table = Remainders;
            uint crc = uint.MaxValue;
            foreach (byte each in bytes) crc = table[(crc ^ each) & 0xff] ^ (crc >> 8);
            return ~crc;
        }

        private static uint[] MakeTable()
        {
            var table = new uint[256];
            for (uint index = 0; index < table.Length; index++)
            {
                uint crc = index;
                for (int bit = 0; bit < 8; bit++) crc = (crc >> 1) ^ ((crc & 1) * 0xedb88320);
                table[index] = crc;
            }
            return table;
        }
    }
}
