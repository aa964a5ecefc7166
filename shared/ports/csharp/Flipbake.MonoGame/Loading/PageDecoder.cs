using System;
using System.IO;
using Microsoft.Xna.Framework.Graphics;

namespace Flipbake.MonoGame;

/// <summary>Turns a page's file into a texture for <see cref="BlendState.AlphaBlend"/>, if it is the page that was baked.</summary>
internal static class PageDecoder
{
    private const string Remedy = "Copy all the files of one bake.";

    public static Texture2D Decode(GraphicsDevice device, PageImage image, byte[] file, PageAlpha alpha)
    {
        bool isSamePicture = false;
        Texture2D texture = Texture2D.FromStream(device, new MemoryStream(file), pixels =>
        {
            isSamePicture = Fingerprint.Matches(image, file, pixels);
            if (alpha == PageAlpha.Straight) DefaultColorProcessors.PremultiplyAlpha(pixels);
            // An optimiser may give clear pixels a colour, which would glow.
            if (alpha == PageAlpha.Premultiplied) DefaultColorProcessors.ZeroTransparentPixels(pixels);
        });
        bool isSameSize = texture.Width == image.Width && texture.Height == image.Height;
        if (isSameSize && isSamePicture) return texture;

        texture.Dispose();
        throw new InvalidDataException(isSameSize
            ? $"It is from another bake than its blob. {Remedy}"
            : FormattableString.Invariant($"It is {texture.Width} × {texture.Height}, and was baked as {image.Width} × {image.Height}. {Remedy}"));
    }
}
