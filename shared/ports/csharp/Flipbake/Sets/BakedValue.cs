#nullable enable
using System;
using System.Globalization;

namespace Flipbake
{
    /// <summary>What an artist attached to a marker or a box: a string, a number, a boolean or nothing.</summary>
    public readonly struct BakedValue : IEquatable<BakedValue>
    {
        private readonly double _number;

        /// <summary>Creates a string.</summary>
        public BakedValue(string text) => (Kind, Text, _number) = (BakedValueKind.Text, text, 0);

        /// <summary>Creates a number.</summary>
        public BakedValue(double number) => (Kind, Text, _number) = (BakedValueKind.Number, null, number + 0.0);

        /// <summary>Creates a boolean.</summary>
        public BakedValue(bool flag) => (Kind, Text, _number) = (BakedValueKind.Boolean, null, flag ? 1 : 0);

        /// <summary>What it holds.</summary>
        public BakedValueKind Kind { get; }

        /// <summary>The string, or null if it is of another kind.</summary>
        public string? Text { get; }

        /// <summary>The number, or null if it is of another kind.</summary>
        public double? Number => Kind == BakedValueKind.Number ? _number : null;

        /// <summary>The boolean, or null if it is of another kind.</summary>
        public bool? Boolean => Kind == BakedValueKind.Boolean ? _number != 0 : null;

        /// <summary>Whether two values have the same kind and content.</summary>
        public static bool operator ==(BakedValue left, BakedValue right) => left.Equals(right);

        /// <summary>Whether two values differ in kind or content.</summary>
        public static bool operator !=(BakedValue left, BakedValue right) => !left.Equals(right);

        /// <inheritdoc/>
        public bool Equals(BakedValue other) =>
            Kind == other.Kind && Text == other.Text && _number.Equals(other._number);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is BakedValue other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(Kind, Text, _number);

        /// <summary>The value as text, the same in every culture. Empty for nothing.</summary>
        public override string ToString() => Kind switch
        {
            BakedValueKind.Number => _number.ToString("R", CultureInfo.InvariantCulture),
            BakedValueKind.Boolean => _number != 0 ? "true" : "false",
            _ => Text ?? "",
        };
    }
}
