#nullable enable
using System;
using System.Buffers.Binary;
using System.Collections.Generic;
using System.Text;

namespace Flipbake
{
    /// <summary>The sections of a blob whose header and checksum have been checked.</summary>
    internal readonly ref struct Sections
    {
        private const uint Magic = 0x42504c46;
        private const uint NewestVersion = 2;
        private const int HeaderBytes = 20;
        private const int ChecksummedFrom = 16;
        private const int EntryBytes = 12;
        private const int Alignment = 8;
        private const int TextTag = 0;

        private readonly ReadOnlySpan<byte> _blob;
        private readonly Dictionary<uint, (int Offset, int Size)> _byTag;

        public Sections(ReadOnlySpan<byte> bytes)
        {
            _blob = CheckHeader(bytes);
            _byTag = new Dictionary<uint, (int, int)>();
            long listEnd = HeaderBytes + (long)Word(_blob, 16) * EntryBytes;
            if (Word(_blob, 4) == 0 || listEnd > _blob.Length) throw FlipbakeException.Corrupt("header");
            for (int at = HeaderBytes; at < listEnd; at += EntryBytes)
            {
                long offset = Word(_blob, at + 4);
                long size = Word(_blob, at + 8);
                bool fits = offset % Alignment == 0 && offset + size <= _blob.Length;
                if (!fits || !_byTag.TryAdd(Word(_blob, at), ((int)offset, (int)size)))
                {
                    throw FlipbakeException.Corrupt("sections");
                }
            }
        }

        public bool Has(int tag) => _byTag.ContainsKey((uint)tag);

        /// <summary>A section's bytes; none if it is absent.</summary>
        public ReadOnlySpan<byte> Get(int tag) =>
            _byTag.TryGetValue((uint)tag, out (int Offset, int Size) at) ? _blob.Slice(at.Offset, at.Size) : default;

        public string[] ReadText()
        {
            try
            {
                string[] text = new UTF8Encoding(false, throwOnInvalidBytes: true).GetString(Get(TextTag)).Split('\0');
                return Has(TextTag) && text[0].Length == 0 ? text : throw FlipbakeException.Corrupt("strings");
            }
            catch (DecoderFallbackException)
            {
                throw FlipbakeException.Corrupt("strings");
            }
        }

        /// <summary>Returns the blob without whatever follows it.</summary>
        private static ReadOnlySpan<byte> CheckHeader(ReadOnlySpan<byte> bytes)
        {
            if (Word(bytes, 0) != Magic)
            {
                throw Refuse(ErrorCode.NotABlob, $"This is not a Flipbake blob. Load a baked .flipbin file.");
            }
            // This check comes before the others, because a later version may change anything after its number.
            if (Word(bytes, 4) > NewestVersion)
            {
                throw Refuse(ErrorCode.TooNew, $"The blob has the newer format {Word(bytes, 4)}. Update Flipbake.");
            }
            uint length = Word(bytes, 8);
            uint needed = Math.Max(length, HeaderBytes);
            if (bytes.Length < needed)
            {
                throw Refuse(
                    ErrorCode.Truncated,
                    $"The blob is cut off at byte {bytes.Length} of {needed}. Copy or bake it again.");
            }
            ReadOnlySpan<byte> blob = bytes.Slice(0, (int)length);
            if (length < HeaderBytes || Word(blob, 12) != Crc32.Compute(blob.Slice(ChecksummedFrom)))
            {
                throw Refuse(ErrorCode.Checksum, $"The blob fails its checksum. Copy or bake it again.");
            }
            return blob;
        }

        private static uint Word(ReadOnlySpan<byte> bytes, int at) =>
            at + 4 <= bytes.Length ? BinaryPrimitives.ReadUInt32LittleEndian(bytes.Slice(at)) : 0;

        private static FlipbakeException Refuse(ErrorCode code, FormattableString message) =>
            new(code, FormattableString.Invariant(message));
    }
}
