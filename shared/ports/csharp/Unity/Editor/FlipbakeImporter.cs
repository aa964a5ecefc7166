using System.Linq;
using UnityEditor;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Flipbake.Unity
{
    /// <summary>Makes a <c>.flipbin</c> file a <see cref="FlipbakeSet"/>.</summary>
    [ScriptedImporter(1, "flipbin", AfterTexturesAndSounds)]
    public sealed class FlipbakeImporter : ScriptedImporter
    {
        private const int AfterTexturesAndSounds = 3000;

        [Tooltip("How many of a page's pixels make one unit.")]
        [SerializeField, Min(0.001f)] private float _pixelsPerUnit = 100;

        [Tooltip("Point keeps pixel art sharp; Bilinear suits painted art. Give sets that share pages the same.")]
        [SerializeField] private FilterMode _filter = FilterMode.Point;

        /// <inheritdoc/>
        public override void OnImportAsset(AssetImportContext ctx)
        {
            try
            {
                FlipbakeSet asset = Import(ctx);
                ctx.AddObjectToAsset("set", asset);
                ctx.SetMainObject(asset);
            }
            catch (FlipbakeException error)
            {
                ctx.LogImportError($"{ctx.assetPath}: {error.Message}");
            }
        }

        private static AudioClip FindSound(AssetImportContext ctx, string file)
        {
            string path = BakedFiles.PathOf(file, ctx.assetPath);
            ctx.DependsOnArtifact(path);
            if (!BakedFiles.Exists(path)) ctx.LogImportWarning($"{ctx.assetPath}: The sound {file} is not beside it.");
            return AssetDatabase.LoadAssetAtPath<AudioClip>(path);
        }

        private FlipbakeSet Import(AssetImportContext ctx)
        {
            byte[] blob = BakedFiles.Read(ctx.assetPath);
            SpriteSet set = SpriteSet.Load(blob);
            PageTextures[] pages = set.Pages.Select((page, index) => new PageTextures(ctx, set, index)).ToArray();
            Sprite[] sprites = new Sprite[set.Sprites.Count];
            for (int index = 0; index < sprites.Length; index++)
            {
                BakedSprite baked = set.Sprites[index];
                if (baked.Width == 0 || baked.Height == 0) continue;
                Sprite sprite = sprites[index] = pages[baked.Page].Cut(baked, _pixelsPerUnit);
                sprite.name = $"{set.Name} {index}";
                // A new bake may number them differently, so nothing else should refer to one.
                sprite.hideFlags = HideFlags.HideInHierarchy;
                ctx.AddObjectToAsset($"sprite {index}", sprite);
            }
            Texture2D[] textures = pages.SelectMany(page => page.All).ToArray();
            AudioClip[] sounds = set.Sounds.Select(file => FindSound(ctx, file)).ToArray();
            return FlipbakeSet.Create(blob, _pixelsPerUnit, _filter, textures, sprites, sounds);
        }
    }
}
