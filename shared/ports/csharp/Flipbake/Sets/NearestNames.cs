#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace Flipbake
{
    /// <summary>Suggests names for one that was mistyped.</summary>
    internal static class NearestNames
    {
        private const int MostSuggested = 5;
        private const int MostCompared = 200;

        /// <summary>
        /// Names rank by how many of the wanted letters and pairs of letters they hold, then by shortness.
        /// </summary>
        public static string List(string wanted, IEnumerable<string> names)
        {
            IEnumerable<string> Pieces(int length) => Enumerable
                .Range(0, Math.Clamp(wanted.Length - length + 1, 0, MostCompared))
                .Select(at => wanted.Substring(at, length));

            string[] pieces = Pieces(1).Concat(Pieces(2)).ToArray();
            IEnumerable<string> ranked = names
                .OrderByDescending(
                    name => pieces.Count(piece => name.Contains(piece, StringComparison.OrdinalIgnoreCase)))
                .ThenBy(name => name.Length);
            return string.Join(", ", ranked.Take(MostSuggested));
        }
    }
}
