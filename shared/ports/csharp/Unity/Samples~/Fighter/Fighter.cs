using Flipbake;
using Flipbake.Unity;
using UnityEngine;

namespace FlipbakeSamples
{
    /// <summary>
    /// Attacks every few seconds, and takes the damage of the boxes that hit it. It needs a set with an <c>attack</c>
    /// animation, such as Flipbake's sample knight. Under the sprite's Boxes, bind <c>hit</c> and <c>hurt</c> to two trigger
    /// colliders, and give this script the second. Make the rigidbody kinematic, and stand two fighters face to face.
    /// </summary>
    [RequireComponent(typeof(FlipbakeSprite), typeof(Rigidbody2D))]
    public sealed class Fighter : MonoBehaviour
    {
        [SerializeField] private Collider2D _hurt;
        [SerializeField] private float _secondsBetweenAttacks = 2;
        [SerializeField] private float _secondsSafeAfterHit = 0.5f;
        [SerializeField] private double _health = 100;

        private FlipbakeSprite _sprite;
        private float _safeUntil;

        private void Start()
        {
            _sprite = GetComponent<FlipbakeSprite>();
            _sprite.MarkerReached.AddListener(marker => Debug.Log($"{name} reached {marker}.", this));
            InvokeRepeating(nameof(Attack), _secondsBetweenAttacks, _secondsBetweenAttacks);
        }

        private void Attack() => _sprite.Player.Play("attack", restart: true);

        // Unity calls this for each of the fighter's colliders, so also when two swords meet.
        private void OnTriggerEnter2D(Collider2D other)
        {
            if (Time.time < _safeUntil || !_hurt.IsTouching(other)) return;
            FlipbakeSprite attacker = other.GetComponentInParent<FlipbakeSprite>();
            if (attacker == null || !attacker.TryGetBox(other, out FrameBox box)) return;
            if (!box.Values.TryGetValue("damage", out BakedValue damage)) return;
            _health -= damage.Number ?? 0;
            _safeUntil = Time.time + _secondsSafeAfterHit;
            Debug.Log($"{name} has {_health} health left.", this);
        }
    }
}
