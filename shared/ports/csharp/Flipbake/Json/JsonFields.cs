#nullable enable
using System;
using System.Collections.Generic;

namespace Flipbake
{
    /// <summary>Reads the members of a saved state's JSON by type, and refuses one of another type.</summary>
    internal readonly struct JsonFields
    {
        public readonly Dictionary<string, object?> Members;

        public JsonFields(string name, object? parsed) =>
            Members = parsed as Dictionary<string, object?> ?? throw Malformed(name);

        public static FlipbakeException Malformed(string name, Exception? cause = null) =>
            new(ErrorCode.BadArgument, $"The state's {name} is not as a player saves it.", cause);

        public bool Has(string name) => Members.ContainsKey(name);

        public bool IsNull(string name) => Members.TryGetValue(name, out object? value) && value is null;

        public T Get<T>(string name) => Members.GetValueOrDefault(name) is T value ? value : throw Malformed(name);

        public JsonFields Fields(string name) => new(name, Members.GetValueOrDefault(name));

        /// <summary>A whole number, brought within limits that nothing valid reaches.</summary>
        public long Whole(string name, long limit)
        {
            double number = Get<double>(name);
            return number % 1 == 0 ? (long)Math.Clamp(number, -limit, limit) : throw Malformed(name);
        }

        /// <summary>The place of a word in a list.</summary>
        public int Word(string name, string[] words)
        {
            int index = Array.IndexOf(words, Get<string>(name));
            return index >= 0 ? index : throw Malformed(name);
        }
    }
}
