#nullable enable
using System;

namespace Flipbake
{
    /// <summary>An image of the atlas: a page's colours, or one of its maps.</summary>
    public class PageImage
    {
        internal PageImage(Tables tables, int page, int? map = null)
        {
            var image = map is null ? tables.PageImage : tables.MapImage;
            int row = map ?? page;
            File = tables.Text[image.File[row]];
            Width = tables.Page.Width[page];
            Height = tables.Page.Height[page];
            Checksum = image.Checksum[row];
            Fingerprint = tables.Optional(image.Fingerprint[row]);

            // Embedded maps follow the embedded pages.
            int start = map == 0 ? tables.PageImage.Bytes.End(tables.Page.Width.Length - 1) : image.Bytes.Start(row);
            Bytes = tables.Bytes.AsMemory(start, Math.Max(0, image.Bytes.End(row) - start));
        }

        /// <summary>The file's name, beside the blob. It comes from the blob, so never follow it as a path.</summary>
        public string File { get; }

        /// <summary>The width in pixels.</summary>
        public int Width { get; }

        /// <summary>The height in pixels.</summary>
        public int Height { get; }

        /// <summary>The <see cref="Crc32"/> of the file, as it was baked.</summary>
        public uint Checksum { get; }

        /// <summary>
        /// A summary of the pixels, or null. Images with the same size, checksum and fingerprint are equal, and may be
        /// shared.
        /// </summary>
        public string? Fingerprint { get; }

        /// <summary>The file's contents, if they are embedded in the blob. Empty if they are in <see cref="File"/>.</summary>
        public ReadOnlyMemory<byte> Bytes { get; }

        /// <summary>Whether it is a WebP, which MonoGame and Unity cannot read. Otherwise it is a PNG.</summary>
        public bool IsWebP => File.EndsWith(".webp", StringComparison.Ordinal);
    }
}
