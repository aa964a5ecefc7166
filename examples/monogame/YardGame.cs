using Flipbake.MonoGame;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;
using Microsoft.Xna.Framework.Input;

namespace Yard;

/// <summary>The window and the scenery around a <see cref="Training"/>.</summary>
public class YardGame : Game
{
    private const int Zoom = 4;

    private static readonly Color[] Sky =
        [new(31, 33, 71), new(42, 42, 88), new(59, 51, 104), new(85, 61, 116), new(122, 74, 123), new(168, 92, 124)];

    private SpriteLoader _loader = null!;
    private SpriteBatch _batch = null!;
    private Texture2D _pixel = null!;

    public YardGame() => _ = new GraphicsDeviceManager(this)
    {
        PreferredBackBufferWidth = Zoom * Training.Width,
        PreferredBackBufferHeight = Zoom * Training.Height,
    };

    protected Training Training { get; private set; } = null!;

    protected virtual KeyboardState Keys => Keyboard.GetState();

    protected override void LoadContent()
    {
        _loader = new SpriteLoader(GraphicsDevice);
        _batch = new SpriteBatch(GraphicsDevice);
        _pixel = new Texture2D(GraphicsDevice, 1, 1);
        _pixel.SetData([Color.White]);
        Training = new Training(_loader);
    }

    protected override void UnloadContent()
    {
        _loader.Dispose();
        _batch.Dispose();
        _pixel.Dispose();
    }

    protected override void Update(GameTime gameTime)
    {
        Training.Update(gameTime, Keys);
        Window.Title = $"Arrows run, Space attacks, C is for the crown: {Training.Damage} damage";
    }

    protected override void Draw(GameTime gameTime)
    {
        _batch.Begin(samplerState: SamplerState.PointClamp, transformMatrix: Matrix.CreateScale(Zoom, Zoom, 1));
        for (int band = 0; band < Sky.Length; band++) FillBelow(15 * band, Sky[band]);
        FillBelow(90, new Color(52, 51, 82));
        FillBelow(Training.Ground, new Color(106, 160, 94));
        FillBelow(Training.Ground + 3, new Color(58, 43, 54));
        Training.Draw(_batch);
        _batch.End();
    }

    private void FillBelow(int top, Color color) => _batch.Draw(_pixel, new Rectangle(0, top, Training.Width, Training.Height), color);
}
