#nullable enable
using System;

namespace Flipbake
{
    /// <summary>Adapts decoded pixels, four bytes each in the order RGBA, to shaders that cannot take them as baked.</summary>
    public static class PagePixels
    {
        /// <summary>
        /// Divides premultiplied colours by their alpha. Each clear pixel beside a drawing then takes its neighbours' colour,
        /// so that filtering leaves no dark fringe.
        /// </summary>
        public static void Unpremultiply(Span<byte> pixels, int width)
        {
            for (int at = 0; at < pixels.Length; at += 4)
            {
                int alpha = pixels[at + 3];
                if (alpha is 0 or 255) continue;
                foreach (ref byte color in pixels.Slice(at, 3)) color = (byte)Math.Min(255, (color * 255 + alpha / 2) / alpha);
            }
            for (int pixel = 0; pixel < pixels.Length / 4; pixel++)
            {
                if (pixels[pixel * 4 + 3] == 0) Bleed(pixels, width, pixel % width, pixel / width);
            }
        }

        /// <summary>Sets every alpha to 255, for a shader that multiplies a normal's red by it.</summary>
        public static void MakeOpaque(Span<byte> pixels)
        {
            for (int at = 3; at < pixels.Length; at += 4) pixels[at] = 255;
        }

        private static void Bleed(Span<byte> pixels, int width, int x, int y)
        {
            int height = pixels.Length / 4 / width;
            (int red, int green, int blue, int weight) = (0, 0, 0, 0);
            for (int row = Math.Max(0, y - 1); row < Math.Min(height, y + 2); row++)
            {
                for (int column = Math.Max(0, x - 1); column < Math.Min(width, x + 2); column++)
                {
                    int from = (row * width + column) * 4;
                    int alpha = pixels[from + 3];
                    red += pixels[from] * alpha;
                    green += pixels[from + 1] * alpha;
                    blue += pixels[from + 2] * alpha;
                    weight += alpha;
                }
            }
            if (weight == 0) return;
            int to = (y * width + x) * 4;
            (pixels[to], pixels[to + 1], pixels[to + 2]) = ((byte)(red / weight), (byte)(green / weight), (byte)(blue / weight));
        }
    }
}
