using System;
using System.Collections.Generic;
using UnityEngine;

namespace Flipbake.Unity
{
    /// <summary>Keeps a collider on each box of one name.</summary>
    [Serializable]
    internal sealed class BoxBinding
    {
        [Tooltip("The box's name in Flipbake.")]
        [SerializeField] private string _name = "";

        [Tooltip("A collider on this object, or on a child at its origin. It is disabled on frames that lack the box.")]
        [SerializeField] private BoxCollider2D _collider = null;

        // For a frame's further boxes of this name. Serialized, so that a clone of a live sprite takes over their clones.
        [SerializeField, HideInInspector] private List<BoxCollider2D> _copies = new();

        private readonly List<FrameBox> _shown = new();

        public void Show(Player player, UnitSpace units)
        {
            if (_collider == null) return;
            _shown.Clear();
            while (player.TryGetBox(_name, _shown.Count, out FrameBox box)) _shown.Add(box);
            while (_copies.Count < _shown.Count - 1) _copies.Add(Copy());
            for (int index = 0; index < _shown.Count; index++) Fit(ColliderAt(index), _shown[index], units);
            EnableShown();
        }

        public void Hide()
        {
            _shown.Clear();
            EnableShown();
        }

        public bool TryGetBox(Collider2D collider, out FrameBox box)
        {
            for (int index = 0; index < _shown.Count; index++)
            {
                if (ColliderAt(index) != collider) continue;
                box = _shown[index];
                return true;
            }
            box = default;
            return false;
        }

        // Physics rebuilds a collider whose shape is set, so an unchanged one is left alone.
        private static void Fit(BoxCollider2D collider, in FrameBox box, UnitSpace units)
        {
            (float x, float y) = units.CenterOf(box);
            (float width, float height) = units.SizeOf(box);
            (Vector2 offset, Vector2 size) = (new Vector2(x, y), new Vector2(width, height));
            if (collider.offset != offset) collider.offset = offset;
            if (collider.size != size) collider.size = size;
        }

        private BoxCollider2D ColliderAt(int index) => index == 0 ? _collider : _copies[index - 1];

        private void EnableShown()
        {
            for (int index = 0; index <= _copies.Count; index++)
            {
                BoxCollider2D collider = ColliderAt(index);
                if (collider != null) collider.enabled = index < _shown.Count;
            }
        }

        private BoxCollider2D Copy()
        {
            BoxCollider2D copy = _collider.gameObject.AddComponent<BoxCollider2D>();
            copy.isTrigger = _collider.isTrigger;
            copy.usedByEffector = _collider.usedByEffector;
            copy.sharedMaterial = _collider.sharedMaterial;
#if UNITY_2022_3_OR_NEWER
            copy.includeLayers = _collider.includeLayers;
            copy.excludeLayers = _collider.excludeLayers;
#endif
            return copy;
        }
    }
}
