namespace Flipbake.MonoGame;

/// <summary>What an image's file holds, which decides how it becomes a texture.</summary>
internal enum PageAlpha
{
    Straight,
    Premultiplied,

    /// <summary>A map, whose channels are data.</summary>
    Untouched,
}
