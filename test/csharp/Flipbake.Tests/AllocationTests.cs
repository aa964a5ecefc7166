namespace Flipbake.Tests;

public class AllocationTests
{
    private static readonly double[] Steps = [0, 16.667, 16.667, 100, 333, 5000, 1e9];

    [Theory]
    [InlineData("hero")]
    [InlineData("rings")]
    [InlineData("moving")]
    [InlineData("fighter")]
    [InlineData("payloads")]
    public void UpdatingAllocatesNothingWhateverItRaises(string blob)
    {
        SpriteSet set = Fixtures.Set(blob);
        int events = 0;
        AssertAllocatesNothing(() =>
        {
            var player = new Player(set);
            player.MarkerReached += (_, _) => events++;
            player.CycleFinished += (_, _) => events++;
            player.AnimationFinished += (_, _) => events++;
            return () =>
            {
                for (int index = 0; index < set.Animations.Count; index++)
                {
                    player.Play(set.Animations[index].Name, restart: true);
                    player.Direction = PlayDirection.Forward;
                    foreach (double step in Steps) player.Update(step);
                    player.Queue(set.Initial.Id);
                    foreach (double step in Steps) player.Update(step);
                    player.Direction = PlayDirection.Backward;
                    foreach (double step in Steps) player.Update(step);
                }
            };
        });
        Assert.True(events > 0);
    }

    [Fact]
    public void AHandlerMayPlayAndUpdateWithoutAllocating()
    {
        (int depth, int deepest) = (0, 0);
        AssertAllocatesNothing(() =>
        {
            var player = new Player(Fixtures.Set("hero"));
            player.CycleFinished += (_, _) =>
            {
                if (depth == 20) return;
                deepest = Math.Max(deepest, ++depth);
                player.Play("windup", restart: true);
                player.Update(1000);
                depth--;
            };
            return () => player.Update(1000);
        });
        Assert.Equal(20, deepest);
    }

    [Fact]
    public void WearingAndReadingAllocateNothing()
    {
        int found = 0;
        AssertAllocatesNothing(() =>
        {
            (Player dressed, Player fighter) = (new(Fixtures.Set("dressed")), new(Fixtures.Set("fighter")));
            return () =>
            {
                dressed.Wear("hair", null);
                dressed.Wear("hair", "plain");
                dressed.Wear("held", "torch");
                dressed.Face(Facing.Left);
                for (int layer = 0; layer < dressed.LayerCount; layer++) _ = dressed.GetLayer(layer);
                _ = (dressed.Wearing("held"), dressed.Placement, dressed.Motion, dressed.Elapsed, dressed.Visible);
                for (int frame = 0; frame < 2; frame++)
                {
                    fighter.SeekFrame(frame);
                    _ = (fighter.CountBoxes("hurt"), fighter.InWindow("cancel"));
                    if (fighter.TryGetBox("hit", out FrameBox box) && box.Values["damage"].Number > 0) found |= 1;
                    if (fighter.TryGetPoint("tip", out _)) found |= 2;
                    if (fighter.TryGetMarker("spark", out FrameMarker marker) && marker.Effect is not null) found |= 4;
                    if (fighter.Overlaps("hurt", 0, 0, fighter, "hurt", 0, 0, out _)) found |= 8;
                }
            };
        });
        Assert.Equal(15, found);
    }

    [Fact]
    public void ARollbackAllocatesNothing() => AssertAllocatesNothing(() =>
    {
        var player = new Player(Fixtures.Set("dressed"));
        player.Configure(new TimeOptions { Gap = 20 });
        PlayerState state = player.Save();
        return () =>
        {
            player.Save(state);
            player.Update(150);
            player.Restore(state);
        };
    });

    [Fact]
    public void APlaybackSystemAllocatesNothing() => AssertAllocatesNothing(() =>
    {
        var system = new PlaybackSystem(Fixtures.Set("hero"));
        (var states, int[] changed) = (new Playback[system.Set.Animations.Count], new int[system.Set.Animations.Count]);
        return () =>
        {
            for (int index = 0; index < states.Length; index++)
            {
                states[index] = system.Start(system.Set.Animations[index].Name);
            }
            system.SetSpeed(ref states[0], -2);
            foreach (double step in Steps) system.Advance(states, step, changed);
            _ = (system.GetPlacement(states[0], Facing.Up), system.IsVisible(states[0]), states[0].Elapsed);
        };
    });

    /// <summary>
    /// The first run lets the runtime load its types. The second is on new objects, so no warm buffer helps.
    /// </summary>
    private static void AssertAllocatesNothing(Func<Action> prepare)
    {
        prepare()();
        Assert.Equal(0, Fixtures.BytesAllocatedBy(prepare()));
    }
}
