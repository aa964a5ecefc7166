using static Flipbake.Tests.Conformance.Terms;

namespace Flipbake.Tests.Conformance;

internal enum Mode
{
    Listening,
    Silent,
    Restored,
}

/// <summary>One run of one case, as <c>shared/ports/conformance/README.md</c> describes it.</summary>
internal sealed class Run
{
    private static readonly string[] StepKeys =
        ["call", "times", "error", "result", "motion", "state", "events", "listener"];

    private readonly Mode _mode;
    private readonly List<object?[]> _events = [];
    private Player _player;
    private Action _stopListening = () => { };

    private Run(SpriteSet set, Mode mode)
    {
        _mode = mode;
        _player = NewPlayer(set);
    }

    /// <summary>Throws at the first difference, and at anything that it does not know.</summary>
    public static void Case(object? value)
    {
        Members script = Tree.Only(value, "name", "blob", "error", "steps");
        SpriteSet? set = null;
        ErrorCode? code = Fixtures.CodeOf(() => set = Load(script["blob"]));
        Tree.Check($"{script["name"]}, loading", Word(code), script.GetValueOrDefault("error"));
        List<Members> steps = StepsIn(script.GetValueOrDefault("steps"));
        foreach (Mode mode in set is null ? [] : Enum.GetValues<Mode>())
        {
            // A saved state holds no listeners.
            if (mode == Mode.Restored && steps.Any(step => NameOf(step) == "on")) continue;
            new Run(set!, mode).Steps(steps, $"{script["name"]}, {mode}");
        }
    }

    private static SpriteSet Load(object? path) => SpriteSet.Load(Fixtures.Bytes((string)path!));

    private static List<Members> StepsIn(object? list) =>
        [.. Tree.List(list).Select(step => Tree.Only(step, StepKeys))];

    private static string NameOf(Members step) => (string)Tree.List(step["call"])[0]!;

    private static Player Restored(Player player, object? state)
    {
        player.Restore(PlayerState.FromJson(Tree.ToJson(state)));
        return player;
    }

    private Player NewPlayer(SpriteSet set)
    {
        var player = new Player(set);
        if (_mode == Mode.Silent) return player;
        player.MarkerReached += (_, it) => _events.Add(Of(it));
        player.CycleFinished += (_, it) => _events.Add(["cycle", it.Animation, it.Cycle, it.Count]);
        player.AnimationFinished += (_, it) => _events.Add(["complete", it.Animation]);
        return player;
    }

    private void Steps(List<Members> steps, string run)
    {
        foreach ((int index, Members step) in steps.Index())
        {
            if (_mode == Mode.Restored) _player = Restored(NewPlayer(_player.Set), Tree.Parse(_player.Save().ToJson()));
            string label = $"{run}, step {index + 1} ({NameOf(step)})";
            _events.Clear();
            Step(step, label);
            object? expected = step.GetValueOrDefault("events", new List<object?>());
            if (_mode != Mode.Silent)
            {
                Tree.Check($"{label}, events", expected is double ? _events.Count : _events, expected);
            }
        }
    }

    private void Step(Members step, string label)
    {
        object? result = null;
        for (long time = 0; time < Whole(step.GetValueOrDefault("times", 1.0)); time++)
        {
            ErrorCode? code = Fixtures.CodeOf(() => result = Call(step, label));
            Tree.Check($"{label}, error", Word(code), step.GetValueOrDefault("error"));
        }
        if (step.TryGetValue("result", out object? expected)) Tree.Check($"{label}, result", result, expected);
        foreach ((int axis, double distance) in Tree.List(step.GetValueOrDefault("motion")).Cast<double>().Index())
        {
            float actual = axis == 0 ? _player.Motion.X : _player.Motion.Y;
            if (!(Math.Abs(actual - distance) <= 1e-6 * Math.Abs(distance)))
            {
                Tree.Check($"{label}, motion", actual, distance);
            }
        }
        foreach ((string name, object? value) in (Members?)step.GetValueOrDefault("state") ?? [])
        {
            Tree.Check($"{label}, {name}", Read(name), value);
        }
    }

    private object? Call(Members step, string label)
    {
        Player it = _player;
        switch (Tree.List(step["call"]))
        {
            case ["update", double ms]: it.Update(ms); break;
            case ["play", var animation]: Play(animation, []); break;
            case ["play", var animation, Members options]: Play(animation, options); break;
            case ["queue", string name]: it.Queue(name); break;
            case ["queue", double id]: it.Queue((int)Whole(id)); break;
            case ["configure", Members options]: it.Configure(Options(options)); break;
            case ["seek", double ms]: it.Seek(ms); break;
            case ["seekFrame", double frame]: it.SeekFrame((int)Whole(frame)); break;
            case ["face", string word]: it.Face(EnumOf<Facing>(word)!.Value); break;
            case ["face", double degrees]: it.Face(degrees); break;
            case ["speed", double speed]: it.Speed = speed; break;
            case ["direction", string word]: it.Direction = EnumOf<PlayDirection>(word)!.Value; break;
            case ["paused", bool paused]: it.Paused = paused; break;
            case ["flipX", bool flip]: it.FlipX = flip; break;
            case ["flipY", bool flip]: it.FlipY = flip; break;
            case ["swap", string path]: it.Swap(Load(path)); break;
            case ["swap", string path, double frame]: it.Swap(Load(path), (int)Whole(frame)); break;
            case ["wear", string slot, var part]: it.Wear(slot, (string?)part); break;
            case ["restore", var state]: Restored(it, state); break;
            case ["on", string type]: Listen(type, StepsIn(step["listener"]), $"{label}, its listener"); break;
            case ["off"]: _stopListening(); break;
            case var query: return Ask(query);
        }
        return null;
    }

    private object? Ask(List<object?> call) => call switch
    {
        ["placement"] => Of(_player.Placement),
        ["layer", double index] => Of(_player.GetLayer((int)Whole(index))),
        ["box", string name] => _player.TryGetBox(name, out FrameBox box) ? Of(box) : null,
        ["box", string name, double index] =>
            _player.TryGetBox(name, (int)Whole(index), out FrameBox box) ? Of(box) : null,
        ["point", string name] => _player.TryGetPoint(name, out FramePoint point) ? Of(point) : null,
        ["marker", string name] => _player.TryGetMarker(name, out FrameMarker marker) ? Of(marker) : null,
        ["overlap", string own, double x, double y, var state, string others, double otherX, double otherY] =>
            _player.Overlaps(
                own, x, y, Restored(new Player(_player.Set), state), others, otherX, otherY, out FrameBox box)
                ? Of(box)
                : null,
        ["wearing", string slot] => _player.Wearing(slot),
        ["boxCount", string name] => _player.CountBoxes(name),
        ["inWindow", string name] => _player.InWindow(name),
        ["save"] => Tree.Parse(_player.Save().ToJson()),
        ["contents"] => Of(_player.Set),
        _ => throw new InvalidDataException($"There is no call {Tree.ToJson(call)}."),
    };

    private object? Read(string name) => name switch
    {
        "set" => _player.Set.Name,
        "animation" => _player.Animation,
        "timeline" => Of(_player.Timeline),
        "elapsed" => _player.Elapsed,
        "duration" => _player.Duration,
        "frame" => _player.Frame,
        "cycle" => _player.Cycle,
        "completed" => _player.Completed,
        "visible" => _player.Visible,
        "speed" => _player.Speed,
        "direction" => Word<PlayDirection>(_player.Direction),
        "paused" => _player.Paused,
        "flipX" => _player.FlipX,
        "flipY" => _player.FlipY,
        "facing" => Word(_player.Facing),
        "sprite" => _player.Placement.Sprite,
        "layerCount" => _player.LayerCount,
        _ => throw new InvalidDataException($"There is no property \"{name}\"."),
    };

    private void Play(object? animation, Members given)
    {
        TimeOptions options = Options(given, "restart", "keepPosition");
        bool restart = given.GetValueOrDefault("restart") is true;
        bool keepPosition = given.GetValueOrDefault("keepPosition") is true;
        if (animation is string name) _player.Play(name, options, restart, keepPosition);
        else _player.Play((int)Whole(animation), options, restart, keepPosition);
    }

    private void Listen(string type, List<Members> steps, string label)
    {
        void Handle<T>(object? sender, T args) => steps.ForEach(step => Step(step, label));

        Player it = _player;
        (Action start, _stopListening) = type switch
        {
            "marker" => ((Action, Action))(() => it.MarkerReached += Handle, () => it.MarkerReached -= Handle),
            "cycle" => (() => it.CycleFinished += Handle, () => it.CycleFinished -= Handle),
            "complete" => (() => it.AnimationFinished += Handle, () => it.AnimationFinished -= Handle),
            _ => throw new InvalidDataException($"There is no event \"{type}\"."),
        };
        start();
    }
}
