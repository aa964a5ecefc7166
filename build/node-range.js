// Plain JavaScript with no dependencies, because it runs before anything is installed.

/**
 * Why a version of Node is outside `range`, if it is. The range is a list such as `^20.19.0 || >=24.0.0`.
 * @param {string} version
 * @param {string} range
 */
export function nodeRefusal(version, range) {
  const [major, minor] = version.split('.').map(Number);
  const lines = [...range.matchAll(/(\^|>=)(\d+)\.(\d+)/g)].map(([, sign, first, second]) => ({
    name: `${first}.${second}+`,
    fits: major === Number(first) ? minor >= Number(second) : sign === '>=' && major > Number(first),
  }));
  if (lines.some(({ fits }) => fits)) return undefined;
  const names = lines.map(({ name }) => name.replace('.0+', '+'));
  return `Flipbake needs Node ${names.slice(0, -1).join(', ')} or ${names.at(-1)}, and this is ${version}.`;
}
