/** The locale is fixed, so that an import or a bake does not depend on the machine's language. */
const collator = new Intl.Collator('en', { numeric: true });

/**
 * Orders names as people expect: "run 2" comes before "run 10", and letter case only breaks ties. Only identical names
 * compare as equal, so the result never depends on the order in which a disk listed them.
 */
export function compareNames(a: string, b: string): number {
  return collator.compare(a, b) || Number(a > b) - Number(a < b);
}
