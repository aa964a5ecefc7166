#nullable enable
using System;

namespace Flipbake
{
    [Flags]
    internal enum Flips
    {
        None = 0,
        X = 1,
        Y = 2,
    }
}
