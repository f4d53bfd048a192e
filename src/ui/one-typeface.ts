/** The display font has only Western European letters. Text with any other is drawn wholly in the text font. */

export function needsTextFont(text: string): boolean {
  return /(?![\0-\xffıŒœ])[\p{Script=Latin}\p{Script=Cyrillic}]|[\u0300-\u036f]/u.test(text);
}

/** The same choice for a canvas, which the page's styles don't reach. The result is a value for its `font`. */
export function canvasFont(text: string, pixels: number, role: 'display' | 'text' = 'display'): string {
  const isDisplay = role === 'display' && !needsTextFont(text);
  const family = getComputedStyle(document.body).getPropertyValue(isDisplay ? '--display' : '--text');
  return `${isDisplay ? 400 : 700} ${pixels}px ${family}`;
}

function mark(element: Element | null): void {
  const texts = [...(element?.childNodes ?? [])].filter((node) => node instanceof Text);
  element?.toggleAttribute(
    'data-text-font',
    texts.some(({ data }) => needsTextFont(data)),
  );
}

/** Names turn up inside sentences all over the page, so it is watched as a whole. */
export function keepWordsInOneTypeface(): void {
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      mark(target instanceof Element ? target : target.parentElement);
      for (const added of addedNodes) {
        if (added instanceof Element && needsTextFont(added.textContent))
          for (const element of [added, ...added.querySelectorAll('*')]) mark(element);
      }
    }
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}
