export interface Caption {
  title: string;
  facts: string;
}

/**
 * The fullest caption that `fits`: facts go first, from the last, and then the title gives way to the page's number.
 * So a page is never without a name.
 */
export function fittingCaption(
  title: string,
  number: number,
  facts: string[],
  fits: (caption: Caption) => boolean,
): Caption {
  const withFacts = (title: string) =>
    [...facts, ''].map((_, dropped) => ({ title, facts: facts.slice(0, facts.length - dropped).join(' · ') }));
  return [title, `Page ${number}`].flatMap(withFacts).find(fits) ?? { title: String(number), facts: '' };
}
