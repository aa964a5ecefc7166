#nullable enable

namespace Flipbake
{
    /// <summary>What a <see cref="BakedValue"/> holds.</summary>
    public enum BakedValueKind
    {
        /// <summary>Nothing: the marker has no payload.</summary>
        None,

        /// <summary>A string.</summary>
        Text,

        /// <summary>A finite number.</summary>
        Number,

        /// <summary>True or false.</summary>
        Boolean,
    }
}
