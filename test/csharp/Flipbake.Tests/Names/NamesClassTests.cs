using System.Text;
using System.Text.Json;
using Microsoft.CodeAnalysis;
using Awkward = Assets._2dArt.Class._1AwkwardSetNames;

namespace Flipbake.Tests;

/// <summary>A bake's generator wrote awkward.cs from awkward.json, and a unit test keeps it current.</summary>
public class NamesClassTests
{
    private static readonly string Folder = Path.Combine(Compiler.Root, "test/csharp/Flipbake.Tests/Names");
    private static readonly string[] Names = JsonSerializer.Deserialize<string[]>(File.ReadAllText($"{Folder}/awkward.json"))!;

    [Fact]
    public void CompilesAsCSharp9WithSoundDocComments() =>
        Assert.DoesNotContain(Compiler.Diagnose([$"{Folder}/awkward.cs"]), it => it.Severity >= DiagnosticSeverity.Warning);

    [Fact]
    public void KeepsEveryNameAsText()
    {
        Assert.Equal(Names, ConstantsOf<string>(typeof(Awkward.Animations)));
        IEnumerable<int> ids = Names.Select(name => (int)Crc32.Compute(Encoding.UTF8.GetBytes(name)));
        Assert.Equal(ids, ConstantsOf<int>(typeof(Awkward.AnimationIds)));
    }

    [Theory]
    [InlineData("run left", Awkward.Animations.RunLeft)]
    [InlineData("class", Awkward.Animations.Class)]
    [InlineData("2 hits", Awkward.Animations._2Hits)]
    [InlineData("走る", Awkward.Animations.走る)]
    [InlineData("бег влево", Awkward.Animations.БегВлево)]
    [InlineData("animations", Awkward.Animations.Animations_)]
    [InlineData("to string", Awkward.Animations.ToString_)]
    [InlineData("step", Awkward.Markers.Step)]
    [InlineData("boxes", Awkward.Boxes.Boxes_)]
    [InlineData("left hand", Awkward.Points.LeftHand)]
    [InlineData("parts", Awkward.Slots.Parts)]
    [InlineData("new", Awkward.Parts.Parts_.New)]
    public void NamesAConstantAfterItsText(string text, string constant) => Assert.Equal(text, constant);

    private static IEnumerable<T> ConstantsOf<T>(Type type) => type.GetFields().Select(field => (T)field.GetRawConstantValue()!);
}
