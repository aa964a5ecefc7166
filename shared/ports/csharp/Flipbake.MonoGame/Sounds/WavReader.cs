using System;
using System.IO;
using static System.Buffers.Binary.BinaryPrimitives;

namespace Flipbake.MonoGame;

/// <summary>
/// Reads WAV files as audio editors save them. <c>SoundEffect.FromStream</c> refuses the extensible header of most 24-bit
/// files, loses its place after a chunk of odd length, and plays 32-bit integers as noise.
/// </summary>
internal static class WavReader
{
    private const int Integer = 1;
    private const int Float = 3;
    private const int Extensible = 0xfffe;

    public static Samples Read(ReadOnlySpan<byte> file)
    {
        ReadOnlySpan<byte> format = FindChunk(file, "fmt "u8);
        ReadOnlySpan<byte> data = FindChunk(file, "data"u8);
        int encoding = ReadUInt16LittleEndian(format);
        if (encoding == Extensible) encoding = ReadUInt16LittleEndian(format[24..]);
        int channels = ReadUInt16LittleEndian(format[2..]);
        int width = ReadUInt16LittleEndian(format[12..]) / channels;

        var values = new float[data.Length / width];
        for (int at = 0; at < values.Length; at++) values[at] = ReadValue(data.Slice(at * width, width), encoding);
        return new Samples(values, ReadInt32LittleEndian(format[4..]), channels);
    }

    private static float ReadValue(ReadOnlySpan<byte> bytes, int encoding) => (encoding, bytes.Length) switch
    {
        (Integer, 1) => (bytes[0] - 128) / 128f,
        (Integer, _) => ReadInt16LittleEndian(bytes[^2..]) / 32_768f,
        (Float, 4) => ReadSingleLittleEndian(bytes),
        (Float, 8) => (float)ReadDoubleLittleEndian(bytes),
        _ => throw new InvalidDataException("It is compressed. Export it as 16-bit PCM."),
    };

    private static ReadOnlySpan<byte> FindChunk(ReadOnlySpan<byte> file, ReadOnlySpan<byte> tag)
    {
        for (ReadOnlySpan<byte> rest = file[12..]; rest.Length >= 8;)
        {
            // A program that wrote to a pipe could not go back to fill in the size.
            int size = (int)Math.Min(ReadUInt32LittleEndian(rest[4..]), rest.Length - 8);
            if (rest.StartsWith(tag)) return rest.Slice(8, size);
            rest = rest[Math.Min(8 + size + size % 2, rest.Length)..];
        }
        throw new InvalidDataException("It is cut off. Export it again.");
    }
}
