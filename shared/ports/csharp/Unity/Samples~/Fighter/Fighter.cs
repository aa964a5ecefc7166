using Flipbake;
using Flipbake.Unity;
using UnityEngine;

/// <summary>
/// Attacks every few seconds, and takes the damage of the boxes that hit it. It needs a set with an <c>attack</c>
/// animation, such as Flipbake's sample knight. Under the sprite's Boxes, bind <c>hit</c> and <c>hurt</c> to two trigger
/// colliders. Make the rigidbody kinematic, and stand two fighters face to face.
/// </summary>
[RequireComponent(typeof(FlipbakeSprite), typeof(Rigidbody2D))]
public sealed class Fighter : MonoBehaviour
{
    [SerializeField] private float _secondsBetweenAttacks = 2;
    [SerializeField] private double _health = 100;

    private FlipbakeSprite _sprite;

    private void Start()
    {
        _sprite = GetComponent<FlipbakeSprite>();
        _sprite.MarkerReached.AddListener(marker => Debug.Log($"{name} reached {marker}.", this));
        InvokeRepeating(nameof(Attack), _secondsBetweenAttacks, _secondsBetweenAttacks);
    }

    private void Attack() => _sprite.Player.Play("attack", restart: true);

    private void OnTriggerEnter2D(Collider2D other)
    {
        FlipbakeSprite attacker = other.GetComponentInParent<FlipbakeSprite>();
        if (attacker == null || !attacker.TryGetBox(other, out FrameBox box)) return;
        if (!box.Values.TryGetValue("damage", out BakedValue damage)) return;
        _health -= damage.Number ?? 0;
        Debug.Log($"{name} has {_health} health left.", this);
    }
}
