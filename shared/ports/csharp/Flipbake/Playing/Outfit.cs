#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace Flipbake
{
    /// <summary>What a player wears.</summary>
    internal sealed class Outfit
    {
        private SpriteSet _set;

        /// <summary>For each slot, the index of its part; -1 for none.</summary>
        private int[] _parts = Array.Empty<int>();

        /// <summary>
        /// The part in each slot, by name. It keeps those that the set lacks, so that they come back with a later swap.
        /// Null until there has been a slot.
        /// </summary>
        private Dictionary<string, string?>? _choices;

        public Outfit(SpriteSet set)
        {
            _set = set;
            Fit(set);
        }

        /// <summary>The body, and each slot that has a part.</summary>
        public int LayerCount { get; private set; }

        /// <summary>
        /// A slot takes its initial part, unless none or one of its own parts has been chosen for it.
        /// </summary>
        public void Fit(SpriteSet set)
        {
            _set = set;
            Array.Resize(ref _parts, set.Slots.Count);
            LayerCount = 1;
            for (int index = 0; index < _parts.Length; index++)
            {
                Slot slot = set.Slots[index];
                _choices ??= new Dictionary<string, string?>();
                _choices.TryAdd(slot.Name, slot.Initial);
                string? chosen = _choices[slot.Name];
                int part = slot.IndexOf(chosen);
                _parts[index] = part < 0 && chosen is not null ? slot.InitialIndex : part;
                if (_parts[index] >= 0) LayerCount++;
            }
        }

        public void Wear(string slotName, string? partName)
        {
            int index = Find(slotName);
            Slot slot = _set.Slots[index];
            int part = slot.IndexOf(partName);
            if (part < 0 && partName is not null)
            {
                throw FlipbakeException.BadArgument(
                    "part", $"null or one of {string.Join(", ", slot.Parts)}", partName);
            }
            LayerCount += (part >= 0 ? 1 : 0) - (_parts[index] >= 0 ? 1 : 0);
            _parts[index] = part;
            _choices![slot.Name] = partName;
        }

        public string? Wearing(string slotName)
        {
            int index = Find(slotName);
            return _set.Slots[index].PartAt(_parts[index]);
        }

        /// <summary>One of a pose's layers, counting from the back.</summary>
        public SpriteLayer GetLayer(in Pose pose, int index)
        {
            for (int place = 0, count = 0; place <= _parts.Length; place++)
            {
                int slot = pose.SlotAt(place);
                if ((slot >= 0 && _parts[slot] < 0) || count++ != index) continue;
                return slot < 0 ? pose.BodyLayer : pose.PartLayer(slot, _parts[slot]);
            }
            throw FlipbakeException.BadArgument("The layer", "from 0 to below LayerCount", index);
        }

        public void Save(PlayerState state) => state.Outfit = Copy(_choices, state.Outfit);

        public void Restore(PlayerState state)
        {
            _choices = Copy(state.Outfit, _choices);
            Fit(_set);
        }

        private static Dictionary<string, string?>? Copy(
            Dictionary<string, string?>? from, Dictionary<string, string?>? into)
        {
            if (from is null) return null;
            into ??= new Dictionary<string, string?>();
            into.Clear();
            foreach ((string slot, string? part) in from) into[slot] = part;
            return into;
        }

        private int Find(string name)
        {
            for (int index = 0; index < _parts.Length; index++)
            {
                if (_set.Slots[index].Name == name) return index;
            }
            string names = string.Join(", ", _set.Slots.Select(slot => slot.Name));
            throw FlipbakeException.BadArgument("slot", $"one of {_set.Name}'s ({names})", name);
        }
    }
}
