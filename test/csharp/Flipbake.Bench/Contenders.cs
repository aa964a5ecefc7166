namespace Flipbake.Bench;

internal sealed record Instance(int Clip, double Phase, float Speed);

/// <summary>The clips are the blob's animations, as the durations of their frames.</summary>
internal sealed record Workload(
    byte[] Blob, double[][] Clips, Instance[] Instances, double StepMs, int Steps, int Rounds);

internal interface IContender
{
    IEnumerable<int> Frames { get; }

    void Step(double milliseconds);
}

internal sealed class Structs : IContender
{
    private readonly PlaybackSystem _system;
    private readonly Playback[] _states;
    private readonly int[] _changed;

    public Structs(Workload work)
    {
        _system = new PlaybackSystem(SpriteSet.Load(work.Blob));
        _states =
            [.. work.Instances.Select(it => _system.Start(_system.Set.Animations[it.Clip].Id, it.Speed, it.Phase))];
        _changed = new int[_states.Length];
    }

    public IEnumerable<int> Frames => _states.Select(state => _system.GetFrame(state));

    public void Step(double milliseconds) => _system.Advance(_states, milliseconds, _changed);
}

/// <summary>
/// What a game would write for itself: a sprite with a timer and a list of frames, which only loops. The sprites lie in
/// memory in the order in which they are updated. At its best, all those that play one clip share its list.
/// </summary>
internal sealed class Classes : IContender
{
    private readonly List<AnimatedSprite> _sprites;

    public Classes(Workload work, bool sharesLists)
    {
        List<Frame>[] clips = [.. work.Clips.Select(clip => clip.Select((time, at) => new Frame(at, time)).ToList())];
        List<Frame> FramesOf(int clip) => sharesLists ? clips[clip] : [.. clips[clip]];
        _sprites = [.. work.Instances.Select(it => new AnimatedSprite(FramesOf(it.Clip), it.Phase, it.Speed))];
    }

    public IEnumerable<int> Frames => _sprites.Select(sprite => sprite.Current.Drawing);

    public void Step(double milliseconds)
    {
        foreach (AnimatedSprite sprite in _sprites) sprite.Update(milliseconds);
    }

    private sealed record Frame(int Drawing, double Duration);

    private sealed class AnimatedSprite(List<Frame> frames, double timer, float speed)
    {
        private int _index;

        public Frame Current => frames[_index];

        public void Update(double milliseconds)
        {
            timer += milliseconds * speed;
            while (timer >= frames[_index].Duration)
            {
                timer -= frames[_index].Duration;
                _index = (_index + 1) % frames.Count;
            }
        }
    }
}

/// <summary>
/// The least that any update which looks at every sprite must do: read one number each and compare it.
/// </summary>
internal sealed class Floor(Workload work) : IContender
{
    private readonly double[] _deadlines = [.. work.Instances.Select(it => 1e9 + it.Phase)];
    private double _now;

    public IEnumerable<int> Frames => [];

    public void Step(double milliseconds)
    {
        (double now, int due) = (_now += milliseconds, 0);
        foreach (double deadline in _deadlines)
        {
            if (deadline <= now) due++;
        }
        if (due > 0) throw new InvalidOperationException("No deadline is this early.");
    }
}
