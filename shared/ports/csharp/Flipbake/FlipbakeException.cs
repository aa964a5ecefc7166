#nullable enable
using System;

namespace Flipbake
{
    /// <summary>A blob or a call was refused. A refused call changes nothing.</summary>
    public sealed class FlipbakeException : Exception
    {
        /// <summary>Creates an exception with a code, and a message for people.</summary>
        public FlipbakeException(ErrorCode code, string message, Exception? innerException = null)
            : base(message, innerException)
        {
            Code = code;
        }

        /// <summary>Why it was refused.</summary>
        public ErrorCode Code { get; }

        internal static FlipbakeException Corrupt(string part) =>
            new(ErrorCode.Corrupt, $"The blob is damaged ({part}). Bake it again.");

        internal static FlipbakeException BadArgument(string name, string rule, object? value) =>
            new(ErrorCode.BadArgument, FormattableString.Invariant($"{name} must be {rule}, not {value ?? "null"}."));
    }
}
