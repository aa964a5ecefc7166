using System.Collections.Generic;
using Microsoft.Xna.Framework.Audio;

namespace Flipbake.MonoGame;

/// <summary>The sounds of a set's markers. They belong to the <see cref="SpriteLoader"/> that loaded them.</summary>
public sealed class SpriteSounds
{
    private readonly Dictionary<string, SoundEffect?> _byFile;

    internal SpriteSounds(Dictionary<string, SoundEffect?> byFile) => _byFile = byFile;

    /// <summary>A sound, by <see cref="MarkerEvent.Sound"/>. It is null for a marker with none, and with no audio device.</summary>
    /// <exception cref="FlipbakeException">The set has no such sound.</exception>
    public SoundEffect? this[string? file] =>
        file is null ? null
        : _byFile.TryGetValue(file, out SoundEffect? sound) ? sound
        : throw new FlipbakeException(ErrorCode.BadArgument, $"The set has no sound \"{file}\". After a swap, load the new set's sounds.");
}
