#nullable enable
using System;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Diagnostics.CodeAnalysis;
using System.Globalization;
using System.Linq;

namespace Flipbake
{
    /// <summary>A loaded blob. It never changes, so any number of players and threads may share it.</summary>
    public sealed class SpriteSet
    {
        private readonly Dictionary<string, BakedAnimation> _byName = new();
        private readonly Dictionary<int, BakedAnimation> _byId = new();

        private SpriteSet(Tables tables)
        {
            if (tables.Set.Name.Length != 1) throw FlipbakeException.Corrupt("set");
            Tables = tables;
            Values = new ValueTable(tables);
            Name = tables.Text[tables.Set.Name[0]];
            Scale = tables.Set.Scale[0] > 0 ? tables.Set.Scale[0] : 1;
            Premultiplied = tables.Set.Premultiplied[0] > 0;
            HasMotion = tables.Motion.X.Concat(tables.Motion.Y).Any(pixels => pixels != 0);
            Pages = ReadRows(tables.Page.Width.Length, row => new Page(tables, row));
            Sprites = ReadRows(tables.Sprite.X.Length, row => new BakedSprite(tables, row));
            Slots = Array.AsReadOnly(Slot.ReadAll(tables));
            Animations = ReadRows(tables.Animation.Id.Length, ReadAnimation);
            Initial = Animations[tables.Set.Initial[0]];
            MarkerNames = NamesIn(tables.Marker.Name);
            BoxNames = NamesIn(tables.Box.Name);
            PointNames = NamesIn(tables.Point.Name);
            WindowNames = NamesIn(tables.WindowName);
            Sounds = NamesIn(tables.Marker.Sound.Where(sound => tables.Optional(sound) is not null));
            if (!NamesIn(tables.Marker.Effect.Where(effect => effect > 0)).All(_byName.ContainsKey))
            {
                throw FlipbakeException.Corrupt("effect");
            }
        }

        /// <summary>The set's name.</summary>
        public string Name { get; }

        /// <summary>
        /// The factor by which the bake resized the art. Every length in the set already includes it.
        /// </summary>
        public float Scale { get; }

        /// <summary>Whether the pages' colours are multiplied by their alpha.</summary>
        public bool Premultiplied { get; }

        /// <summary>Whether any frame carries the character.</summary>
        public bool HasMotion { get; }

        /// <summary>The images of the atlas.</summary>
        public IReadOnlyList<Page> Pages { get; }

        /// <summary>The drawings in those images.</summary>
        public IReadOnlyList<BakedSprite> Sprites { get; }

        /// <summary>The places to wear parts.</summary>
        public IReadOnlyList<Slot> Slots { get; }

        /// <summary>Every animation.</summary>
        public IReadOnlyList<BakedAnimation> Animations { get; }

        /// <summary>The animation that a player starts on.</summary>
        public BakedAnimation Initial { get; }

        /// <summary>Each name that a marker has.</summary>
        public IReadOnlyList<string> MarkerNames { get; }

        /// <summary>Each name that a box has.</summary>
        public IReadOnlyList<string> BoxNames { get; }

        /// <summary>Each name that a point has.</summary>
        public IReadOnlyList<string> PointNames { get; }

        /// <summary>Each name that a window has.</summary>
        public IReadOnlyList<string> WindowNames { get; }

        /// <summary>The names of the files beside the blob that markers play. Never follow one as a path.</summary>
        public IReadOnlyList<string> Sounds { get; }

        internal Tables Tables { get; }

        internal ValueTable Values { get; }

        /// <summary>Checks and reads the bytes of a <c>.flipbin</c> file. The set keeps no reference to them.</summary>
        /// <exception cref="FlipbakeException">They are not a sound blob. The code says what is wrong.</exception>
        public static SpriteSet Load(ReadOnlySpan<byte> bytes) => new(new Tables(bytes));

        /// <summary>Finds an animation by name.</summary>
        /// <exception cref="FlipbakeException">The set has no such animation.</exception>
        public BakedAnimation GetAnimation(string name) =>
            TryGetAnimation(name, out BakedAnimation? found) ? found : throw Unknown(name);

        /// <summary>Finds an animation by its <see cref="BakedAnimation.Id"/>.</summary>
        /// <exception cref="FlipbakeException">The set has no such animation.</exception>
        public BakedAnimation GetAnimation(int id) =>
            TryGetAnimation(id, out BakedAnimation? found)
                ? found
                : throw Unknown(id.ToString(CultureInfo.InvariantCulture));

        /// <summary>Finds an animation by name, or returns false.</summary>
        public bool TryGetAnimation(string name, [NotNullWhen(true)] out BakedAnimation? animation) =>
            _byName.TryGetValue(name, out animation);

        /// <summary>Finds an animation by its <see cref="BakedAnimation.Id"/>, or returns false.</summary>
        public bool TryGetAnimation(int id, [NotNullWhen(true)] out BakedAnimation? animation) =>
            _byId.TryGetValue(id, out animation);

        /// <summary>Returns its name.</summary>
        public override string ToString() => Name;

        private static ReadOnlyCollection<T> ReadRows<T>(int count, Func<int, T> read) =>
            Array.AsReadOnly(Enumerable.Range(0, count).Select(read).ToArray());

        private BakedAnimation ReadAnimation(int row)
        {
            var animation = new BakedAnimation(this, row);
            bool isNew = _byName.TryAdd(animation.Name, animation) && _byId.TryAdd(animation.Id, animation);
            return isNew ? animation : throw FlipbakeException.Corrupt("two animations have the same name or id");
        }

        private ReadOnlyCollection<string> NamesIn(IEnumerable<int> column) =>
            Array.AsReadOnly(column.Distinct().Select(index => Tables.Text[index]).Distinct().ToArray());

        private FlipbakeException Unknown(string key) => new(
            ErrorCode.UnknownAnimation,
            $"{Name} has no animation \"{key}\". The nearest it has: {NearestNames.List(key, _byName.Keys)}.");
    }
}
