#nullable enable

namespace Flipbake
{
    /// <summary>An animation has reached its end.</summary>
    public readonly struct CompleteEvent
    {
        internal CompleteEvent(string animation) => Animation = animation;

        /// <summary>The animation that ended. The player may since have handed over to another.</summary>
        public string Animation { get; }
    }
}
