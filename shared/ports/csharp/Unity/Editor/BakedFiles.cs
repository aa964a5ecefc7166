using System.IO;
using UnityEditor;

namespace Flipbake.Unity
{
    /// <summary>Finds and reads the files of a bake, by their asset paths.</summary>
    internal static class BakedFiles
    {
        /// <summary>The name comes from the blob, so it is never followed out of the blob's folder.</summary>
        public static string PathOf(string file, string blobPath) =>
            blobPath.Substring(0, blobPath.LastIndexOf('/') + 1) + file.Substring(file.LastIndexOfAny(new[] { '/', '\\' }) + 1);

        public static bool Exists(string path) => File.Exists(FileUtil.GetPhysicalPath(path));

        public static byte[] Read(string path) => File.ReadAllBytes(FileUtil.GetPhysicalPath(path));
    }
}
