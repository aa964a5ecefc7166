/** Names that Windows keeps for devices, whatever follows a dot. */
const RESERVED = /^(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³])\s*(\.|$)/i;

/** At four bytes a character, this leaves room for numbers, a suffix and an extension in 255 bytes. */
const MAX_CHARACTERS = 56;

/** An artist's text as a file name that every system and web server takes, and that stays in its folder. */
export function safeStem(name: string): string {
  const stem = [...name]
    .slice(0, MAX_CHARACTERS)
    .join('')
    .replace(/[\p{Cc}<>:"/\\|?*#%]/gu, '_')
    .replace(/^[. ]|[. ]$/g, '_');
  return RESERVED.test(stem) ? `_${stem}` : stem;
}

/** What a file system that ignores letter case and Unicode form would take `path` for. */
export function foldCase(path: string): string {
  // Through capitals, because some letters have two small forms: σ and ς are both Σ.
  return path.normalize('NFC').toUpperCase().toLowerCase();
}

/**
 * Gives a file stem that differs from all before it, on every file system. With a `suffix`, such as a page's number,
 * `name` is a stem that it gave earlier, and neither is cut short.
 */
export type ClaimStem = (name: string, options?: { suffix?: string }) => string;

export function stemClaimer(): ClaimStem {
  const claimed = new Set<string>();
  return (name, { suffix } = {}) => {
    const wanted = suffix ? name + suffix : safeStem(name);
    let stem = wanted;
    for (let count = 2; claimed.has(foldCase(stem)); count++) stem = `${wanted}_${count}`;
    claimed.add(foldCase(stem));
    return stem;
  };
}
