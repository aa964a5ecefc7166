using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using UnityEditor;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Flipbake.Unity
{
    /// <summary>
    /// The textures of a page and its maps. Each is Unity's own import of the PNG, which sets share. Where that will not do,
    /// it is a copy inside the set: for an embedded or premultiplied page, or one that Unity has resized.
    /// </summary>
    internal sealed class PageTextures
    {
        private readonly AssetImportContext _context;
        private readonly Page _page;
        private readonly int _index;
        private readonly Texture2D _colors;
        private SecondarySpriteTexture[] _maps;

        public PageTextures(AssetImportContext context, SpriteSet set, int index)
        {
            (_context, _page, _index) = (context, set.Pages[index], index);
            _colors = Load(_page, null, set.Premultiplied);
            _maps = _page.Maps
                .Select(map => new SecondarySpriteTexture { name = PropertyOf(map.Key), texture = Load(map.Value, map.Key) })
                .ToArray();
        }

        public IEnumerable<Texture2D> All => _maps.Select(map => map.texture).Append(_colors);

        /// <summary>Whether a map holds numbers, which must not be converted as colours are.</summary>
        public static bool IsLinear(string map) => map is "normal" or "mask";

        public Sprite Cut(in BakedSprite baked, float pixelsPerUnit)
        {
            (int x, int y, int width, int height) = UnitSpace.RectOf(baked, _page);
            (float pivotX, float pivotY) = UnitSpace.PivotOf(baked);
            (Rect rect, Vector2 pivot) = (new Rect(x, y, width, height), new Vector2(pivotX, pivotY));
#if UNITY_2022_3_OR_NEWER
            return Sprite.Create(_colors, rect, pivot, pixelsPerUnit, 0, SpriteMeshType.FullRect, Vector4.zero, false, _maps);
#else
            Sprite sprite = Sprite.Create(_colors, rect, pivot, pixelsPerUnit, 0, SpriteMeshType.FullRect, Vector4.zero, false);
            if (_maps.Length == 0 || TryAttachMaps(sprite)) return sprite;
            _context.LogImportWarning($"{_context.assetPath}: The maps of {_page.File} are left out. They need Unity 2022.3 or later.");
            _maps = Array.Empty<SecondarySpriteTexture>();
            return sprite;
#endif
        }

#if !UNITY_2022_3_OR_NEWER
        // No call gives a sprite secondary textures here, so this writes the undocumented field that saves them.
        private bool TryAttachMaps(Sprite sprite)
        {
            using var serialized = new SerializedObject(sprite);
            SerializedProperty list = serialized.FindProperty("m_RD.secondaryTextures");
            if (list is not { isArray: true }) return false;
            list.arraySize = _maps.Length;
            for (int index = 0; index < _maps.Length; index++)
            {
                SerializedProperty entry = list.GetArrayElementAtIndex(index);
                (SerializedProperty name, SerializedProperty texture) = (entry.FindPropertyRelative("name"), entry.FindPropertyRelative("texture"));
                if (name == null || texture == null) return false;
                (name.stringValue, texture.objectReferenceValue) = (_maps[index].name, _maps[index].texture);
            }
            return serialized.ApplyModifiedPropertiesWithoutUndo();
        }
#endif

        // The first two are the names that the Universal Render Pipeline's 2D lights read.
        private static string PropertyOf(string map) => map switch
        {
            "normal" => "_NormalMap",
            "mask" => "_MaskTex",
            _ => "_" + map,
        };

        private static bool Fits(Texture2D texture, PageImage image) =>
            texture != null && texture.width == image.Width && texture.height == image.Height;

        private Texture2D Load(PageImage image, string map, bool isPremultiplied = false)
        {
            if (image.IsWebP) throw Refusal(image, "is a WebP, which Unity cannot read. Turn off WebP pages in the bake settings");
            if (!image.Bytes.IsEmpty) return Decode(image.Bytes.ToArray(), image, map, isPremultiplied);
            string path = BakedFiles.PathOf(image.File, _context.assetPath);
            _context.DependsOnSourceAsset(path);
            _context.DependsOnArtifact(path);
            if (!BakedFiles.Exists(path)) throw Refusal(image, "is not beside it");
            Texture2D imported = AssetDatabase.LoadAssetAtPath<Texture2D>(path);
            return Fits(imported, image) && !isPremultiplied ? imported : Decode(BakedFiles.Read(path), image, map, isPremultiplied);
        }

        private Texture2D Decode(byte[] png, PageImage image, string map, bool isPremultiplied)
        {
            byte[] pixels = PixelsOf(png, image);
            // Unity's sprite shaders multiply by alpha themselves.
            if (isPremultiplied) PagePixels.Unpremultiply(pixels, image.Width);
            if (map == "normal") PagePixels.MakeOpaque(pixels);
            var texture = new Texture2D(image.Width, image.Height, TextureFormat.RGBA32, false, IsLinear(map))
            {
                name = image.File,
                wrapMode = TextureWrapMode.Clamp,
            };
            texture.LoadRawTextureData(pixels);
            texture.Apply();
            _context.AddObjectToAsset($"page {_index} {map}", texture);
            return texture;
        }

        // Unity chooses the format of what it decodes, so the pixels are read back in a known one.
        private static byte[] PixelsOf(byte[] png, PageImage image)
        {
            var decoded = new Texture2D(1, 1, TextureFormat.RGBA32, false);
            try
            {
                if (!decoded.LoadImage(png) || !Fits(decoded, image)) throw Refusal(image, "is damaged, or is from another bake");
                return MemoryMarshal.Cast<Color32, byte>(new Span<Color32>(decoded.GetPixels32())).ToArray();
            }
            finally
            {
                UnityEngine.Object.DestroyImmediate(decoded);
            }
        }

        private static FlipbakeException Refusal(PageImage image, string cause) =>
            new(ErrorCode.LoadFailed, $"The page {image.File} {cause}. Bake it again.");
    }
}
