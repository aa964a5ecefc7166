namespace Flipbake.Tests;

public class SpriteSetTests
{
    [Fact]
    public void ListsTheNamesThatItUses()
    {
        SpriteSet set = Fixtures.Set("fighter");
        Assert.Equal(["step", "spark"], set.MarkerNames);
        Assert.Equal(["hurt", "hit"], set.BoxNames);
        Assert.Equal(["tip"], set.PointNames);
        Assert.Contains("cancel", set.WindowNames);
        Assert.Equal(["hero.step.wav"], set.Sounds);
    }

    [Fact]
    public void LoadsFromAnyAddressAndKeepsNoneOfTheBytes()
    {
        byte[] bytes = [0, .. Fixtures.Bytes("blobs/hero.flipbin")];
        var player = new Player(SpriteSet.Load(bytes.AsSpan(1)));
        Array.Clear(bytes);
        player.Update(250);
        Assert.Equal(("walk", 2), (player.Animation, player.Frame));
    }

    [Fact]
    public void ThreadsShareASet()
    {
        static double Play(SpriteSet set)
        {
            (var player, double sum) = (new Player(set), 0);
            player.MarkerReached += (_, it) => sum += it.Cycle + (it.Effect?.X ?? 0);
            for (int step = 0; step < 20_000; step++)
            {
                player.Update(step % 90);
                sum += player.Frame + (player.TryGetBox("hit", out FrameBox box) ? box.Values.Count : 0);
            }
            return sum;
        }

        SpriteSet shared = Fixtures.Set("fighter");
        double[] sums = [.. Enumerable.Range(0, 8).AsParallel().WithDegreeOfParallelism(8).Select(_ => Play(shared))];
        Assert.Equal(Enumerable.Repeat(Play(Fixtures.Set("fighter")), 8), sums);
    }
}
