/** Runs in the page. Lists the text that is cut off, and the controls that are covered or out of reach. */
export function findLayoutFaults() {
  const SLACK = 1.5;
  const scope =
    document.activeElement.closest('dialog[open]') ?? document.querySelector('dialog[open]') ?? document.body;
  const windowBox = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const faults = [];
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest('[inert], option') &&
    !isForScreenReaders(element);
  const isForScreenReaders = (element) =>
    element !== null &&
    (getComputedStyle(element).clipPath === 'inset(50%)' || isForScreenReaders(element.parentElement));
  const fitsAcross = (box, frame) => box.left >= frame.left - SLACK && box.right <= frame.right + SLACK;
  // A font's box is taller than its letters.
  const fitsDown = (box, frame) =>
    box.top + box.height / 4 >= frame.top && box.bottom - box.height / 4 <= frame.bottom;

  function isCutOff(box, element) {
    let scrolls = false;
    for (let each = element; each !== document.body; each = each.parentElement) {
      const { overflowY, position } = getComputedStyle(each);
      scrolls ||= overflowY === 'auto';
      const frame = each.getBoundingClientRect();
      const holdsIt = overflowY !== 'visible' || each.matches('button');
      if (holdsIt && !(fitsAcross(box, frame) && (scrolls || fitsDown(box, frame)))) return true;
      if (position === 'fixed') break;
    }
    return !(fitsAcross(box, windowBox) && (scrolls || fitsDown(box, windowBox)));
  }

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (!data.trim() || !isShown(parentElement) || parentElement.closest('svg')) continue;
    const range = document.createRange();
    range.selectNodeContents(texts.currentNode);
    if ([...range.getClientRects()].some((box) => box.width > 0 && isCutOff(box, parentElement)))
      faults.push(`cut off: ${data.trim().slice(0, 40)}`);
  }

  for (const control of scope.querySelectorAll(':is(button, input, select, a[href]):not(:disabled)')) {
    if (!isShown(control)) continue;
    control.scrollIntoView({ block: 'nearest' });
    const box = control.getBoundingClientRect();
    const name = control.ariaLabel ?? control.textContent.slice(0, 40);
    const onTop = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    if (!fitsAcross(box, windowBox) || !fitsDown(box, windowBox)) faults.push(`out of reach: ${name}`);
    else if (!control.contains(onTop)) faults.push(`covered: ${name}`);
  }
  for (const body of scope.querySelectorAll('.dialog-body')) body.scrollTop = 0;
  return faults;
}
