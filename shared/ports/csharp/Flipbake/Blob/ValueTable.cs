#nullable enable
using System;
using System.Collections.Generic;
using System.Collections.ObjectModel;

namespace Flipbake
{
    /// <summary>
    /// The payloads of markers and the values of boxes. Each string of JSON is parsed once, at loading.
    /// </summary>
    internal sealed class ValueTable
    {
        private readonly Dictionary<int, BakedValue> _payloads = new() { [0] = default };
        private readonly Dictionary<int, IReadOnlyDictionary<string, BakedValue>> _values =
            new() { [0] = FrameBox.NoValues };

        public ValueTable(Tables tables)
        {
            foreach (int json in tables.Marker.Payload)
            {
                if (!_payloads.ContainsKey(json)) _payloads[json] = ToValue(Parse(tables.Text[json]));
            }
            foreach (int json in tables.Box.Values)
            {
                if (!_values.ContainsKey(json)) _values[json] = ToValues(Parse(tables.Text[json]));
            }
        }

        public BakedValue Payload(int textIndex) => _payloads[textIndex];

        public IReadOnlyDictionary<string, BakedValue> Values(int textIndex) => _values[textIndex];

        private static object? Parse(string json)
        {
            try
            {
                return JsonReader.Parse(json);
            }
            catch (FormatException)
            {
                throw FlipbakeException.Corrupt("values");
            }
        }

        private static BakedValue ToValue(object? parsed) => parsed switch
        {
            string text => new BakedValue(text),
            bool flag => new BakedValue(flag),
            double number when double.IsFinite(number) => new BakedValue(number),
            _ => throw FlipbakeException.Corrupt("values"),
        };

        private static ReadOnlyDictionary<string, BakedValue> ToValues(object? parsed)
        {
            if (parsed is not Dictionary<string, object?> members) throw FlipbakeException.Corrupt("values");
            var values = new Dictionary<string, BakedValue>();
            foreach ((string name, object? value) in members) values[name] = ToValue(value);
            return new ReadOnlyDictionary<string, BakedValue>(values);
        }
    }
}
