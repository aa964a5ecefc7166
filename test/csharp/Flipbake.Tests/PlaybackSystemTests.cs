using System.Runtime.CompilerServices;

namespace Flipbake.Tests;

public class PlaybackSystemTests
{
    private static readonly float[] Speeds = [1, 1, 1, 0, 0.5f, 1.1f, 7, -1, -1, -0.3f, -4];

    // Whole milliseconds land on the very edges of frames. The last steps outlast a countdown.
    private static readonly double[] Steps =
        [0, 1, 5, 10, 50, 100, 1000.0 / 60, 16.667, 0.7, 777, 5e6, 1e7, 2e7, 1e300];

    private readonly PlaybackSystem _hero = new(Fixtures.Set("hero"));

    public static TheoryData<string> Blobs => [.. Fixtures.SoundBlobs()];

    [Theory]
    [MemberData(nameof(Blobs))]
    public void ShowsWhatAPlayerWould(string blob)
    {
        var system = new PlaybackSystem(Fixtures.Set(blob));
        var random = new Random(504);
        T Pick<T>(IReadOnlyList<T> items, int count = int.MaxValue) => items[random.Next(Math.Min(count, items.Count))];

        foreach (BakedAnimation animation in system.Set.Animations)
        {
            for (int run = 0; run < 40; run++)
            {
                var twins = new Twins(system, animation, Pick(Speeds), run % 2 * random.Next(-300, 900));
                int stepKinds = run % 8 == 0 ? Steps.Length : random.Next(2, 11);
                for (int step = 0; step < 150; step++)
                {
                    if (random.Next(25) == 0) twins.SetSpeed(Pick(Speeds));
                    if (random.Next(200) == 0) twins.Play(Pick(system.Set.Animations));
                    twins.Step(Pick(Steps, stepKinds));
                }
            }
        }
    }

    [Fact]
    public void ThoseBlobsHaveEveryOption()
    {
        BakedAnimation[] all = [.. Fixtures.SoundBlobs().SelectMany(blob => Fixtures.Set(blob).Animations)];
        Timeline[] timelines = [.. all.Where(it => it.FrameCount > 1).Select(it => it.Timeline)];
        Assert.Equal(6, timelines.DistinctBy(it => (it.Style, it.Order)).Count());
        Assert.Equal(6, timelines.DistinctBy(it => (it.Style, it.Gap > 0)).Count());
        Assert.Equal(4, timelines.DistinctBy(it => it.Fill).Count());
        Assert.Contains(timelines, it => it.Delay > 0);
        Assert.Contains(timelines, it => it.RepeatFor > 0);
        Assert.Contains(timelines, it => it.Repeat is > 1 and < TimeOptions.Endless);
        Assert.Contains(all, it => it.Next is not null);
    }

    [Fact]
    public void ReportsTheIndicesThatChangedInOrder()
    {
        // Frames last 100 ms, and every third state is paused.
        Playback[] states = [.. Enumerable.Range(0, 2000).Select(index => _hero.Start("walk", index % 3, index % 100))];
        int[] changed = new int[states.Length];
        int count = _hero.Advance(states, 10, changed);
        Assert.Equal(Enumerable.Range(0, 2000).Where(index => index % 100 + index % 3 * 10 >= 100), changed[..count]);
    }

    [Fact]
    public void PlacesTheDrawingAsAPlayerWould()
    {
        var system = new PlaybackSystem(Fixtures.Set("poses"));
        foreach (BakedAnimation animation in system.Set.Animations)
        {
            for (int turn = 0; turn < 32; turn++)
            {
                var facing = (Facing)(turn % 8);
                var player = new Player(system.Set) { FlipX = (turn & 8) > 0, FlipY = turn >= 16 };
                player.Play(animation.Name);
                player.Seek(turn * 30);
                // A state has no memory of the facing last shown, which would win a tie.
                PlayerState saved = player.Save();
                (saved.Angle, saved.Facing) = (45 * (int)facing, null);
                player.Restore(saved);
                Playback state = system.Start(animation.Id, elapsed: turn * 30);
                Assert.Equal(player.Placement, system.GetPlacement(state, facing, player.FlipX, player.FlipY));
            }
        }
    }

    [Fact]
    public void AStateIsSmallAndUnmanaged() =>
        Assert.Equal(
            (24, false), (Unsafe.SizeOf<Playback>(), RuntimeHelpers.IsReferenceOrContainsReferences<Playback>()));

    [Fact]
    public void ARefusedCallChangesNothing()
    {
        Playback[] states = [_hero.Start("walk", elapsed: 50)];
        Assert.Equal(ErrorCode.BadArgument, Fixtures.CodeOf(() => _hero.Advance(states, 10, [])));
        Assert.Equal(ErrorCode.BadArgument, Fixtures.CodeOf(() => _hero.Advance(states, double.NaN, new int[1])));
        Assert.Equal(
            ErrorCode.BadArgument, Fixtures.CodeOf(() => _hero.SetSpeed(ref states[0], float.PositiveInfinity)));
        Assert.Equal(ErrorCode.UnknownAnimation, Fixtures.CodeOf(() => _hero.Play(ref states[0], "fly")));
        Assert.Equal(_hero.Start("walk", elapsed: 50), states[0]);
    }
}
