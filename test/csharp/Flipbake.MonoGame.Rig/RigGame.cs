using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;

namespace Flipbake.MonoGame.Rig;

internal sealed class RigGame : Game
{
    private readonly Job _job;
    private readonly Dictionary<string, object?> _report;

    public RigGame(Job job, Dictionary<string, object?> report)
    {
        (_job, _report) = (job, report);
        _ = new GraphicsDeviceManager(this);
    }

    protected override void LoadContent()
    {
        using var loader = new SpriteLoader(GraphicsDevice);
        using var batch = new SpriteBatch(GraphicsDevice);
        _report["pictures"] = _job.Shots.Select(shot => Picture(loader, batch, shot)).ToArray();
        _report["loads"] = _job.Loads.ToDictionary(path => path, path => Probes.Outcome(() => Sounds(path)));
        if (_job.Probes) _report["probes"] = new Probes(GraphicsDevice, batch).Run();
    }

    private Dictionary<string, object> Sounds(string path)
    {
        using var loader = new SpriteLoader(GraphicsDevice);
        SpritePages pages = loader.Load(path);
        SpriteSounds sounds = loader.LoadSounds(pages);
        return pages.Set.Sounds.ToDictionary(file => file, object (file) => new
        {
            Plays = sounds[file]!.Play(),
            Ms = Math.Round(sounds[file]!.Duration.TotalMilliseconds),
            Peak = Math.Round(Samples.Decode(File.ReadAllBytes(Path.Combine(path, "..", file))).Values.Max(), 1),
        });
    }

    private byte[] Picture(SpriteLoader loader, SpriteBatch batch, Shot shot)
    {
        SpritePages pages = loader.Load($"Content/{shot.Set}.flipbin");
        Facing facing = Enum.Parse<Facing>(shot.Facing, ignoreCase: true);
        var player = new Player(pages.Set) { FlipX = shot.FlipX, FlipY = shot.FlipY };
        player.Play(shot.Animation);
        player.Face(facing);
        foreach ((string slot, string? part) in shot.Outfit) player.Wear(slot, part);
        player.Update(new GameTime(TimeSpan.Zero, TimeSpan.FromMilliseconds(shot.Ms)));
        if (shot.Skin is not null) player.Swap((pages = loader.Load($"Content/{shot.Set}-{shot.Skin}.flipbin")).Set);
        if (shot.Map is not null) pages = loader.LoadMap(pages, shot.Map);

        using var target = new RenderTarget2D(GraphicsDevice, shot.Size, shot.Size);
        GraphicsDevice.SetRenderTarget(target);
        GraphicsDevice.Clear(new Color(128, 128, 128));
        SpriteSortMode sortMode = Enum.Parse<SpriteSortMode>(shot.Sort);
        batch.Begin(sortMode, samplerState: SamplerState.PointClamp);
        // The sort keeps equal depths in order until there are more than 16 sprites.
        for (int i = 0; i < 20; i++) batch.Draw(pages.Textures[0], Vector2.Zero, null, Color.Transparent, 0, Vector2.Zero, 1, 0, shot.Depth);
        var middle = new Vector2(shot.Size / 2);
        Color color = new Color(shot.Color[0], shot.Color[1], shot.Color[2]) * shot.Color[3];
        Vector2 scale = 2 * new Vector2(shot.Scale[0], shot.Scale[1]);
        if (shot.IsEntity)
        {
            var system = new PlaybackSystem(pages.Set);
            Playback[] states = [system.Start(shot.Animation)];
            system.Advance(states, shot.Ms, new int[1]);
            batch.Draw(system, states[0], pages, middle, color, shot.Rotation, scale, shot.Depth, facing);
        }
        else if (sortMode == SpriteSortMode.Deferred)
        {
            batch.Draw(player, pages, middle, color, shot.Rotation, scale);
        }
        else
        {
            batch.Draw(player, pages, middle, color, shot.Rotation, scale, shot.Depth, sortMode);
        }
        batch.End();
        GraphicsDevice.SetRenderTarget(null);

        var pixels = new byte[4 * shot.Size * shot.Size];
        target.GetData(pixels);
        return pixels;
    }
}
