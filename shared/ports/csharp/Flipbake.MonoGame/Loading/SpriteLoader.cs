using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Audio;
using Microsoft.Xna.Framework.Graphics;

namespace Flipbake.MonoGame;

/// <summary>Loads baked sets, with their pages, maps and sounds. It needs no content pipeline.</summary>
/// <remarks>
/// Like a <c>ContentManager</c>, it loads each thing once and owns it, and disposing of it frees them all. Sets that
/// share a page share its texture. Use it from the game's thread.
/// </remarks>
public sealed class SpriteLoader : IDisposable
{
    private readonly GraphicsDevice _device;
    private readonly Func<string, Stream> _open;
    private readonly Dictionary<string, SpritePages> _sets = new();
    private readonly Dictionary<TextureKey, Texture2D> _textures = new();
    private readonly Dictionary<string, SoundEffect?> _sounds = new();

    /// <summary>Creates a loader that has loaded nothing.</summary>
    /// <param name="graphicsDevice">The device for the textures.</param>
    /// <param name="open">
    /// Opens a file by its path, as <see cref="File.OpenRead"/> does. The loader closes the stream, and never seeks in it.
    /// The default is <see cref="TitleContainer.OpenStream"/>, which reads the game's own folder.
    /// </param>
    public SpriteLoader(GraphicsDevice graphicsDevice, Func<string, Stream>? open = null)
    {
        ArgumentNullException.ThrowIfNull(graphicsDevice);
        _device = graphicsDevice;
        _open = open ?? OpenInTitle;
    }

    internal bool IsDisposed { get; private set; }

    /// <summary>Loads a blob, such as <c>Content/knight.flipbin</c>, and its pages. The same path gives the same result.</summary>
    /// <exception cref="FlipbakeException">A file is missing, damaged or from another bake. The message names it.</exception>
    public SpritePages Load(string path)
    {
        ObjectDisposedException.ThrowIf(IsDisposed, this);
        ArgumentException.ThrowIfNullOrEmpty(path);
        if (_sets.TryGetValue(path, out SpritePages? pages)) return pages;
        SpriteSet set = Naming(path, () => SpriteSet.Load(Read(path)));
        return _sets[path] = LoadPages(set, path[..(path.AsSpan().LastIndexOfAny('/', '\\') + 1)]);
    }

    /// <summary>Loads a blob from the rest of a stream, which stays open, and its pages.</summary>
    /// <param name="blob">The stream. It need not seek.</param>
    /// <param name="folder">Where the blob's sounds are, and its pages unless they are embedded.</param>
    /// <exception cref="FlipbakeException">The blob is damaged, or a page is missing, damaged or from another bake.</exception>
    public SpritePages Load(Stream blob, string folder = "")
    {
        ObjectDisposedException.ThrowIf(IsDisposed, this);
        ArgumentNullException.ThrowIfNull(blob);
        return LoadPages(SpriteSet.Load(ReadToEnd(blob)), folder is "" or [.., '/' or '\\'] ? folder : folder + "/");
    }

    /// <summary>Loads one of a set's maps, such as <c>normal</c>, as pages of their own. They are not premultiplied.</summary>
    /// <exception cref="FlipbakeException">The set has no such map, or a file of it cannot be loaded.</exception>
    public SpritePages LoadMap(SpritePages pages, string name)
    {
        ObjectDisposedException.ThrowIf(IsDisposed, this);
        ArgumentNullException.ThrowIfNull(pages);
        Texture2D LoadMapOf(Page page) => page.Maps.TryGetValue(name, out PageImage? map)
            ? LoadTexture(map, pages.Folder, PageAlpha.Untouched)
            : throw new FlipbakeException(ErrorCode.BadArgument, $"{page.File} has no map \"{name}\".");
        return new SpritePages(this, pages.Set, pages.Folder, pages.Set.Pages.Select(LoadMapOf).ToArray());
    }

    /// <summary>Loads the sounds that a set's markers play: WAV, Ogg Vorbis and MP3. With no audio device, they are silent.</summary>
    /// <exception cref="FlipbakeException">A file is missing or cannot be decoded. The message names it.</exception>
    public SpriteSounds LoadSounds(SpritePages pages)
    {
        ObjectDisposedException.ThrowIf(IsDisposed, this);
        ArgumentNullException.ThrowIfNull(pages);
        return new SpriteSounds(pages.Set.Sounds.ToDictionary(file => file, file => LoadSound(Beside(pages.Folder, file))));
    }

    /// <summary>Frees every texture and sound that it has loaded.</summary>
    public void Dispose()
    {
        IsDisposed = true;
        foreach (Texture2D texture in _textures.Values) texture.Dispose();
        foreach (SoundEffect? sound in _sounds.Values) sound?.Dispose();
        _sets.Clear();
        _textures.Clear();
        _sounds.Clear();
    }

    /// <summary><see cref="TitleContainer"/> garbles characters beyond 16 bits, such as emoji and rare kanji.</summary>
    private static Stream OpenInTitle(string path) =>
        path.Any(char.IsSurrogate) ? File.OpenRead(Path.Combine(AppContext.BaseDirectory, path)) : TitleContainer.OpenStream(path);

    /// <summary>A blob may come from anyone, so it can name only files in its own folder.</summary>
    private static string Beside(string folder, string file) =>
        Path.GetFileName(file) == file && !file.Contains('\\')
            ? folder + file
            : throw new FlipbakeException(ErrorCode.Corrupt, $"The blob names {file}, which is not beside it. Bake it again.");

    /// <summary>Streams and decoders throw many kinds of exception, and few of those say which file it was.</summary>
    private static T Naming<T>(string path, Func<T> load)
    {
        try
        {
            return load();
        }
        catch (Exception error)
        {
            string cause = error is FileNotFoundException or DirectoryNotFoundException
                ? "It is missing. Copy every baked file to the game's output folder."
                : error.Message;
            ErrorCode code = (error as FlipbakeException)?.Code ?? ErrorCode.LoadFailed;
            throw new FlipbakeException(code, $"Could not load {path}. {cause}", error);
        }
    }

    private static byte[] ReadToEnd(Stream stream)
    {
        using var copy = new MemoryStream();
        stream.CopyTo(copy);
        return copy.ToArray();
    }

    private byte[] Read(string path)
    {
        using Stream stream = _open(path) ?? throw new FileNotFoundException(null, path);
        return ReadToEnd(stream);
    }

    private SpritePages LoadPages(SpriteSet set, string folder)
    {
        PageAlpha alpha = set.Premultiplied ? PageAlpha.Premultiplied : PageAlpha.Straight;
        return new SpritePages(this, set, folder, set.Pages.Select(page => LoadTexture(page, folder, alpha)).ToArray());
    }

    private Texture2D LoadTexture(PageImage image, string folder, PageAlpha alpha)
    {
        string path = Beside(folder, image.File);
        if (image.IsWebP)
        {
            const string Cause = "MonoGame cannot read WebP. Turn off WebP pages in the bake settings, and bake again.";
            throw new FlipbakeException(ErrorCode.LoadFailed, $"Could not load {path}. {Cause}");
        }
        // A checksum alone is too weak a proof that two files are the same.
        var key = new TextureKey(image.Width, image.Height, image.Checksum, image.Fingerprint ?? path, alpha);
        if (_textures.TryGetValue(key, out Texture2D? texture)) return texture;
        texture = Naming(path, () => PageDecoder.Decode(_device, image, image.Bytes.IsEmpty ? Read(path) : image.Bytes.ToArray(), alpha));
        texture.Name = path;
        return _textures[key] = texture;
    }

    private SoundEffect? LoadSound(string path) =>
        _sounds.TryGetValue(path, out SoundEffect? sound)
            ? sound
            : _sounds[path] = Naming(path, () => Samples.Decode(Read(path)).ToSoundEffect());

    private readonly record struct TextureKey(int Width, int Height, uint Checksum, string Identity, PageAlpha Alpha);
}
