using System.Text.Json;

namespace Flipbake.Tests;

/// <summary>What the conformance files cannot say, because it is particular to .NET.</summary>
public class PlayerTests
{
    private readonly Player _hero = new(Fixtures.Set("hero"));

    [Fact]
    public void AHandlerThatThrowsStopsNoEventAndItsFirstExceptionComesOut()
    {
        var cycles = new List<long>();
        _hero.CycleFinished += (_, it) => throw new InvalidOperationException($"cycle {it.Cycle}");
        _hero.CycleFinished += (_, it) => cycles.Add(it.Cycle);
        Assert.Equal("cycle 0", Assert.Throws<InvalidOperationException>(() => _hero.Update(950)).Message);
        Assert.Equal([0, 1, 2], cycles);
        Assert.Equal(950, _hero.Elapsed);
    }

    [Fact]
    public void HandlersComeAndGoAsDelegatesDo()
    {
        string calls = "";
        EventHandler<CycleEvent> a = (sender, _) => calls += sender == _hero ? "a" : "?";
        EventHandler<CycleEvent> b = (_, _) => calls += "b";
        _hero.CycleFinished += a + b + a;
        _hero.CycleFinished += null;
        _hero.CycleFinished -= a;
        _hero.Update(300);
        _hero.CycleFinished -= a + b;
        _hero.CycleFinished -= b;
        _hero.Update(300);
        Assert.Equal("ab", calls);
    }

    [Fact]
    public void AStateSurvivesAGeneralSerialiser()
    {
        SpriteSet set = Fixtures.Set("dressed");
        (Player player, Player copy) = (new(set), new(set));
        player.Configure(new TimeOptions { Style = PlayStyle.Mirror, Repeat = TimeOptions.Endless, Gap = 12.5 });
        player.Wear("held", "torch");
        player.Face(-100.25);
        player.Update(1000.0 / 7);
        player.Queue("run");
        copy.Restore(JsonSerializer.Deserialize<PlayerState>(JsonSerializer.Serialize(player.Save()))!);
        Assert.Equal(player.Save().ToJson(), copy.Save().ToJson());
        Assert.Equal((142.857, "torch", 12.5), (copy.Elapsed, copy.Wearing("held"), copy.Timeline.Gap));
    }

    [Fact]
    public void ASavedStateIsNotTiedToItsPlayer()
    {
        var player = new Player(Fixtures.Set("dressed"));
        PlayerState state = player.Save();
        player.Wear("held", "torch");
        player.Restore(state);
        Assert.Null(player.Wearing("held"));
        player.Wear("held", "torch");
        Assert.Null(state.Outfit!["held"]);
    }

    [Fact]
    public void AnyNameSurvivesJson()
    {
        const string Name = "\"\\\n\0é\ud800🗡";
        Assert.Equal(Name, PlayerState.FromJson(new PlayerState { Animation = Name }.ToJson()).Animation);
    }

    [Theory]
    [InlineData("")]
    [InlineData("null")]
    [InlineData("{}")]
    [InlineData("""{"animation":"walk",""")]
    public void OtherTextIsNoState(string json) =>
        Assert.Equal(ErrorCode.BadArgument, Fixtures.CodeOf(() => PlayerState.FromJson(json)));

    [Fact]
    public void MessagesNameTheCauseInAnyCulture()
    {
        Assert.Equal(
            "A step must be finite and 0 or more, not -1.5.",
            Assert.Throws<FlipbakeException>(() => _hero.Update(-1.5)).Message);
        Assert.StartsWith(
            "hero has no animation \"Atack\". The nearest it has: attack, ",
            Assert.Throws<FlipbakeException>(() => _hero.Play("Atack")).Message);
        Assert.Equal("-2.5", new BakedValue(-2.5).ToString());
    }
}
