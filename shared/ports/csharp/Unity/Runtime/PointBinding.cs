using System;
using UnityEngine;

namespace Flipbake.Unity
{
    /// <summary>Keeps a transform on a point.</summary>
    [Serializable]
    internal sealed class PointBinding
    {
        [Tooltip("The point's name in Flipbake.")]
        [SerializeField] private string _name = "";

        [Tooltip("A child of this object. It is inactive on frames that lack the point.")]
        [SerializeField] private Transform _child = null;

        public void Show(Player player, UnitSpace units)
        {
            if (_child == null) return;
            bool isPresent = player.TryGetPoint(_name, out FramePoint point);
            if (isPresent) units.Place(point).Move(_child);
            _child.gameObject.SetActive(isPresent);
        }
    }
}
