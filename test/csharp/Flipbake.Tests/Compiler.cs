using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

namespace Flipbake.Tests;

/// <summary>The SDK's own compiler, for files that no project here builds as their users will.</summary>
internal static class Compiler
{
    public static readonly string Root = Path.GetFullPath(Path.Combine(Fixtures.Folder, "../../.."));

    /// <summary>Compiles files as C# 9, against .NET and the core.</summary>
    public static IEnumerable<Diagnostic> Diagnose(IEnumerable<string> paths, params string[] symbols)
    {
        var options = new CSharpParseOptions(LanguageVersion.CSharp9, DocumentationMode.Diagnose, preprocessorSymbols: symbols);
        string runtime = Path.GetDirectoryName(typeof(object).Assembly.Location)!;
        string[] framework = ["System.Private.CoreLib", "System.Runtime", "System.Linq", "System.Memory", "netstandard"];
        IEnumerable<string> libraries = framework.Select(name => $"{runtime}/{name}.dll").Append(typeof(Player).Assembly.Location);
        return CSharpCompilation.Create(
            "Checked",
            paths.Select(path => CSharpSyntaxTree.ParseText(File.ReadAllText(path), options, path)),
            libraries.Select(path => MetadataReference.CreateFromFile(path)),
            new CSharpCompilationOptions(OutputKind.DynamicallyLinkedLibrary)).GetDiagnostics();
    }
}
