using System;
using System.Collections.Generic;
using UnityEditor;
using UnityEngine;

namespace Flipbake.Unity
{
    /// <summary>
    /// Stops Unity from resizing or compressing a blob's pages. Each is set up once, so that a game may then change it.
    /// </summary>
    /// <remarks>With a callback for textures instead, Unity would import every texture of the project again.</remarks>
    internal sealed class PageSettings : AssetPostprocessor
    {
        private const string Mark = "flipbake";
        private const int LargestPage = 16384;

        private static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] movedFrom)
        {
            foreach (string path in imported)
            {
                if (!path.EndsWith(".flipbin", StringComparison.OrdinalIgnoreCase)) continue;
                FlipbakeSet asset = AssetDatabase.LoadAssetAtPath<FlipbakeSet>(path);
                if (asset == null) continue;
                foreach (Page page in asset.SpriteSet.Pages)
                {
                    SetUp(page, null, path);
                    foreach (KeyValuePair<string, PageImage> map in page.Maps) SetUp(map.Value, map.Key, path);
                }
            }
        }

        private static void SetUp(PageImage image, string map, string blobPath)
        {
            if (!image.Bytes.IsEmpty) return;
            var importer = AssetImporter.GetAtPath(BakedFiles.PathOf(image.File, blobPath)) as TextureImporter;
            // The mark names the map, since a later bake may give this file's name to another kind of image.
            string mark = $"{Mark} {map ?? "colors"}";
            if (importer == null || importer.userData == mark) return;
            importer.userData = mark;
            importer.textureType = map == "normal" ? TextureImporterType.NormalMap : TextureImporterType.Default;
            importer.textureShape = TextureImporterShape.Texture2D;
            importer.sRGBTexture = !PageTextures.IsLinear(map);
            importer.alphaSource = TextureImporterAlphaSource.FromInput;
            importer.alphaIsTransparency = map == null;
            importer.npotScale = TextureImporterNPOTScale.None;
            importer.maxTextureSize = LargestPage;
            importer.textureCompression = TextureImporterCompression.Uncompressed;
            importer.mipmapEnabled = false;
            importer.wrapMode = TextureWrapMode.Clamp;
            importer.SaveAndReimport();
        }
    }
}
