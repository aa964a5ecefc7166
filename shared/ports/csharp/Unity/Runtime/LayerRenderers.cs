using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;

namespace Flipbake.Unity
{
    /// <summary>
    /// Draws the body and parts with children that are never saved. They sort as one, and look as the object's own
    /// renderer would, which has no sprite.
    /// </summary>
    internal sealed class LayerRenderers
    {
        private const string GroupName = "Flipbake layers";

        private readonly SpriteRenderer _model;
        private readonly List<SpriteRenderer> _renderers = new();
        private SortingGroup _group;

        public LayerRenderers(SpriteRenderer model) => _model = model;

        public static void CopyLook(SpriteRenderer from, SpriteRenderer to)
        {
            to.gameObject.layer = from.gameObject.layer;
            to.sharedMaterial = from.sharedMaterial;
            to.color = from.color;
            to.maskInteraction = from.maskInteraction;
            to.renderingLayerMask = from.renderingLayerMask;
            to.sortingLayerID = from.sortingLayerID;
        }

        public void Show(Player player, FlipbakeSet set)
        {
            if (_group == null) FindGroup();
            _group.sortingLayerID = _model.sortingLayerID;
            _group.sortingOrder = _model.sortingOrder;
            int count = _model.enabled && player.Visible ? player.LayerCount : 0;
            while (_renderers.Count < count) _renderers.Add(AddChild<SpriteRenderer>("Layer", _group.transform));
            for (int index = 0; index < count; index++)
            {
                (SpriteRenderer renderer, SpriteLayer layer) = (_renderers[index], player.GetLayer(index));
                CopyLook(_model, renderer);
                renderer.sortingOrder = index;
                renderer.sprite = set.GetSprite(layer.Placement);
                set.Units.Place(layer).MoveAndMirror(renderer.transform);
            }
            HideFrom(count);
        }

        public void HideFrom(int first)
        {
            for (int index = first; index < _renderers.Count; index++)
            {
                if (_renderers[index] != null) _renderers[index].sprite = null;
            }
        }

        private static T AddChild<T>(string name, Transform parent)
            where T : Component
        {
            var child = new GameObject(name);
            if (!Application.IsPlaying(parent)) child.hideFlags = HideFlags.DontSave | HideFlags.NotEditable;
            child.transform.SetParent(parent, false);
            return child.AddComponent<T>();
        }

        // A clone has the children already, as has any sprite after scripts are reloaded.
        private void FindGroup()
        {
            Transform child = _model.transform.Find(GroupName);
            _group = child != null ? child.GetComponent<SortingGroup>() : AddChild<SortingGroup>(GroupName, _model.transform);
            _renderers.Clear();
            _renderers.AddRange(_group.GetComponentsInChildren<SpriteRenderer>(true));
        }
    }
}
