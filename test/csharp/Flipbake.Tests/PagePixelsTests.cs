namespace Flipbake.Tests;

public class PagePixelsTests
{
    [Fact]
    public void GivesColorsThatAShaderMultipliesBackToTheBakedOnes()
    {
        for (int alpha = 1; alpha <= 255; alpha++)
        {
            for (int color = 0; color <= alpha; color++)
            {
                byte[] pixel = [(byte)color, 0, (byte)alpha, (byte)alpha];
                PagePixels.Unpremultiply(pixel, 1);
                Assert.Equal([color, 0, 255, alpha], [(int)Math.Round(pixel[0] * alpha / 255.0), pixel[1], pixel[2], pixel[3]]);
            }
        }
    }

    [Fact]
    public void ColorsOnlyTheClearPixelsBesideADrawing()
    {
        byte[] clear = [0, 0, 0, 0];
        byte[] pixels = [.. clear, .. clear, 100, 50, 0, 128, .. clear, .. clear, .. clear];
        PagePixels.Unpremultiply(pixels, 3);
        byte[] fringe = [199, 100, 0, 0];
        Assert.Equal([.. clear, .. fringe, 199, 100, 0, 128, .. clear, .. fringe, .. fringe], pixels);
    }

    [Fact]
    public void MakesNormalsOpaque()
    {
        byte[] pixels = [1, 2, 3, 4, 5, 6, 7, 0];
        PagePixels.MakeOpaque(pixels);
        Assert.Equal([1, 2, 3, 255, 5, 6, 7, 255], pixels);
    }
}
