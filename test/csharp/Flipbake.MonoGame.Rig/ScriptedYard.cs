using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;
using Microsoft.Xna.Framework.Input;
using Yard;

namespace Flipbake.MonoGame.Rig;

/// <summary>The example, with scripted keys and 10 ms to each tick. It reports after each step.</summary>
internal sealed class ScriptedYard(HeldKeys[] steps) : YardGame
{
    private static readonly GameTime Time = new(TimeSpan.Zero, TimeSpan.FromMilliseconds(10));

    private KeyboardState _keys;

    protected override KeyboardState Keys => _keys;

    public object Play()
    {
        RunOneFrame();
        return steps.Select(Hold).ToArray();
    }

    private object Hold(HeldKeys step)
    {
        _keys = new KeyboardState(step.Keys.Select(Enum.Parse<Keys>).ToArray());
        for (int tick = 0; tick < step.Ticks; tick++) Update(Time);
        return new { Training.Position.X, Training.Damage, Picture = Png() };
    }

    private byte[] Png()
    {
        using var target = new RenderTarget2D(GraphicsDevice, GraphicsDevice.Viewport.Width, GraphicsDevice.Viewport.Height);
        GraphicsDevice.SetRenderTarget(target);
        Draw(Time);
        GraphicsDevice.SetRenderTarget(null);
        using var png = new MemoryStream();
        target.SaveAsPng(png, target.Width, target.Height);
        return png.ToArray();
    }
}
