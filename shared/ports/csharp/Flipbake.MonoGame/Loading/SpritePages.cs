using System;
using System.Collections.Generic;
using Microsoft.Xna.Framework.Graphics;

namespace Flipbake.MonoGame;

/// <summary>A set, with the textures to draw it from. Those belong to the <see cref="SpriteLoader"/> that loaded them.</summary>
public sealed class SpritePages
{
    private readonly SpriteLoader _loader;

    internal SpritePages(SpriteLoader loader, SpriteSet set, string folder, Texture2D[] textures) =>
        (_loader, Set, Folder, Textures) = (loader, set, folder, Array.AsReadOnly(textures));

    /// <summary>The set, to give to a <see cref="Player"/> or a <see cref="PlaybackSystem"/>.</summary>
    public SpriteSet Set { get; }

    /// <summary>One for each of the set's pages. Colours are premultiplied, however they were baked.</summary>
    public IReadOnlyList<Texture2D> Textures { get; }

    /// <summary>Empty, or with a separator at its end.</summary>
    internal string Folder { get; }

    /// <summary>Either mistake would otherwise draw the wrong pixels in silence.</summary>
    internal void CheckCanDraw(SpriteSet set)
    {
        ObjectDisposedException.ThrowIf(_loader.IsDisposed, _loader);
        if (set == Set) return;
        throw new FlipbakeException(
            ErrorCode.BadArgument,
            $"These pages were loaded with another set ({Set.Name}) than the one that is playing ({set.Name}). After a swap, draw with the new set's pages.");
    }
}
