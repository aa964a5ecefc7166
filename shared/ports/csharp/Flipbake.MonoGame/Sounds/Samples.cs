using System;
using System.Buffers.Binary;
using System.Collections.Generic;
using System.IO;
using Microsoft.Xna.Framework.Audio;
using NLayer;
using NVorbis;

namespace Flipbake.MonoGame;

/// <summary>A decoded sound: values from -1 to 1, with the channels interleaved.</summary>
internal readonly record struct Samples(float[] Values, int Rate, int Channels)
{
    /// <summary>Tells the format by the content, as the bake does.</summary>
    public static Samples Decode(byte[] file)
    {
        if (file is [(byte)'R', _, _, _, _, _, _, _, (byte)'W', (byte)'A', (byte)'V', (byte)'E', ..]) return WavReader.Read(file);
        if (file.AsSpan().StartsWith("OggS"u8))
        {
            if (file.AsSpan().IndexOf("\u0001vorbis"u8) < 0) throw new InvalidDataException("It is not Vorbis. Export it as Ogg Vorbis, or as WAV.");
            using var ogg = new VorbisReader(new MemoryStream(file));
            return new Samples(ReadToEnd(ogg.ReadSamples), ogg.SampleRate, ogg.Channels);
        }
        using var mp3 = new MpegFile(new MemoryStream(file));
        return new Samples(ReadToEnd(mp3.ReadSamples), mp3.SampleRate, mp3.Channels);
    }

    /// <summary>Null where the machine has no audio device. Surround sound keeps its first two channels.</summary>
    public SoundEffect? ToSoundEffect()
    {
        // A SoundEffect takes only these rates, and at least one frame.
        int rate = Math.Clamp(Rate, 8000, 48_000);
        int channels = Math.Min(Channels, 2);
        int frames = (int)Math.Max(1, (long)(Values.Length / Channels) * rate / Rate);
        var pcm = new byte[2 * channels * frames];
        for (int at = 0; at < frames * channels; at++)
        {
            float value = ValueAt((double)(at / channels) * Rate / rate, at % channels);
            BinaryPrimitives.WriteInt16LittleEndian(pcm.AsSpan(2 * at), (short)Math.Clamp(value * 32_768, short.MinValue, short.MaxValue));
        }
        try
        {
            return new SoundEffect(pcm, rate, (AudioChannels)channels);
        }
        catch (NoAudioHardwareException)
        {
            return null;
        }
    }

    private static float[] ReadToEnd(Func<float[], int, int, int> read)
    {
        var values = new List<float>();
        var block = new float[4608];
        for (int count; (count = read(block, 0, block.Length)) > 0;) values.AddRange(block.AsSpan(0, count));
        return values.ToArray();
    }

    private float ValueAt(double frame, int channel)
    {
        int at = (int)frame * Channels + channel;
        return float.Lerp(ValueAt(at), ValueAt(at + Channels), (float)(frame % 1));
    }

    private float ValueAt(int at) => at < Values.Length ? Values[at] : 0;
}
