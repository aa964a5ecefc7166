using System;
using UnityEngine;
using UnityEngine.Events;

namespace Flipbake.Unity
{
    /// <summary>
    /// Plays a set. The object's <see cref="SpriteRenderer"/> needs no sprite: it gives the material, colour, sorting and
    /// flips.
    /// </summary>
    [AddComponentMenu("Flipbake/Flipbake Sprite")]
    [DisallowMultipleComponent, ExecuteAlways, SelectionBase]
    [RequireComponent(typeof(SpriteRenderer))]
    public sealed class FlipbakeSprite : MonoBehaviour
    {
        [Tooltip("A baked .flipbin file.")]
        [SerializeField] private FlipbakeSet _set;

        [Tooltip("The animation to start on. Leave it empty for the set's own choice.")]
        [SerializeField, Delayed] private string _animation = "";

        [SerializeField] private UpdateMode _updateMode;

        [Tooltip("Moves this transform as the animation says. To move something else, use the Moved event.")]
        [SerializeField] private bool _applyMotion = false;

        [SerializeField] private bool _playSounds = true;
        [SerializeField] private bool _playEffects = true;
        [SerializeField] private BoxBinding[] _boxes = Array.Empty<BoxBinding>();
        [SerializeField] private PointBinding[] _points = Array.Empty<PointBinding>();
        [SerializeField] private UnityEvent<string> _markerReached = new();
        [SerializeField] private UnityEvent<string> _cycleFinished = new();
        [SerializeField] private UnityEvent<string> _animationFinished = new();
        [SerializeField] private UnityEvent<Vector2> _moved = new();

        private Player _player;
        private LayerRenderers _layers;
        private (bool X, bool Y) _rendererFlips;

        /// <summary>The set. Another one, such as a skin, carries on from the same place.</summary>
        public FlipbakeSet Set
        {
            get => _set;
            set => _set = value;
        }

        /// <summary>What moves time on.</summary>
        public UpdateMode UpdateMode
        {
            get => _updateMode;
            set => _updateMode = value;
        }

        /// <summary>Plays, queues, faces, flips and dresses the character. It measures in pixels, with y down.</summary>
        /// <exception cref="InvalidOperationException">There is no <see cref="Set"/>.</exception>
        public Player Player
        {
            get
            {
                if (_set == null) throw new InvalidOperationException($"{name} has no set to play.");
                if (_player == null) CreatePlayer();
                else if (_player.Set != _set.SpriteSet) _player.Swap(_set.SpriteSet);
                FollowRendererFlips();
                return _player;
            }
        }

        /// <summary>Gives each marker's name. The player's own event has its payload too.</summary>
        public UnityEvent<string> MarkerReached => _markerReached;

        /// <summary>Gives the name of an animation when a cycle of it ends.</summary>
        public UnityEvent<string> CycleFinished => _cycleFinished;

        /// <summary>Gives the name of an animation that has ended.</summary>
        public UnityEvent<string> AnimationFinished => _animationFinished;

        /// <summary>Gives how far a step carried the character, in world units.</summary>
        public UnityEvent<Vector2> Moved => _moved;

        private SpriteRenderer Renderer => GetComponent<SpriteRenderer>();

        private bool IsPlaying => Application.IsPlaying(gameObject);

        /// <summary>Switches animation. It ignores the current one, so it is safe to call on every frame.</summary>
        public void Play(string animation) => Player.Play(animation);

        /// <summary>Moves time on, as <see cref="UpdateMode"/> does by itself.</summary>
        public void Advance(double seconds)
        {
            if (_set == null) return;
            Player.Update(seconds * 1000);
            PlaceBindings();
            if (_set == null) return;
            (float x, float y) = _set.Units.Convert(_player.Motion);
            if (x == 0 && y == 0) return;
            Vector3 motion = transform.TransformVector(x, y, 0);
            if (_applyMotion) transform.position += motion;
            _moved.Invoke(motion);
        }

        /// <summary>Gets the box that one of this sprite's colliders stands for now, which has its values.</summary>
        public bool TryGetBox(Collider2D collider, out FrameBox box)
        {
            foreach (BoxBinding binding in _boxes)
            {
                if (binding.TryGetBox(collider, out box)) return true;
            }
            box = default;
            return false;
        }

        private void OnValidate()
        {
            if (!Application.isPlaying) _player = null;
        }

        // Physics steps before the first Update, and must not find the colliders as they were saved.
        private void Start() => PlaceBindings();

        private void FixedUpdate()
        {
            if (IsPlaying && _updateMode == UpdateMode.FixedUpdate) Advance(Time.fixedDeltaTime);
        }

        private void Update()
        {
            if (IsPlaying && _updateMode == UpdateMode.Update) Advance(Time.deltaTime);
            if (IsPlaying && _updateMode == UpdateMode.UnscaledTime) Advance(Time.unscaledDeltaTime);
        }

        // It draws late, so that whatever other scripts did to the player shows in the same frame.
        private void LateUpdate()
        {
            _layers ??= new LayerRenderers(Renderer);
            if (_set != null) _layers.Show(Player, _set);
            else _layers.HideFrom(0);
            PlaceBindings();
        }

        private void OnDisable()
        {
            _layers?.HideFrom(0);
            if (!IsPlaying) return;
            foreach (BoxBinding binding in _boxes) binding.Hide();
        }

        private void CreatePlayer()
        {
            _player = new Player(_set.SpriteSet);
            _rendererFlips = default;
            _player.MarkerReached += (_, marker) => Reach(marker);
            _player.CycleFinished += (_, cycle) => Raise(_cycleFinished, cycle.Animation);
            _player.AnimationFinished += (_, end) => Raise(_animationFinished, end.Animation);
            try
            {
                if (!string.IsNullOrEmpty(_animation)) _player.Play(_animation);
            }
            catch (FlipbakeException error)
            {
                Debug.LogError(error.Message, this);
            }
        }

        // Whichever was changed last counts: the renderer's flip, or the player's.
        private void FollowRendererFlips()
        {
            SpriteRenderer model = Renderer;
            if (model.flipX != _rendererFlips.X) _player.FlipX = model.flipX;
            if (model.flipY != _rendererFlips.Y) _player.FlipY = model.flipY;
            _rendererFlips = (model.flipX, model.flipY);
        }

        // The bound objects are saved with the scene, so they are left alone while it is edited. A handler may have
        // deactivated the object, whose boxes must then stay hidden.
        private void PlaceBindings()
        {
            if (_set == null || !isActiveAndEnabled || !IsPlaying) return;
            Player player = Player;
            foreach (BoxBinding binding in _boxes) binding.Show(player, _set.Units);
            foreach (PointBinding binding in _points) binding.Show(player, _set.Units);
        }

        private void Raise(UnityEvent<string> listeners, string subject)
        {
            PlaceBindings();
            listeners.Invoke(subject);
        }

        private void Reach(in MarkerEvent marker)
        {
            if (_set == null) return;
            // What these add would be saved with a scene that is being edited.
            if (_playSounds && IsPlaying) PlaySound(_set.GetSound(marker.Sound));
            if (_playEffects && IsPlaying && marker.Effect is MarkerEffect effect) Spawn(effect);
            Raise(_markerReached, marker.Name);
        }

        private void PlaySound(AudioClip clip)
        {
            if (clip == null) return;
            if (!TryGetComponent(out AudioSource source)) source = gameObject.AddComponent<AudioSource>();
            if (source.isActiveAndEnabled) source.PlayOneShot(clip);
        }

        // As in Flipbake's editor, an effect stays where it began, ends by itself, and has no sounds or effects of its own.
        private void Spawn(in MarkerEffect effect)
        {
            FlipbakeSprite spawned = new GameObject(effect.Animation).AddComponent<FlipbakeSprite>();
            spawned.transform.SetParent(transform, false);
            _set.Units.Place(effect).MoveAndMirror(spawned.transform);
            spawned.transform.SetParent(null, true);
            LayerRenderers.CopyLook(Renderer, spawned.Renderer);
            spawned.Renderer.sortingOrder = Renderer.sortingOrder + 1;

            (spawned._set, spawned._playSounds, spawned._playEffects) = (_set, false, false);
            if (_updateMode != UpdateMode.Manual) spawned._updateMode = _updateMode;
            spawned.Play(effect.Animation);
            if (_player.Speed > 0) spawned.Player.Speed = _player.Speed;
            bool isEndless = double.IsInfinity(spawned.Player.Duration);
            (isEndless ? spawned._cycleFinished : spawned._animationFinished).AddListener(_ => spawned.Vanish());
        }

        private void Vanish()
        {
            enabled = false;
            Destroy(gameObject);
        }
    }
}
