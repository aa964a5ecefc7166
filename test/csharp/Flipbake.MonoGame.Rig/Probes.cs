using System.IO.Compression;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;

namespace Flipbake.MonoGame.Rig;

/// <summary>What no picture shows: ownership, streams, allocation and conversions.</summary>
internal sealed class Probes(GraphicsDevice device, SpriteBatch batch)
{
    /// <summary>What a call returns, or how it was refused.</summary>
    public static object Outcome(Func<object> call)
    {
        try
        {
            return call();
        }
        catch (FlipbakeException error)
        {
            return $"{error.Code}: {error.Message}";
        }
        catch (ObjectDisposedException)
        {
            return "disposed";
        }
    }

    public object Run() => new { Sharing = Sharing(), Streams = Streams(), AllocatedBytes = AllocatedBytes(), Conversions = Conversions() };

    /// <summary>A stream that cannot seek or tell its length, as on Android.</summary>
    private static GZipStream OneWay(string path)
    {
        var packed = new MemoryStream();
        using (var packer = new GZipStream(packed, CompressionLevel.Fastest, leaveOpen: true)) packer.Write(File.ReadAllBytes(path));
        packed.Position = 0;
        return new GZipStream(packed, CompressionMode.Decompress);
    }

    private object Draw(Player player, SpritePages pages) => Outcome(() =>
    {
        batch.Draw(player, pages, Vector2.Zero);
        return "drawn";
    });

    private object Sharing()
    {
        var opened = new List<string>();
        var loader = new SpriteLoader(device, path =>
        {
            opened.Add(path);
            return TitleContainer.OpenStream(path);
        });
        (SpritePages hero, SpritePages skin) = (loader.Load("town/hero.flipbin"), loader.Load("town/hero-1.flipbin"));
        bool isShared = hero.Textures[0] == skin.Textures[0] && hero == loader.Load("town/hero.flipbin");
        var player = new Player(hero.Set);
        batch.Begin();
        object withOtherPages = Draw(player, skin);
        object unknownMap = Outcome(() => loader.LoadMap(hero, "glow"));
        loader.Dispose();
        object[] afterDispose = [hero.Textures[0].IsDisposed, Draw(player, hero), Outcome(() => loader.Load("town/hero.flipbin"))];
        batch.End();
        return new { opened, isShared, withOtherPages, unknownMap, afterDispose };
    }

    private object Streams()
    {
        using var loader = new SpriteLoader(device, OneWay);
        using Stream embedded = OneWay("Content/packaged.flipbin"), plain = OneWay("Content/hero.flipbin");
        return new
        {
            Embedded = loader.Load(embedded).Textures.Count,
            Plain = loader.Load(plain, "Content").Textures.Count,
            IsOpen = plain.CanRead,
        };
    }

    private long AllocatedBytes()
    {
        using var loader = new SpriteLoader(device);
        SpritePages pages = loader.Load("Content/dressed.flipbin");
        var player = new Player(pages.Set);
        var system = new PlaybackSystem(pages.Set);
        Playback state = system.Start("row 1");
        long Measure()
        {
            batch.Begin(SpriteSortMode.BackToFront);
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int i = 0; i < 200; i++)
            {
                player.Update(16);
                batch.Draw(player, pages, Vector2.Zero, Color.White, 1, 2, 0.5f, SpriteSortMode.BackToFront);
                batch.Draw(system, state, pages, Vector2.Zero);
            }
            long bytes = GC.GetAllocatedBytesForCurrentThread() - before;
            batch.End();
            return bytes;
        }
        Measure(); // the batch grows
        return Measure();
    }

    private object Conversions()
    {
        using var loader = new SpriteLoader(device);
        var (hero, dressed) = (new Player(loader.Load("Content/hero.flipbin").Set), new Player(loader.Load("Content/dressed.flipbin").Set));
        hero.Play("row 2");
        hero.TryGetBox("hit", out FrameBox box);
        dressed.TryGetPoint("hand", out FramePoint hand);
        Rectangle placed = box.ToRectangle(new Vector2(100.5f, -50.75f));
        return new
        {
            Box = new[] { box.X, box.Y, box.Width, box.Height },
            Placed = new[] { placed.X, placed.Y, placed.Width, placed.Height },
            Hand = new[] { hand.ToVector2().X, hand.ToVector2().Y, hand.ToRadians() },
        };
    }
}
