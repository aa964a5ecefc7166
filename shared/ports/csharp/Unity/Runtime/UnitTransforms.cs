using UnityEngine;

namespace Flipbake.Unity
{
    internal static class UnitTransforms
    {
        /// <summary>Keeps the target's depth and scale.</summary>
        public static void Move(this UnitTransform place, Transform target)
        {
            target.localPosition = new Vector3(place.X, place.Y, target.localPosition.z);
            target.localRotation = Quaternion.Euler(0, 0, place.Angle);
        }

        /// <summary>It mirrors by scale, because that mirrors a normal map's tangents too.</summary>
        public static void MoveAndMirror(this UnitTransform place, Transform target)
        {
            place.Move(target);
            target.localScale = new Vector3(place.ScaleX, place.ScaleY, 1);
        }
    }
}
