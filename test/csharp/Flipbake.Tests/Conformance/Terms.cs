using System.Text.Json;

namespace Flipbake.Tests.Conformance;

/// <summary>Translates between the library's types and the terms of the conformance files.</summary>
internal static class Terms
{
    public static string? Word<T>(T? value)
        where T : struct, Enum =>
        value is PlayStyle.PingPong
            ? "pingpong"
            : value is null ? null : JsonNamingPolicy.KebabCaseLower.ConvertName($"{value}");

    /// <summary>An unknown word gives a value outside the enum.</summary>
    public static T? EnumOf<T>(object? word)
        where T : struct, Enum =>
        word is null ? null : Enum.GetValues<T>().FirstOrDefault(each => Word<T>(each) == (string)word, (T)(object)99);

    /// <summary>No case gives a fraction where C# takes a whole number, and rounding one would hide it.</summary>
    public static long Whole(object? number) =>
        double.IsInteger((double)number!)
            ? (long)(double)number
            : throw new InvalidDataException($"{number} is not whole.");

    public static TimeOptions Options(object? value, params string[] otherKeys)
    {
        Members options =
            Tree.Only(value, ["order", "style", "repeat", "repeatFor", "delay", "gap", "fill", .. otherKeys]);
        return new TimeOptions
        {
            Order = EnumOf<PlayOrder>(options.GetValueOrDefault("order")),
            Style = EnumOf<PlayStyle>(options.GetValueOrDefault("style")),
            Repeat = options.GetValueOrDefault("repeat") switch
            {
                null => null,
                double.PositiveInfinity => TimeOptions.Endless,
                var count => Whole(count),
            },
            RepeatFor = (double?)options.GetValueOrDefault("repeatFor"),
            Delay = (double?)options.GetValueOrDefault("delay"),
            Gap = (double?)options.GetValueOrDefault("gap"),
            Fill = EnumOf<PlayFill>(options.GetValueOrDefault("fill")),
        };
    }

    public static Members Of(Timeline it) => Of(
        ("order", Word<PlayOrder>(it.Order)), ("style", Word<PlayStyle>(it.Style)), ("fill", Word<PlayFill>(it.Fill)),
        ("repeat", it.Repeat == TimeOptions.Endless ? double.PositiveInfinity : it.Repeat),
        ("repeatFor", it.RepeatFor), ("delay", it.Delay), ("gap", it.Gap));

    public static Members Of(Placement it) => Of(
        ("page", it.Page), ("pageX", it.PageX), ("pageY", it.PageY), ("x", it.X), ("y", it.Y), ("width", it.Width),
        ("height", it.Height), ("flipX", it.FlipX), ("flipY", it.FlipY));

    public static Members Of(SpriteLayer it) => new(Of(it.Placement).Concat(Of(
        ("slot", it.Slot), ("sprite", it.Placement.Sprite), ("angle", it.Angle), ("originX", it.OriginX),
        ("originY", it.OriginY))));

    public static Members Of(FrameBox it) => Of(
        ("x", it.X), ("y", it.Y), ("width", it.Width), ("height", it.Height),
        ("values", it.Values.ToDictionary(value => value.Key, value => Of(value.Value))));

    public static Members Of(FramePoint it) => Of(("x", it.X), ("y", it.Y), ("angle", it.Angle));

    public static Members Of(FrameMarker it) =>
        new(Of(("payload", Of(it.Payload))).Concat(Present(("sound", it.Sound), ("effect", Of(it.Effect)))));

    public static object?[] Of(MarkerEvent it)
    {
        object?[] plain = ["marker", it.Animation, it.Name, Of(it.Payload), it.Frame, it.Cycle];
        return it.Sound is null && it.Effect is null ? plain : [.. plain, it.Sound, Of(it.Effect)];
    }

    public static Members Of(SpriteSet set) => Of(
        ("name", set.Name), ("scale", (double)set.Scale), ("premultiplied", set.Premultiplied),
        ("initial", set.Initial.Name),
        ("animations", set.Animations.Select(Of).ToList()),
        ("slots", set.Slots.Select(it => Of(("name", it.Name), ("parts", it.Parts.ToList()))).ToList()),
        ("pages", set.Pages.Select(Of).ToList()),
        ("sprites", set.Sprites.Select(Of).ToList()));

    private static Members Of(BakedAnimation it) =>
        Of(("name", it.Name), ("id", it.Id), ("next", it.Next?.Index ?? -1));

    private static Members Of(PageImage it) => Present(
        ("file", it.File), ("width", it.Width), ("height", it.Height), ("checksum", it.Checksum),
        ("fingerprint", it.Fingerprint), ("bytes", it.Bytes.ToArray()),
        ("maps", (it as Page)?.Maps.ToDictionary(map => map.Key, map => (object?)Of(map.Value))));

    private static Members Of(BakedSprite it) => Of(
        ("page", it.Page), ("x", it.X), ("y", it.Y), ("width", it.Width), ("height", it.Height),
        ("u0", it.U0), ("v0", it.V0), ("u1", it.U1), ("v1", it.V1), ("offsetX", it.OffsetX), ("offsetY", it.OffsetY),
        ("sourceWidth", it.SourceWidth), ("sourceHeight", it.SourceHeight), ("pivotX", it.PivotX),
        ("pivotY", it.PivotY));

    private static Members? Of(MarkerEffect? effect) => effect is { } it
        ? Of(("animation", it.Animation), ("x", it.X), ("y", it.Y), ("angle", it.Angle), ("flipX", it.FlipX))
        : null;

    private static object? Of(BakedValue it) => it.Text ?? it.Number ?? (object?)it.Boolean;

    private static Members Of(params (string Key, object? Value)[] members) => members.ToDictionary();

    private static Members Present(params (string Key, object? Value)[] members) =>
        members.Where(member => member.Value is not null).ToDictionary();
}
