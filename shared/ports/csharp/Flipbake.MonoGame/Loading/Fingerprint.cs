using System;
using System.Globalization;
using System.Linq;
using System.Text;

namespace Flipbake.MonoGame;

/// <summary>Tells a page of another bake from an optimised copy of the right one. The blob's reference has the formula.</summary>
internal static class Fingerprint
{
    /// <summary>The squared error that a pixel may have after a lossy optimiser: about 12 of 255 in each channel.</summary>
    private const double LossyError = 600;

    private const int ColorTypeAt = 25;
    private const byte PaletteColorType = 3;

    private static ReadOnlySpan<byte> Keyword => "tEXtFlipbake fingerprint\0"u8;

    /// <summary>Whether a file, which decodes to these RGBA bytes, shows the image. With no fingerprint, it is trusted.</summary>
    public static bool Matches(PageImage image, ReadOnlySpan<byte> file, ReadOnlySpan<byte> pixels)
    {
        if (image.Fingerprint is null || Crc32.Compute(file) == image.Checksum) return true;
        int stated = file.IndexOf(Keyword);
        if (stated >= 0) return file[(stated + Keyword.Length)..].StartsWith(Encoding.ASCII.GetBytes(image.Fingerprint + ";"));

        (double[] sums, int visible) = Measure(pixels);
        double squaredDistance = image.Fingerprint.Split(',')
            .Zip(sums, (baked, sum) => Math.Pow(double.Parse(baked, CultureInfo.InvariantCulture) - sum, 2))
            .Sum();
        bool isLossless = file[1..].StartsWith("PNG"u8) && file[ColorTypeAt] != PaletteColorType;
        return squaredDistance <= (isLossless ? 0 : LossyError * visible);
    }

    private static (double[] Sums, int Visible) Measure(ReadOnlySpan<byte> pixels)
    {
        var sums = new double[16];
        int visible = 0;
        for (int at = 0; at < pixels.Length; at += 4)
        {
            int alpha = pixels[at + 3];
            if (alpha == 0) continue;
            visible++;
            uint mixed = unchecked((uint)(at / 4 + 1) * 0x9e3779b1);
            int hash = (int)(unchecked((mixed ^ (mixed >> 15)) * 0x85ebca6b) >> 24);
            for (int channel = 0; channel < 4; channel++)
            {
                int value = channel < 3 ? (pixels[at + channel] * alpha + 127) / 255 : alpha;
                sums[(hash + 4 * channel) & 15] += (hash >> (4 + channel) & 1) == 0 ? value : -value;
            }
        }
        return (sums, visible);
    }
}
