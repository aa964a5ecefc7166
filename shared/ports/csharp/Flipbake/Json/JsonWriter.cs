#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Flipbake
{
    /// <summary>Writes null, bool, numbers, strings and dictionaries of those as JSON.</summary>
    internal static class JsonWriter
    {
        public static string Write(object? value) => value switch
        {
            null => "null",
            bool flag => flag ? "true" : "false",
            string text => Quote(text),
            // Seventeen digits name a double exactly in every runtime.
            double number => number.ToString("G17", CultureInfo.InvariantCulture),
            Dictionary<string, object?> members => WriteObject(members),
            _ => ((IFormattable)value).ToString(null, CultureInfo.InvariantCulture),
        };

        private static string WriteObject(Dictionary<string, object?> members)
        {
            var written = new List<string>();
            foreach ((string name, object? value) in members) written.Add($"{Quote(name)}:{Write(value)}");
            return $"{{{string.Join(",", written)}}}";
        }

        private static string Quote(string text)
        {
            var quoted = new StringBuilder("\"");
            foreach (char each in text)
            {
                if (each is >= ' ' and <= '~' and not ('"' or '\\')) quoted.Append(each);
                else quoted.Append("\\u").Append(((int)each).ToString("x4", CultureInfo.InvariantCulture));
            }
            return quoted.Append('"').ToString();
        }
    }
}
