using System;
using UnityEngine;

namespace Flipbake.Unity
{
    /// <summary>An imported <c>.flipbin</c> file, with its sprites and sounds.</summary>
    public sealed class FlipbakeSet : ScriptableObject, ISerializationCallbackReceiver
    {
        [SerializeField, HideInInspector] private byte[] _blob;
        [SerializeField, HideInInspector] private float _pixelsPerUnit;
        [SerializeField, HideInInspector] private FilterMode _filter;
        [SerializeField, HideInInspector] private Texture2D[] _textures = Array.Empty<Texture2D>();
        [SerializeField, HideInInspector] private Sprite[] _sprites;
        [SerializeField, HideInInspector] private AudioClip[] _sounds;

        private SpriteSet _spriteSet;

        /// <summary>The animations, for a <see cref="Player"/>. It is another object after each import.</summary>
        public SpriteSet SpriteSet => _spriteSet ??= Flipbake.SpriteSet.Load(_blob);

        /// <summary>Converts the set's pixels to units.</summary>
        public UnitSpace Units => new(_pixelsPerUnit);

        /// <summary>For the importer. The sprites and sounds are in the order of the blob's.</summary>
        public static FlipbakeSet Create(
            byte[] blob, float pixelsPerUnit, FilterMode filter, Texture2D[] textures, Sprite[] sprites, AudioClip[] sounds)
        {
            FlipbakeSet set = CreateInstance<FlipbakeSet>();
            (set._blob, set._pixelsPerUnit, set._filter) = (blob, pixelsPerUnit, filter);
            (set._textures, set._sprites, set._sounds) = (textures, sprites, sounds);
            return set;
        }

        /// <summary>The sprite that a placement draws; null if it is empty.</summary>
        public Sprite GetSprite(in Placement placement) => _sprites[placement.Sprite];

        /// <summary>The clip of a marker's <see cref="MarkerEvent.Sound"/>; null if there is none.</summary>
        public AudioClip GetSound(string file)
        {
            for (int index = 0; index < _sounds.Length; index++)
            {
                if (SpriteSet.Sounds[index] == file) return _sounds[index];
            }
            return null;
        }

        void ISerializationCallbackReceiver.OnBeforeSerialize()
        {
        }

        void ISerializationCallbackReceiver.OnAfterDeserialize() => _spriteSet = null;

        // A page is an asset of its own, so the set's importer cannot give it the filter.
        private void OnEnable()
        {
            foreach (Texture2D texture in _textures)
            {
                if (texture != null) texture.filterMode = _filter;
            }
        }
    }
}
