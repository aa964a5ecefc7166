#nullable enable
using System;
using System.Linq;
using System.Runtime.ExceptionServices;

namespace Flipbake
{
    /// <summary>
    /// The handlers of one event. Unlike in a multicast delegate, one that throws does not stop the rest, and one that
    /// is removed in the middle of an event is not called.
    /// </summary>
    internal struct Handlers<T>
    {
        /// <summary>Replaced, never changed, so that a handler may add or remove another.</summary>
        private Entry[]? _entries;

        public readonly bool IsEmpty => _entries is null;

        public void Add(EventHandler<T>? handler)
        {
            if (handler is null) return;
            Entry[] before = _entries ?? Array.Empty<Entry>();
            _entries =
                before.Concat(handler.GetInvocationList().Select(each => new Entry((EventHandler<T>)each))).ToArray();
        }

        public void Remove(EventHandler<T>? handler)
        {
            foreach (Delegate each in handler?.GetInvocationList() ?? Array.Empty<Delegate>())
            {
                if (_entries?.LastOrDefault(entry => each.Equals(entry.Handler)) is not Entry found) continue;
                found.Handler = null;
                _entries = _entries.Length > 1 ? Array.FindAll(_entries, entry => entry != found) : null;
            }
        }

        /// <summary>Calls each handler in order, and keeps the first failure.</summary>
        public readonly void Send(Player sender, in T args, ref ExceptionDispatchInfo? failure)
        {
            if (_entries is null) return;
            foreach (Entry entry in _entries)
            {
                try
                {
                    entry.Handler?.Invoke(sender, args);
                }
                catch (Exception error)
                {
                    failure ??= ExceptionDispatchInfo.Capture(error);
                }
            }
        }

        private sealed class Entry
        {
            public Entry(EventHandler<T> handler) => Handler = handler;

            public EventHandler<T>? Handler { get; set; }
        }
    }
}
