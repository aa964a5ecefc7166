using Flipbake;
using Flipbake.MonoGame;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;
using Microsoft.Xna.Framework.Input;

namespace Yard;

/// <summary>A knight, and a dummy in gold who stands so far off that only a lunge reaches him. Lengths are in pixels of art.</summary>
public sealed class Training
{
    public const int Width = 240;
    public const int Height = 135;
    public const int Ground = 114;

    private const float PixelsPerSecond = 80;
    private static readonly Vector2 DummyPosition = new(146, Ground);

    private readonly SpritePages _pages;
    private readonly SpritePages _goldPages;
    private readonly SpriteSounds _sounds;
    private readonly Player _knight;
    private readonly Player _dummy;
    private readonly List<(Player Player, Vector2 Position, float Rotation)> _effects = [];
    private KeyboardState _lastKeys;
    private bool _hasStruck;

    public Training(SpriteLoader loader)
    {
        _pages = loader.Load("Content/knight.flipbin");
        _goldPages = loader.Load("Content/knight-gold.flipbin");
        _sounds = loader.LoadSounds(_pages);
        _knight = new Player(_pages.Set);
        _knight.MarkerReached += OnMarker;
        _dummy = new Player(_goldPages.Set);
        _dummy.Face(Facing.Left);
    }

    public Vector2 Position { get; private set; } = new(100, Ground);

    public double Damage { get; private set; }

    public void Update(GameTime time, KeyboardState keys)
    {
        float run = Steer(keys) * PixelsPerSecond * (float)time.ElapsedGameTime.TotalSeconds;
        _lastKeys = keys;
        foreach (var effect in _effects) effect.Player.Update(time);
        _effects.RemoveAll(effect => effect.Player.Completed);
        _dummy.Update(time);
        _knight.Update(time);
        Position = new Vector2(Math.Clamp(Position.X + run + _knight.Motion.X, 7, Width - 7), Ground);

        if (!_hasStruck && _knight.Overlaps("hit", Position, _dummy, "hurt", DummyPosition, out FrameBox hit))
        {
            _hasStruck = true;
            _dummy.Play("jump");
            Damage += hit.Values["damage"].Number ?? 0;
        }
    }

    public void Draw(SpriteBatch batch)
    {
        batch.Draw(_dummy, _goldPages, DummyPosition);
        batch.Draw(_knight, _pages, Vector2.Round(Position));
        foreach (var effect in _effects) batch.Draw(effect.Player, _pages, Vector2.Round(effect.Position), Color.White, effect.Rotation);
    }

    /// <summary>Returns which way the knight runs: -1, 0 or 1.</summary>
    private int Steer(KeyboardState keys)
    {
        bool IsPressed(Keys key) => keys.IsKeyDown(key) && _lastKeys.IsKeyUp(key);
        if (IsPressed(Keys.C)) _knight.Wear("helm", _knight.Wearing("helm") is null ? "crown" : null);

        // The set goes back to idle after an attack.
        bool isFree = _knight.Animation != "attack" || _knight.InWindow("cancel");
        if (IsPressed(Keys.Space) && isFree) _knight.Play("attack", restart: true);
        if (_knight.Animation == "attack") return 0;

        int way = (keys.IsKeyDown(Keys.Right) ? 1 : 0) - (keys.IsKeyDown(Keys.Left) ? 1 : 0);
        _knight.Play(way == 0 ? "idle" : "run");
        if (way != 0) _knight.Face(way < 0 ? Facing.Left : Facing.Right);
        return way;
    }

    private void OnMarker(object? sender, MarkerEvent marker)
    {
        if (marker.Name == "swing") _hasStruck = false;
        _sounds[marker.Sound]?.Play();
        if (marker.Effect is not { } effect) return;
        var player = new Player(_pages.Set) { FlipX = effect.FlipX };
        player.Play(effect.Animation);
        _effects.Add((player, Position + _knight.Motion.ToVector2() + effect.ToVector2(), effect.ToRadians()));
    }
}
