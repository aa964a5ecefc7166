using Microsoft.CodeAnalysis;

namespace Flipbake.Tests;

/// <summary>Unity's assemblies cannot be had, so this checks only the syntax, and the calls that do not involve them.</summary>
public class UnityLayerTests
{
    /// <summary>An unknown name, type, namespace or interface, and a member that an unknown class would hand down.</summary>
    private const string ForWantOfUnity = "error (CS0103|CS0246|CS0234|CS0538|CS0115|CS1061.*'transform')";

    [Theory]
    [InlineData]
    [InlineData("UNITY_2022_3_OR_NEWER")]
    public void LacksNothingButUnity(params string[] symbols)
    {
        string[] files = Directory.GetFiles($"{Compiler.Root}/shared/ports/csharp/Unity", "*.cs", SearchOption.AllDirectories);
        Assert.Contains(files, path => path.EndsWith("FlipbakeSprite.cs", StringComparison.Ordinal));
        IEnumerable<Diagnostic> errors = Compiler.Diagnose(files, symbols).Where(it => it.Severity == DiagnosticSeverity.Error);
        Assert.All(errors, error => Assert.Matches(ForWantOfUnity, error.ToString()));
    }
}
