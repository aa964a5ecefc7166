using System.Numerics;

namespace Flipbake.Tests;

public class UnitSpaceTests
{
    private const float PixelsPerUnit = 16;
    private static readonly UnitSpace Units = new(PixelsPerUnit);

    /// <summary>
    /// Follows each corner of a drawing by two routes: from the placement in pixels, and as an engine with y up draws a
    /// sprite that has this rectangle, pivot and transform. Both must put the same texel in the same place.
    /// </summary>
    [Fact]
    public void DrawsEveryLayerWhereItsPlacementIs()
    {
        var seen = new HashSet<(bool FlipX, bool FlipY, bool IsTurned)>();
        foreach (Player player in EveryPose("poses", "poses-turned", "dressed", "redressed"))
        {
            foreach (SpriteLayer layer in Enumerable.Range(0, player.LayerCount).Select(player.GetLayer))
            {
                Placement placed = layer.Placement;
                if (placed.IsEmpty) continue;
                seen.Add((placed.FlipX, placed.FlipY, layer.Angle % 180 != 0));
                (BakedSprite sprite, Page page) = (player.Set.Sprites[placed.Sprite], player.Set.Pages[placed.Page]);
                var rect = UnitSpace.RectOf(sprite, page);
                (float pivotX, float pivotY) = UnitSpace.PivotOf(sprite);
                foreach (Vector2 corner in (Vector2[])[new(0, 0), new(1, 0), new(0, 1), new(1, 1)])
                {
                    Vector2 inSprite = (corner - new Vector2(pivotX, pivotY)) * new Vector2(rect.Width, rect.Height) / PixelsPerUnit;
                    float column = rect.X + corner.X * rect.Width - placed.PageX;
                    float row = page.Height - (rect.Y + corner.Y * rect.Height) - placed.PageY;
                    Assert.Contains(column, (float[])[0, placed.Width]);
                    Assert.Contains(row, (float[])[0, placed.Height]);

                    var upright = new Complex(
                        placed.X + (placed.FlipX ? placed.Width - column : column),
                        placed.Y + (placed.FlipY ? placed.Height - row : row));
                    var origin = new Complex(layer.OriginX, layer.OriginY);
                    Complex onStage = origin + (upright - origin) * Complex.FromPolarCoordinates(1, double.DegreesToRadians(layer.Angle));
                    AssertSamePlace(onStage.Real, onStage.Imaginary, Apply(Units.Place(layer), inSprite));
                }
            }
        }
        Assert.Equal(8, seen.Count);
    }

    [Theory]
    [InlineData(false, 0.9375f, 1.25f, -30f, 1f, -30f)]
    [InlineData(true, -0.9375f, -1.25f, -150f, -1f, 30f)]
    public void PlacesBoxesPointsAndEffects(bool flipX, float boxX, float tipX, float tipAngle, float effectScale, float effectAngle)
    {
        var player = new Player(Fixtures.Set("fighter")) { FlipX = flipX };
        player.Play("walk");
        Assert.True(player.TryGetBox("hit", out FrameBox box));
        Assert.Equal(((boxX, 0.625f), (0.625f, 0.25f)), (Units.CenterOf(box), Units.SizeOf(box)));

        Assert.True(player.TryGetPoint("tip", out FramePoint point));
        UnitTransform tip = Units.Place(point);
        Assert.Equal((tipX, 0.625f, tipAngle, 1f, 1f), (tip.X, tip.Y, tip.Angle, tip.ScaleX, tip.ScaleY));

        Assert.True(player.TryGetMarker("spark", out FrameMarker marker));
        UnitTransform spark = Units.Place(marker.Effect!.Value);
        Assert.Equal((tipX, 0.625f, effectAngle, effectScale, 1f), (spark.X, spark.Y, spark.Angle, spark.ScaleX, spark.ScaleY));
    }

    [Fact]
    public void TurnsMotionUpwards()
    {
        var player = new Player(Fixtures.Set("moving"));
        player.Play("walk");
        player.Update(200);
        Assert.Equal((0.75f, 0.125f), Units.Convert(player.Motion));
    }

    [Theory]
    [InlineData(0)]
    [InlineData(-1)]
    [InlineData(float.NaN)]
    [InlineData(float.PositiveInfinity)]
    public void RefusesAUnitWithNoLength(float pixelsPerUnit) =>
        Assert.Equal(ErrorCode.BadArgument, Assert.Throws<FlipbakeException>(() => new UnitSpace(pixelsPerUnit)).Code);

    private static IEnumerable<Player> EveryPose(params string[] blobs) =>
        from set in blobs.Select(Fixtures.Set)
        from animation in set.Animations
        from frame in Enumerable.Range(0, animation.FrameCount)
        from flips in Enumerable.Range(0, 4)
        from part in Enumerable.Range(0, 2)
        select Pose(new Player(set) { FlipX = flips % 2 == 1, FlipY = flips > 1 }, animation, frame, part);

    private static Player Pose(Player player, BakedAnimation animation, int frame, int part)
    {
        player.Play(animation.Name);
        player.SeekFrame(frame);
        foreach (Slot slot in player.Set.Slots) player.Wear(slot.Name, slot.Parts.ElementAtOrDefault(part));
        return player;
    }

    private static Vector2 Apply(UnitTransform place, Vector2 local) => Vector2.Transform(
        local,
        Matrix3x2.CreateScale(place.ScaleX, place.ScaleY)
            * Matrix3x2.CreateRotation(float.DegreesToRadians(place.Angle))
            * Matrix3x2.CreateTranslation(place.X, place.Y));

    private static void AssertSamePlace(double right, double down, Vector2 inUnits)
    {
        Assert.Equal(right, inUnits.X * PixelsPerUnit, 0.001);
        Assert.Equal(down, -inUnits.Y * PixelsPerUnit, 0.001);
    }
}
