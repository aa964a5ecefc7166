using System;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;

namespace Flipbake.MonoGame;

/// <summary>Draws animations in a batch that has begun, with its default <see cref="BlendState.AlphaBlend"/>. Nothing here allocates.</summary>
public static class SpriteBatchExtensions
{
    /// <summary>The gap between the floats just under 1.</summary>
    private const float DepthStep = 1f / (1 << 24);

    /// <inheritdoc cref="Draw(SpriteBatch, Player, SpritePages, Vector2, Color, float, Vector2, float, SpriteSortMode)"/>
    public static void Draw(this SpriteBatch batch, Player player, SpritePages pages, Vector2 position) =>
        batch.Draw(player, pages, position, Color.White);

    /// <inheritdoc cref="Draw(SpriteBatch, Player, SpritePages, Vector2, Color, float, Vector2, float, SpriteSortMode)"/>
    public static void Draw(
        this SpriteBatch batch, Player player, SpritePages pages, Vector2 position, Color color, float rotation = 0, float scale = 1) =>
        batch.Draw(player, pages, position, color, rotation, new Vector2(scale));

    /// <inheritdoc cref="Draw(SpriteBatch, Player, SpritePages, Vector2, Color, float, Vector2, float, SpriteSortMode)"/>
    public static void Draw(
        this SpriteBatch batch, Player player, SpritePages pages, Vector2 position, Color color, float rotation, Vector2 scale) =>
        batch.Draw(player, pages, position, color, rotation, scale, 0, SpriteSortMode.Deferred);

    /// <inheritdoc cref="Draw(SpriteBatch, Player, SpritePages, Vector2, Color, float, Vector2, float, SpriteSortMode)"/>
    public static void Draw(
        this SpriteBatch batch, Player player, SpritePages pages, Vector2 position,
        Color color, float rotation, float scale, float layerDepth, SpriteSortMode sortMode) =>
        batch.Draw(player, pages, position, color, rotation, new Vector2(scale), layerDepth, sortMode);

    /// <summary>Draws a player's frame, with all that it wears. Its flips and facing are the player's own.</summary>
    /// <remarks>In a batch that sorts by depth, give the depth and the mode. <see cref="SpriteSortMode.Texture"/> keeps no order.</remarks>
    /// <param name="batch">The batch.</param>
    /// <param name="player">The player.</param>
    /// <param name="pages">The pages of the player's set.</param>
    /// <param name="position">Where its pivot goes.</param>
    /// <param name="color">A premultiplied tint: <c>Color.White * 0.5f</c> is half faded.</param>
    /// <param name="rotation">Radians clockwise about the pivot.</param>
    /// <param name="scale">The size, about the pivot. A negative factor mirrors it.</param>
    /// <param name="layerDepth">From 0 to 1.</param>
    /// <param name="sortMode">The mode that the batch began with, which it does not tell. Parts need it to keep their order.</param>
    /// <exception cref="FlipbakeException">The pages are of another set.</exception>
    public static void Draw(
        this SpriteBatch batch, Player player, SpritePages pages, Vector2 position,
        Color color, float rotation, Vector2 scale, float layerDepth, SpriteSortMode sortMode)
    {
        pages.CheckCanDraw(player.Set);
        if (!player.Visible) return;
        var brush = new Brush(batch, pages, position, color, rotation, scale);
        int count = player.LayerCount;

        // MonoGame's sort shuffles equal depths, so layers take the neighbouring floats, all within the view.
        bool isSorted = count > 1 && sortMode is SpriteSortMode.FrontToBack or SpriteSortMode.BackToFront;
        if (isSorted && layerDepth <= 1) layerDepth = Math.Min(layerDepth, 1 - count * DepthStep);
        for (int at = 0; at < count; at++)
        {
            SpriteLayer layer = player.GetLayer(sortMode == SpriteSortMode.BackToFront ? count - 1 - at : at);
            brush.Draw(layer.Placement, new Vector2(layer.OriginX, layer.OriginY), layer.Angle, layerDepth);
            if (isSorted) layerDepth = MathF.BitIncrement(layerDepth);
        }
    }

    /// <summary>Draws the frame of an entity's state.</summary>
    /// <param name="batch">The batch.</param>
    /// <param name="system">The system that plays the state.</param>
    /// <param name="state">The state.</param>
    /// <param name="pages">The pages of the system's set.</param>
    /// <param name="position">Where its pivot goes.</param>
    /// <param name="color">A premultiplied tint. The default is white.</param>
    /// <param name="rotation">Radians clockwise about the pivot.</param>
    /// <param name="scale">The size, about the pivot. A negative factor mirrors it. The default is 1.</param>
    /// <param name="layerDepth">From 0 to 1, for a batch that sorts by depth.</param>
    /// <param name="facing">The animation's nearest facing is drawn. The default is its first.</param>
    /// <exception cref="FlipbakeException">The pages are of another set.</exception>
    public static void Draw(
        this SpriteBatch batch, PlaybackSystem system, in Playback state, SpritePages pages, Vector2 position,
        Color? color = null, float rotation = 0, Vector2? scale = null, float layerDepth = 0, Facing? facing = null)
    {
        pages.CheckCanDraw(system.Set);
        if (!system.IsVisible(state)) return;
        new Brush(batch, pages, position, color ?? Color.White, rotation, scale ?? Vector2.One)
            .Draw(system.GetPlacement(state, facing), Vector2.Zero, 0, layerDepth);
    }
}
