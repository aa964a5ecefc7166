using Flipbake.Tests.Conformance;

namespace Flipbake.Tests;

/// <summary>
/// Changed blobs with a good checksum. <c>core.test.ts</c> writes them, with the verdicts of <c>loadSet</c>.
/// </summary>
public class MutantTests
{
    private const long MostBytesForAnyBlob = 64 * 1024;
    private const long MostBytesPerByte = 200;

    private static readonly string? MutantsFile = Environment.GetEnvironmentVariable("FLIPBAKE_MUTANTS");
    private static readonly double[] Steps = [15, 700, 1e300];

    [GivenMutants]
    public void EachIsRefusedAsInTypeScriptOrPlays()
    {
        var verdicts = new HashSet<ErrorCode?>();
        foreach ((int index, string line) in File.ReadLines(MutantsFile!).Index())
        {
            string[] fields = line.Split(' ');
            byte[] blob = Convert.FromBase64String(fields[1]);
            (SpriteSet? set, ErrorCode? code) = (null, null);
            long allocated = Fixtures.BytesAllocatedBy(() => code = Fixtures.CodeOf(() => set = SpriteSet.Load(blob)));
            Tree.Check($"Mutant {index}", Terms.Word(code) ?? "loads", fields[0]);
            // The first of each verdict also pays for what the runtime sets up once.
            bool isFirst = verdicts.Add(code);
            long allowed = MostBytesForAnyBlob + MostBytesPerByte * blob.Length;
            Assert.True(isFirst || allocated <= allowed, $"Mutant {index} took {allocated} B.");
            if (set is not null) PlayAll(set);
        }
        Assert.Superset(new HashSet<ErrorCode?> { null, ErrorCode.Corrupt }, verdicts);
    }

    private static void PlayAll(SpriteSet set)
    {
        var player = new Player(set);
        player.MarkerReached += (_, it) =>
            Assert.True(it.Effect is not { } effect || set.TryGetAnimation(effect.Animation, out var _));
        foreach (Slot slot in set.Slots) player.Wear(slot.Name, slot.Parts.Count > 0 ? slot.Parts[^1] : null);
        foreach (BakedAnimation animation in set.Animations)
        {
            player.Play(animation.Id, restart: true);
            for (int frame = 0; frame < animation.FrameCount; frame++)
            {
                player.SeekFrame(frame);
                foreach (Facing facing in Enum.GetValues<Facing>()) Look(player, facing);
            }
            var twins = new Twins(new PlaybackSystem(set), animation, 1, 0);
            foreach (PlayDirection direction in new[] { PlayDirection.Backward, PlayDirection.Forward })
            {
                player.Direction = direction;
                twins.SetSpeed(direction == PlayDirection.Forward ? 1 : -1);
                foreach (double step in Steps)
                {
                    player.Update(step);
                    Look(player, Facing.Left);
                    twins.Step(step);
                }
            }
        }
    }

    private static void Look(Player player, Facing facing)
    {
        SpriteSet set = player.Set;
        player.Face(facing);
        Assert.InRange(player.Frame, 0, set.GetAnimation(player.Animation).FrameCount - 1);
        for (int layer = 0; layer < player.LayerCount; layer++)
        {
            Placement drawing = player.GetLayer(layer).Placement;
            Assert.InRange(drawing.PageX + drawing.Width, 0, set.Pages[drawing.Page].Width);
        }
        foreach (string name in set.BoxNames) Assert.Equal(player.CountBoxes(name) > 0, player.TryGetBox(name, out _));
        foreach (string name in set.PointNames) player.TryGetPoint(name, out _);
        foreach (string name in set.WindowNames) player.InWindow(name);
    }

    private sealed class GivenMutantsAttribute : FactAttribute
    {
        public GivenMutantsAttribute() =>
            Skip = MutantsFile is null ? "Run it by \"npx vitest run test/csharp/core\"." : null;
    }
}
