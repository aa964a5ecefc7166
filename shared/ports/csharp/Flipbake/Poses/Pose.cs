#nullable enable

namespace Flipbake
{
    /// <summary>Reads what a pose draws and carries, once the facing and the player have mirrored it.</summary>
    internal readonly struct Pose
    {
        private readonly SpriteSet _set;
        private readonly int _row;
        private readonly Flips _flips;

        public Pose(SpriteSet set, in Stance stance, int frame, Flips ownFlips) =>
            (_set, _row, _flips) = (set, stance.FirstPose + frame, stance.Flips ^ ownFlips);

        public Placement Placement => Place(Tables.Body, _row);

        public SpriteLayer BodyLayer => ReadLayer(Tables.Body, _row, null, 0);

        /// <summary>How far the pose carries the character while it shows.</summary>
        public (double X, double Y) Motion => (MirrorX(Tables.Motion.X[_row]), MirrorY(Tables.Motion.Y[_row]));

        private Tables Tables => _set.Tables;

        /// <summary>The slot that is drawn at a place in the order, from the back; -1 for the body.</summary>
        public int SlotAt(int place)
        {
            int size = Tables.Slot.Name.Length + 1;
            return size > 1 ? Tables.OrderSlot[Tables.Pose.Order[_row] * size + place] - 1 : -1;
        }

        public SpriteLayer PartLayer(int slot, int part)
        {
            int row = (Tables.Slot.Parts.Start(slot) + part) * Tables.PoseCount + _row;
            return ReadLayer(Tables.Layer, row, _set.Slots[slot].Name, Tables.LayerAngle[row]);
        }

        public bool TryGetBox(string name, int index, out FrameBox box)
        {
            ref readonly var boxes = ref Tables.Box;
            int row = Tables.Find(Tables.Pose.Boxes, _row, boxes.Name, name, index);
            box = default;
            if (row < 0) return false;
            (float width, float height) = (boxes.Width[row], boxes.Height[row]);
            (double x, double y) = (MirrorX(boxes.X[row], width), MirrorY(boxes.Y[row], height));
            box = new FrameBox(x, y, width, height, _set.Values.Values(boxes.Values[row]));
            return true;
        }

        public int CountBoxes(string name)
        {
            int count = 0;
            for (int row = Tables.Pose.Boxes.Start(_row); row < Tables.Pose.Boxes.End(_row); row++)
            {
                if (Tables.Text[Tables.Box.Name[row]] == name) count++;
            }
            return count;
        }

        public bool TryGetPoint(string name, out FramePoint point)
        {
            ref readonly var points = ref Tables.Point;
            int row = Tables.Find(Tables.Pose.Points, _row, points.Name, name);
            point = row < 0
                ? default
                : new FramePoint(
                    MirrorX(points.X[row]), MirrorY(points.Y[row]), Angles.Flip(points.Angle[row], _flips));
            return row >= 0;
        }

        public FrameMarker ReadMarker(int row)
        {
            ref readonly var markers = ref Tables.Marker;
            return new FrameMarker(
                Tables.Text[markers.Name[row]],
                _set.Values.Payload(markers.Payload[row]),
                Tables.Optional(markers.Sound[row]),
                markers.Effect[row] > 0 ? PlaceEffect(Tables.Text[markers.Effect[row]], markers.Point[row]) : null);
        }

        /// <summary>The start of an interval, after mirroring it about 0 if the flips have that axis.</summary>
        private static double Mirror(double start, double length, Flips flips, Flips axis) =>
            (flips & axis) != 0 ? 0 - start - length : start;

        private double MirrorX(double start, double length = 0) => Mirror(start, length, _flips, Flips.X);

        private double MirrorY(double start, double length = 0) => Mirror(start, length, _flips, Flips.Y);

        /// <summary>An effect lies at the pivot, unless the pose has the marker's point.</summary>
        private MarkerEffect PlaceEffect(string animation, int pointName)
        {
            Flips allFlips = _flips ^ (Flips)Tables.Body.Flips[_row];
            if (pointName == 0 || !TryGetPoint(Tables.Text[pointName], out FramePoint at))
            {
                at = new FramePoint(0, 0, Angles.Flip(0, allFlips));
            }
            // A mirrored drawing already points left, which is half of the turn.
            bool isMirrored = allFlips is Flips.X or Flips.Y;
            return new MarkerEffect(
                animation, at.X, at.Y, isMirrored ? Angles.Wrap(at.Angle + 180.0) : at.Angle, isMirrored);
        }

        private Placement Place(in (ushort[] Sprite, float[] OffsetX, float[] OffsetY, ushort[] Flips) table, int row)
        {
            Tables tables = Tables;
            int sprite = table.Sprite[row];
            var own = (Flips)table.Flips[row];
            (int width, int height) = (tables.Sprite.Width[sprite], tables.Sprite.Height[sprite]);
            double left = tables.Trim.X[sprite] - (double)tables.Pivot.X[sprite];
            double top = tables.Trim.Y[sprite] - (double)tables.Pivot.Y[sprite];
            double x = Mirror(left, width, own, Flips.X) + table.OffsetX[row];
            double y = Mirror(top, height, own, Flips.Y) + table.OffsetY[row];
            return new Placement(tables, sprite, MirrorX(x, width), MirrorY(y, height), own ^ _flips);
        }

        private SpriteLayer ReadLayer(
            in (ushort[] Sprite, float[] OffsetX, float[] OffsetY, ushort[] Flips) table, int row, string? slot,
            double angle)
        {
            double turn = _flips is Flips.X or Flips.Y ? 0 - angle : angle;
            return new SpriteLayer(
                slot, Place(table, row), turn, MirrorX(table.OffsetX[row]), MirrorY(table.OffsetY[row]));
        }
    }
}
