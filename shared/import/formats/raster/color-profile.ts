/** Profiles are never applied. Most files carry an sRGB one, for which that changes nothing and needs no notice. */

export const PROFILE_IGNORED = 'Its colour profile was ignored, so colours may differ from those in the painting tool.';

export const CMYK_CONVERTED = 'Its CMYK colours were converted to RGB without a profile, so they are approximate.';
export const DEPTH_ROUNDED = 'Its 16-bit channels were rounded to 8 bits.';

/** A profile's description comes early, before its tables. */
export const PROFILE_HEAD_BYTES = 16 * 1024;

/** Looks for "sRGB" in the profile's description, which is ASCII or UTF-16. Tiny sRGB profiles are called "c2". */
export function profileNotices(profile: Uint8Array | undefined): string[] {
  if (!profile) return [];
  const text = String.fromCharCode(...profile.subarray(0, PROFILE_HEAD_BYTES).filter((byte) => byte !== 0));
  return /sRGB|desc.c2/is.test(text) ? [] : [PROFILE_IGNORED];
}
