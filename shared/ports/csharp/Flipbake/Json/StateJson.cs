#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace Flipbake
{
    /// <summary>
    /// A player's state in the JSON of "Saving and restoring" in <c>docs/reference/time-model.md</c>.
    /// </summary>
    internal static class StateJson
    {
        private const long WholeLimit = 2 * Ticks.Max;

        // Each list is in the order of its enum.
        private static readonly string[] Orders = { "forward", "reverse" };
        private static readonly string[] Styles = { "loop", "pingpong", "mirror" };
        private static readonly string[] Fills = { "both", "forwards", "backwards", "none" };
        private static readonly string[] Directions = { "forward", "backward" };
        private static readonly string[] Facings =
        {
            "right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right",
        };

        public static string Write(PlayerState state)
        {
            var members = new Dictionary<string, object?>
            {
                ["animation"] = state.Animation,
                ["overrides"] = state.Overrides.IsEmpty ? null : WriteOverrides(state.Overrides),
                ["position"] = state.Position,
                ["remainder"] = state.Remainder,
                ["speed"] = state.Speed,
                ["direction"] = WordOf((int)state.Direction, Directions),
                ["paused"] = state.Paused,
                ["hasLeftDelay"] = state.HasLeftDelay,
                ["markersDue"] = state.MarkersDue,
                ["completeDue"] = state.CompleteDue,
                ["queued"] = state.Queued,
                ["waitsOutGap"] = state.WaitsOutGap,
                ["angle"] = state.Angle,
                ["facing"] = WordOf((int?)state.Facing, Facings),
                ["flipX"] = state.FlipX,
                ["flipY"] = state.FlipY,
            };
            if (state.Outfit is not null)
            {
                members["outfit"] = state.Outfit.ToDictionary(slot => slot.Key, slot => (object?)slot.Value);
            }
            return JsonWriter.Write(members);
        }

        public static PlayerState Read(string json)
        {
            var state = new JsonFields("JSON", Parse(json));
            return new PlayerState
            {
                Animation = state.Get<string>("animation"),
                Overrides = state.IsNull("overrides") ? default : ReadOverrides(state.Fields("overrides")),
                Position = state.Whole("position", WholeLimit),
                Remainder = (int)state.Whole("remainder", int.MaxValue),
                Speed = state.Get<double>("speed"),
                Direction = (PlayDirection)state.Word("direction", Directions),
                Paused = state.Get<bool>("paused"),
                HasLeftDelay = state.Get<bool>("hasLeftDelay"),
                MarkersDue = state.Get<bool>("markersDue"),
                CompleteDue = state.Get<bool>("completeDue"),
                Queued = NameOrNull(state, "queued"),
                WaitsOutGap = state.Get<bool>("waitsOutGap"),
                Angle = state.IsNull("angle") ? null : state.Get<double>("angle"),
                Facing = state.IsNull("facing") ? null : (Facing)state.Word("facing", Facings),
                FlipX = state.Get<bool>("flipX"),
                FlipY = state.Get<bool>("flipY"),
                Outfit = state.Has("outfit") ? ReadOutfit(state.Fields("outfit")) : null,
            };
        }

        private static object? Parse(string json)
        {
            try
            {
                return JsonReader.Parse(json ?? throw new ArgumentNullException(nameof(json)));
            }
            catch (FormatException error)
            {
                throw JsonFields.Malformed("JSON", error);
            }
        }

        /// <summary>JSON has no infinity, so an endless repeat is 0.</summary>
        private static Dictionary<string, object?> WriteOverrides(in TimeOptions options)
        {
            var all = new Dictionary<string, object?>
            {
                ["order"] = WordOf((int?)options.Order, Orders),
                ["style"] = WordOf((int?)options.Style, Styles),
                ["repeat"] = options.Repeat == TimeOptions.Endless ? 0 : options.Repeat,
                ["repeatFor"] = options.RepeatFor,
                ["delay"] = options.Delay,
                ["gap"] = options.Gap,
                ["fill"] = WordOf((int?)options.Fill, Fills),
            };
            return new Dictionary<string, object?>(all.Where(option => option.Value is not null));
        }

        private static TimeOptions ReadOverrides(JsonFields options)
        {
            int? Word(string name, string[] words) => options.Has(name) ? options.Word(name, words) : null;
            double? Time(string name) => options.Has(name) ? options.Get<double>(name) : null;

            long? repeat = options.Has("repeat") ? options.Whole("repeat", WholeLimit) : null;
            return new TimeOptions
            {
                Order = (PlayOrder?)Word("order", Orders),
                Style = (PlayStyle?)Word("style", Styles),
                Repeat = repeat == 0 ? TimeOptions.Endless : repeat,
                RepeatFor = Time("repeatFor"),
                Delay = Time("delay"),
                Gap = Time("gap"),
                Fill = (PlayFill?)Word("fill", Fills),
            };
        }

        private static Dictionary<string, string?> ReadOutfit(JsonFields outfit) =>
            outfit.Members.Keys.ToDictionary(slot => slot, slot => NameOrNull(outfit, slot));

        private static string? NameOrNull(JsonFields fields, string name) =>
            fields.IsNull(name) ? null : fields.Get<string>(name);

        private static string? WordOf(int? index, string[] words) => index is int at ? words[at] : null;
    }
}
