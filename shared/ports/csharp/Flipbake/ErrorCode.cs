#nullable enable

namespace Flipbake
{
    /// <summary>Why Flipbake refused something. Codes are stable; messages are for people.</summary>
    public enum ErrorCode
    {
        /// <summary>The bytes are not a <c>.flipbin</c> file.</summary>
        NotABlob,

        /// <summary>The blob needs a later version of this library.</summary>
        TooNew,

        /// <summary>The blob is cut off.</summary>
        Truncated,

        /// <summary>The blob has changed since it was baked.</summary>
        Checksum,

        /// <summary>The blob breaks a rule of the format.</summary>
        Corrupt,

        /// <summary>The set has no animation of that name or id.</summary>
        UnknownAnimation,

        /// <summary>An argument is out of range, or names something that the set lacks.</summary>
        BadArgument,

        /// <summary>A file could not be read, or is not the one that was baked.</summary>
        LoadFailed,
    }
}
