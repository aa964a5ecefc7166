#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace Flipbake
{
    /// <summary>A place to wear one part.</summary>
    public sealed class Slot
    {
        private readonly string[] _parts;

        private Slot(Tables tables, int row)
        {
            Runs runs = tables.Slot.Parts;
            Name = tables.Text[tables.Slot.Name[row]];
            _parts = new string[runs.Count(row)];
            for (int part = 0; part < _parts.Length; part++)
            {
                _parts[part] = tables.Text[tables.PartName[runs.Start(row) + part]];
            }
            if (tables.Slot.Initial[row] > _parts.Length || _parts.Distinct().Count() < _parts.Length)
            {
                throw FlipbakeException.Corrupt("slot");
            }
            Parts = Array.AsReadOnly(_parts);
            InitialIndex = (int)tables.Slot.Initial[row] - 1;
        }

        /// <summary>The slot's name.</summary>
        public string Name { get; }

        /// <summary>The names of the parts that fit it.</summary>
        public IReadOnlyList<string> Parts { get; }

        /// <summary>The part that a player starts with; null for none.</summary>
        public string? Initial => PartAt(InitialIndex);

        internal int InitialIndex { get; }

        /// <summary>Reads a set's slots, and checks the layers and orders that they need.</summary>
        internal static Slot[] ReadAll(Tables tables)
        {
            Slot[] slots = Enumerable.Range(0, tables.Slot.Name.Length).Select(row => new Slot(tables, row)).ToArray();
            if (slots.Select(slot => slot.Name).Distinct().Count() < slots.Length)
            {
                throw FlipbakeException.Corrupt("slot");
            }
            if (tables.Layer.Sprite.Length < (long)tables.PartName.Length * tables.PoseCount)
            {
                throw FlipbakeException.Corrupt("layer");
            }
            int size = slots.Length + 1;
            if (size > 1 && !tables.Pose.Order.Distinct().All(order => ListsEachOnce(tables.OrderSlot, order, size)))
            {
                throw FlipbakeException.Corrupt("order");
            }
            return slots;
        }

        /// <summary>The index of a part; -1 for null, or a part that the slot lacks.</summary>
        internal int IndexOf(string? part) => Array.IndexOf(_parts, part);

        internal string? PartAt(int index) => index < 0 ? null : _parts[index];

        private static bool ListsEachOnce(ushort[] orders, int order, int size) =>
            (order + 1L) * size <= orders.Length
            && new ArraySegment<ushort>(orders, order * size, size).Distinct().Count(at => at < size) == size;
    }
}
