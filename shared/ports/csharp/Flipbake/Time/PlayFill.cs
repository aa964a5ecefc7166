#nullable enable

namespace Flipbake
{
    /// <summary>Where a sprite is visible outside its cycles.</summary>
    public enum PlayFill
    {
        /// <summary>In the delay, and once completed.</summary>
        Both,

        /// <summary>Once completed.</summary>
        Forwards,

        /// <summary>In the delay.</summary>
        Backwards,

        /// <summary>In neither.</summary>
        None,
    }
}
