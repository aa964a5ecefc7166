#nullable enable
using System;

namespace Flipbake
{
    // How the frame on show looks: its facing, flips, parts, drawing, boxes and points.
    public sealed partial class Player
    {
        /// <summary>Mirrors the sprite, boxes, points, motion and effects left to right, about the pivot.</summary>
        public bool FlipX
        {
            get => (_head.Flips & Flips.X) != 0;
            set => _head.Flips = value ? _head.Flips | Flips.X : _head.Flips & ~Flips.X;
        }

        /// <summary>As <see cref="FlipX"/>, top to bottom.</summary>
        public bool FlipY
        {
            get => (_head.Flips & Flips.Y) != 0;
            set => _head.Flips = value ? _head.Flips | Flips.Y : _head.Flips & ~Flips.Y;
        }

        /// <summary>The facing on show; null if the current animation has none.</summary>
        public Facing? Facing => _head.Stance.Facing;

        /// <summary>
        /// What to draw of the body, and where. For a character with parts, use <see cref="GetLayer"/>.
        /// </summary>
        public Placement Placement => Pose.Placement;

        /// <summary>One for the body, and one for each part that is worn, even where it draws nothing.</summary>
        public int LayerCount => _outfit.LayerCount;

        private Pose Pose => _head.PoseOf(Frame);

        private int FrameRow => _head.Animation.FirstFrame + Frame;

        /// <summary>Turns to a facing, or the nearest that the animation has. It lasts across animations.</summary>
        public void Face(Facing facing) => Face(Angles.Of(facing));

        /// <summary>
        /// Turns to the facing nearest an angle, clockwise from the right. It lasts across animations.
        /// </summary>
        public void Face(double degrees)
        {
            _head.Angle = CheckAngle(degrees);
            _head.Turn();
        }

        /// <summary>Puts a part in a slot, or with null empties it. It lasts across animations and swaps.</summary>
        public void Wear(string slot, string? part) => _outfit.Wear(slot, part);

        /// <summary>The part in a slot; null for none.</summary>
        public string? Wearing(string slot) => _outfit.Wearing(slot);

        /// <summary>The body or a part. Layers count from back to front, up to <see cref="LayerCount"/>.</summary>
        public SpriteLayer GetLayer(int index) => _outfit.GetLayer(Pose, index);

        /// <summary>Gets the frame's first box of a name, or returns false.</summary>
        public bool TryGetBox(string name, out FrameBox box) => Pose.TryGetBox(name, 0, out box);

        /// <summary>Gets one of the frame's boxes of a name, counting from 0, or returns false.</summary>
        public bool TryGetBox(string name, int index, out FrameBox box) => Pose.TryGetBox(name, index, out box);

        /// <summary>How many boxes of a name the frame has.</summary>
        public int CountBoxes(string name) => Pose.CountBoxes(name);

        /// <summary>Gets a point of the frame, or returns false.</summary>
        public bool TryGetPoint(string name, out FramePoint point) => Pose.TryGetPoint(name, out point);

        /// <summary>
        /// Gets a marker of the frame, or returns false. It serves games that poll instead of handling events.
        /// </summary>
        public bool TryGetMarker(string name, out FrameMarker marker)
        {
            int row = Set.Tables.Find(Set.Tables.Frame.Markers, FrameRow, Set.Tables.Marker.Name, name);
            marker = row < 0 ? default : Pose.ReadMarker(row);
            return row >= 0;
        }

        /// <summary>Whether the frame on show lies in a window.</summary>
        public bool InWindow(string name) =>
            Set.Tables.Find(Set.Tables.Frame.Windows, FrameRow, Set.Tables.WindowName, name) >= 0;

        /// <summary>
        /// Whether any of this player's boxes of one name meets any of another's. Touching is not meeting.
        /// </summary>
        /// <param name="box">The name of this player's boxes.</param>
        /// <param name="x">Where this player's pivot is, in pixels right.</param>
        /// <param name="y">Where this player's pivot is, in pixels down.</param>
        /// <param name="other">The other player.</param>
        /// <param name="otherBox">The name of its boxes.</param>
        /// <param name="otherX">Where its pivot is, in pixels right.</param>
        /// <param name="otherY">Where its pivot is, in pixels down.</param>
        /// <param name="overlap">The area that the first such pair share, with the values of this player's box.</param>
        public bool Overlaps(
            string box, double x, double y, Player other, string otherBox, double otherX, double otherY,
            out FrameBox overlap)
        {
            for (int i = 0; TryGetBox(box, i, out FrameBox own); i++)
            {
                for (int j = 0; other.TryGetBox(otherBox, j, out FrameBox theirs); j++)
                {
                    double left = Math.Max(x + own.X, otherX + theirs.X);
                    double top = Math.Max(y + own.Y, otherY + theirs.Y);
                    double width = Math.Min(x + own.X + own.Width, otherX + theirs.X + theirs.Width) - left;
                    double height = Math.Min(y + own.Y + own.Height, otherY + theirs.Y + theirs.Height) - top;
                    if (!(width > 0 && height > 0)) continue;
                    overlap = new FrameBox(left, top, width, height, own.Values);
                    return true;
                }
            }
            overlap = default;
            return false;
        }

        private static double CheckAngle(double degrees) =>
            double.IsFinite(degrees) ? degrees : throw FlipbakeException.BadArgument("The angle", "finite", degrees);
    }
}
