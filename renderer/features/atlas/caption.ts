export interface Caption {
  title: string;
  facts: string;
}

/**
 * The longest caption that `fits`. Facts are dropped from the end first, and then the title is shortened to the page's
 * number, so every page keeps a label.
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
