global using Members = System.Collections.Generic.Dictionary<string, object?>;

using System.Collections;
using System.Globalization;
using System.Text.Json;

namespace Flipbake.Tests.Conformance;

/// <summary>The values of the conformance files: null, bool, double, string, lists and <see cref="Members"/>.</summary>
internal static class Tree
{
    private const double FloatTolerance = 0.001;

    public static object? Parse(string json) => Read(JsonSerializer.Deserialize<JsonElement>(json));

    public static List<object?> List(object? value) => (List<object?>?)value ?? [];

    /// <summary>The members of an object that may have only the given keys.</summary>
    public static Members Only(object? value, params string[] keys)
    {
        var members = (Members)value!;
        string? unknown = members.Keys.Except(keys).FirstOrDefault();
        return unknown is null ? members : throw new InvalidDataException($"There is no key \"{unknown}\".");
    }

    /// <summary>JSON has no infinity, so that is written as a number too large for a double.</summary>
    public static string ToJson(object? value) => value switch
    {
        Members members =>
            $"{{{string.Join(',', members.Select(each => $"{ToJson(each.Key)}:{ToJson(each.Value)}"))}}}",
        IList list => $"[{string.Join(',', list.Cast<object?>().Select(ToJson))}]",
        double.PositiveInfinity => "1e999",
        IFormattable number => number.ToString(null, CultureInfo.InvariantCulture),
        _ => JsonSerializer.Serialize(value),
    };

    public static void Check(string what, object? actual, object? expected)
    {
        if (!Matches(actual, expected)) Assert.Fail($"{what}: expected {ToJson(expected)}, not {ToJson(actual)}.");
    }

    private static bool Matches(object? actual, object? expected) => (actual, expected) switch
    {
        (float near, double number) => Math.Abs(near - number) <= FloatTolerance,
        (double or int or long or uint or byte, double number) =>
            Convert.ToDouble(actual, CultureInfo.InvariantCulture) == number,
        (Members own, Members members) =>
            own.Count == members.Count
            && members.All(each => own.TryGetValue(each.Key, out var it) && Matches(it, each.Value)),
        (IList own, IList list) =>
            own.Count == list.Count && Enumerable.Range(0, own.Count).All(at => Matches(own[at], list[at])),
        _ => Equals(actual, expected),
    };

    private static object? Read(JsonElement json) => json.ValueKind switch
    {
        JsonValueKind.Object =>
            json.EnumerateObject().ToDictionary(member => member.Name, member => Read(member.Value)),
        JsonValueKind.Array => json.EnumerateArray().Select(Read).ToList(),
        JsonValueKind.String when json.GetString() is ['#', .. string rest] =>
            BitConverter.Int64BitsToDouble(Convert.ToInt64(rest[..16], 16)),
        JsonValueKind.String => json.GetString(),
        JsonValueKind.Number => json.GetDouble(),
        JsonValueKind.Null => null,
        _ => json.GetBoolean(),
    };
}
