using System.Globalization;
using System.Runtime.CompilerServices;

namespace Flipbake.Tests;

/// <summary>The conformance files, which are read where they lie, so that a new one needs no build.</summary>
internal static class Fixtures
{
    public static readonly string Folder = (string)AppContext.GetData("Flipbake.Conformance")!;

    public static byte[] Bytes(string path) => File.ReadAllBytes(Path.Combine(Folder, path));

    public static SpriteSet Set(string name) => SpriteSet.Load(Bytes($"blobs/{name}.flipbin"));

    /// <summary>The name of every blob that loads.</summary>
    public static IEnumerable<string> SoundBlobs() => Directory
        .EnumerateFiles(Path.Combine(Folder, "blobs"), "*.flipbin", SearchOption.AllDirectories)
        .Select(path => Path.ChangeExtension(Path.GetRelativePath(Path.Combine(Folder, "blobs"), path), null))
        .Where(name => !name.StartsWith("refused", StringComparison.Ordinal))
        .Order(StringComparer.Ordinal);

    /// <summary>The code with which an action is refused, or null. Any other exception fails the test.</summary>
    public static ErrorCode? CodeOf(Action action)
    {
        try
        {
            action();
            return null;
        }
        catch (FlipbakeException error)
        {
            return error.Code;
        }
    }

    public static long BytesAllocatedBy(Action action)
    {
        long before = GC.GetAllocatedBytesForCurrentThread();
        action();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    /// <summary>Every test runs in a culture that would garble any number read or written by its rules.</summary>
    [ModuleInitializer]
    internal static void UseAwkwardCulture()
    {
        var culture = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        culture.NumberFormat.NumberDecimalSeparator = ",";
        culture.NumberFormat.NumberGroupSeparator = ".";
        culture.NumberFormat.NegativeSign = "~";
        CultureInfo.DefaultThreadCurrentCulture = culture;
    }
}
