namespace Flipbake.Unity
{
    /// <summary>What moves a sprite's time on.</summary>
    public enum UpdateMode
    {
        /// <summary>Each drawn frame. Physics can miss a box that shows for less than one of its steps.</summary>
        Update,

        /// <summary>Each physics step, so that boxes and motion are the same at any frame rate.</summary>
        FixedUpdate,

        /// <summary>Each drawn frame, even while <c>Time.timeScale</c> is 0.</summary>
        UnscaledTime,

        /// <summary>Only <see cref="FlipbakeSprite.Advance"/>.</summary>
        Manual,
    }
}
