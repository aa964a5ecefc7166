#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Flipbake
{
    /// <summary>
    /// Parses strict JSON into null, bool, double, string, lists and dictionaries. It keeps its own stack, so no depth
    /// of nesting overflows the thread's.
    /// </summary>
    internal sealed class JsonReader
    {
        private const string Escapes = "\"\\/bfnrt";
        private const string Escaped = "\"\\/\b\f\n\r\t";

        private readonly string _text;
        private int _at;

        private JsonReader(string text) => _text = text;

        private char Next => _at < _text.Length ? _text[_at] : '\0';

        /// <exception cref="FormatException">The text is not JSON.</exception>
        public static object? Parse(string text)
        {
            var reader = new JsonReader(text);
            object? value = reader.ReadTree();
            reader.SkipSpace();
            return reader._at == text.Length ? value : throw reader.Unexpected();
        }

        private object? ReadTree()
        {
            object? root = ReadValue();
            var open = new Stack<object>();
            for (object? value = root; ;)
            {
                bool isFirst = value is List<object?> or Dictionary<string, object?>;
                if (isFirst) open.Push(value!);
                while (open.Count > 0 && TakeToken(open.Peek() is List<object?> ? ']' : '}'))
                {
                    open.Pop();
                    isFirst = false;
                }
                if (open.Count == 0) return root;
                if (!isFirst) Expect(',');
                value = ReadInto(open.Peek());
            }
        }

        private object? ReadInto(object container)
        {
            if (container is List<object?> list)
            {
                list.Add(ReadValue());
                return list[list.Count - 1];
            }
            Expect('"');
            string name = ReadString();
            Expect(':');
            return ((Dictionary<string, object?>)container)[name] = ReadValue();
        }

        /// <summary>Of a list or an object, this reads only the opening bracket.</summary>
        private object? ReadValue()
        {
            if (TakeToken('"')) return ReadString();
            if (Take('[')) return new List<object?>();
            if (Take('{')) return new Dictionary<string, object?>();
            if (TakeWord("true")) return true;
            if (TakeWord("false")) return false;
            return TakeWord("null") ? null : ReadNumber();
        }

        private double ReadNumber()
        {
            int start = _at;
            Take('-');
            if (!Take('0')) ExpectDigits();
            if (Take('.')) ExpectDigits();
            if (Take('e') || Take('E'))
            {
                if (!Take('+')) Take('-');
                ExpectDigits();
            }
            // Mono fails on a number that is too large, where .NET gives an infinity.
            ReadOnlySpan<char> digits = _text.AsSpan(start, _at - start);
            bool fits = double.TryParse(digits, NumberStyles.Float, CultureInfo.InvariantCulture, out double number);
            return fits ? number : double.PositiveInfinity;
        }

        private string ReadString()
        {
            var text = new StringBuilder();
            while (!Take('"'))
            {
                if (Next < ' ') throw Unexpected();
                text.Append(Take('\\') ? ReadEscape() : _text[_at++]);
            }
            return text.ToString();
        }

        private char ReadEscape()
        {
            if (Take('u'))
            {
                int code = 0;
                for (int end = _at + 4; _at < end; _at++)
                {
                    code = 16 * code + (Uri.IsHexDigit(Next) ? Uri.FromHex(Next) : throw Unexpected());
                }
                return (char)code;
            }
            int index = Escapes.IndexOf(Next);
            if (index < 0) throw Unexpected();
            _at++;
            return Escaped[index];
        }

        private void ExpectDigits()
        {
            int start = _at;
            while (Next is >= '0' and <= '9') _at++;
            if (_at == start) throw Unexpected();
        }

        private void Expect(char token)
        {
            if (!TakeToken(token)) throw Unexpected();
        }

        private bool TakeToken(char token)
        {
            SkipSpace();
            return Take(token);
        }

        private bool Take(char wanted)
        {
            if (Next != wanted) return false;
            _at++;
            return true;
        }

        private bool TakeWord(string word)
        {
            if (string.CompareOrdinal(_text, _at, word, 0, word.Length) != 0) return false;
            _at += word.Length;
            return true;
        }

        private void SkipSpace()
        {
            while (Next is ' ' or '\t' or '\n' or '\r') _at++;
        }

        private FormatException Unexpected() =>
            new(FormattableString.Invariant($"The JSON is malformed at character {_at + 1}."));
    }
}
