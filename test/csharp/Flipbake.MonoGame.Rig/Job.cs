using Microsoft.Xna.Framework.Graphics;

namespace Flipbake.MonoGame.Rig;

/// <param name="Shots">Pictures to draw.</param>
/// <param name="Loads">Blobs to load with their sounds, each with a loader of its own.</param>
/// <param name="Probes">Whether to run <see cref="Rig.Probes"/>.</param>
/// <param name="Keys">If there are any, the example is played with these instead.</param>
internal sealed record Job(Shot[] Shots, string[] Loads, bool Probes, HeldKeys[] Keys);

internal sealed record HeldKeys(string[] Keys, int Ticks);

/// <summary>A set of the folder <c>Content</c>, drawn at twice the size over grey.</summary>
internal sealed record Shot(string Set, string Animation, double Ms)
{
    public int Size { get; init; } = 80;
    public string Facing { get; init; } = "right";
    public string? Skin { get; init; }
    public string? Map { get; init; }
    public Dictionary<string, string?> Outfit { get; init; } = [];
    public bool FlipX { get; init; }
    public bool FlipY { get; init; }
    public float[] Scale { get; init; } = [1, 1];
    public float[] Color { get; init; } = [1, 1, 1, 1];
    public float Rotation { get; init; }
    public float Depth { get; init; }
    public string Sort { get; init; } = nameof(SpriteSortMode.Deferred);
    public bool IsEntity { get; init; }
}
