const baseOf = (tag: string): string => tag.split('-')[0].toLowerCase();

/** The first of the wanted tags that is offered, exactly or in another region's form. Otherwise the first offered. */
export function matchLanguage<Offered extends { code: string }>(
  offered: readonly Offered[],
  wanted: readonly string[],
): Offered {
  const matches = wanted.map(
    (tag) =>
      offered.find(({ code }) => code.toLowerCase() === tag.toLowerCase()) ??
      offered.find(({ code }) => code === baseOf(tag)) ??
      offered.find(({ code }) => baseOf(code) === baseOf(tag)),
  );
  return matches.find(Boolean) ?? offered[0];
}

/** Numbers and dates follow the browser's region, if it has one for this language: Mexico's are not Spain's. */
export function formatLocales(code: string, wanted: readonly string[]): string[] {
  // Linux may report a tag such as "en-US@posix", which Intl refuses.
  const regional = wanted.filter(
    (tag) => /^[a-z]{2,3}-([a-z]{2}|\d{3})$/i.test(tag) && baseOf(tag) === baseOf(code),
  );
  return [...regional, code];
}
