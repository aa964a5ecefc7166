#nullable enable
using System.Collections.Generic;
using System.Collections.ObjectModel;

namespace Flipbake
{
    /// <summary>A box of a frame, such as a hit box, in pixels from the pivot with y down.</summary>
    public readonly struct FrameBox
    {
        internal static readonly IReadOnlyDictionary<string, BakedValue> NoValues =
            new ReadOnlyDictionary<string, BakedValue>(new Dictionary<string, BakedValue>());

        private readonly IReadOnlyDictionary<string, BakedValue>? _values;

        internal FrameBox(
            double x, double y, double width, double height, IReadOnlyDictionary<string, BakedValue> values)
        {
            X = (float)x;
            Y = (float)y;
            Width = (float)width;
            Height = (float)height;
            _values = values;
        }

        /// <summary>The left edge.</summary>
        public float X { get; }

        /// <summary>The top edge.</summary>
        public float Y { get; }

        /// <summary>The width.</summary>
        public float Width { get; }

        /// <summary>The height.</summary>
        public float Height { get; }

        /// <summary>What the artist attached to it, such as <c>damage</c>.</summary>
        public IReadOnlyDictionary<string, BakedValue> Values => _values ?? NoValues;
    }
}
