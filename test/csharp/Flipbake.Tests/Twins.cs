namespace Flipbake.Tests;

/// <summary>A playback state and a player that are told the same, and must show the same.</summary>
internal sealed class Twins
{
    private readonly PlaybackSystem _system;
    private readonly Player _player;
    private Playback _state;

    public Twins(PlaybackSystem system, BakedAnimation animation, float speed, double elapsed)
    {
        (_system, _player) = (system, new Player(system.Set));
        _state = system.Start(animation.Name, speed, elapsed);
        _player.Play(animation.Name, restart: true);
        _player.Seek(elapsed);
        SetPlayerSpeed(speed);
        Compare();
    }

    private (string, int, bool, bool) Look => (_player.Animation, _player.Frame, _player.Visible, _player.Completed);

    public void SetSpeed(float speed)
    {
        _system.SetSpeed(ref _state, speed);
        SetPlayerSpeed(speed);
        Compare();
    }

    public void Play(BakedAnimation animation)
    {
        _system.Play(ref _state, animation.Id);
        _player.Play(animation.Id);
        Compare();
    }

    public void Step(double milliseconds)
    {
        var before = Look;
        int count = _system.Advance(new Span<Playback>(ref _state), milliseconds, stackalloc int[1]);
        _player.Update(milliseconds);
        Compare();
        Assert.Equal(Look == before ? 0 : 1, count);
    }

    private void SetPlayerSpeed(float speed) =>
        (_player.Speed, _player.Direction) =
            (Math.Abs(speed), speed < 0 ? PlayDirection.Backward : PlayDirection.Forward);

    private void Compare()
    {
        var expected = (Look, _player.Elapsed);
        var actual = (
            (_system.GetAnimation(_state).Name, _system.GetFrame(_state), _system.IsVisible(_state), _state.Completed),
            _state.Elapsed);
        if (actual != expected) Assert.Fail($"At speed {_state.Speed}, expected {expected}, not {actual}.");
    }
}
