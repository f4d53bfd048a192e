/** Text grows with the window, up to 4K. CSS can't do that alone, as zooming in shrinks `vw` and so undoes itself. */

interface WindowSize {
  innerWidth: number;
  innerHeight: number;
  /** Unlike the inner sizes, it doesn't change with the zoom. */
  outerWidth: number;
}

/** How many times the browser's default size the text should be. */
export function textScale({ innerWidth, innerHeight, outerWidth }: WindowSize): number {
  const zoom = outerWidth / innerWidth || 1;
  return 0.3 + zoom * Math.min(innerWidth / 1828, innerHeight / 1028);
}

export function scaleTextWithWindow(): void {
  function update(): void {
    // In a frame, the outer width is that of the whole browser.
    const size = { innerWidth, innerHeight, outerWidth: window === top ? outerWidth : innerWidth };
    document.documentElement.style.setProperty('--text-scale', textScale(size).toFixed(3));
  }
  addEventListener('resize', update);
  update();
}
