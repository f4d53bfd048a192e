/**
 * Runs in the page. Lists the text that is cut off, leaves its box, lies on something else or is broken within a word, and
 * the controls that are covered, stretched or out of reach. Only `names` may be broken.
 */
export function findLayoutFaults(names = []) {
  const SLACK = 1.5;
  const LIST_ARROW = 16;
  const CLEAR = 'rgba(0, 0, 0, 0)';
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

  /** Text is written on the nearest element that has a colour. */
  function spills(box, element) {
    let each = element;
    while (each !== document.body && getComputedStyle(each).backgroundColor === CLEAR) {
      if (getComputedStyle(each).position !== 'static') return false;
      each = each.parentElement;
    }
    const frame = each.getBoundingClientRect();
    return !fitsAcross(box, frame) || (!scrollerOf(element) && !fitsDown(box, frame));
  }

  function scrollerOf(element) {
    if (!element) return null;
    return getComputedStyle(element).overflowY === 'auto' ? element : scrollerOf(element.parentElement);
  }

  function boxesOf(node, from = 0, to = node.length) {
    const range = document.createRange();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter((box) => box.width > 0);
  }

  /** A break with a hyphen is a proper one. */
  function brokenWords(node) {
    if (getComputedStyle(node.parentElement).hyphens === 'auto') return [];
    return [...node.data.matchAll(/\p{Script=Latin}{2,}/gu)]
      .filter(({ 0: word, index }) => {
        // A letter's first box may be the hyphen that ends the line before.
        const [first, last] = [index, index + word.length - 1].map((at) => boxesOf(node, at, at + 1).at(-1));
        return first && last && last.top - first.top > first.height / 2;
      })
      .map(([word]) => word)
      .filter((word) => !names.some((name) => name.includes(word)));
  }

  const middleOf = ({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2);
  const lines = [];
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const { data, parentElement } = node;
    if (!/[^\s\u200b\u00ad]/.test(data) || !isShown(parentElement) || parentElement.closest('svg')) continue;
    const [text, boxes] = [data.trim().slice(0, 40), boxesOf(node)];
    if (boxes.some((box) => isCutOff(box, parentElement))) faults.push(`cut off: ${text}`);
    else if (boxes.some((box) => spills(box, parentElement))) faults.push(`spills: ${text}`);
    if (boxes.length > 1) faults.push(...brokenWords(node).map((word) => `broken: ${word}`));
    const scroller = scrollerOf(parentElement);
    lines.push(...boxes.map((box) => ({ node, text, box: middleOf(box), scroller })));
  }

  for (const node of scope.querySelectorAll('.qr-code')) {
    if (isShown(node))
      lines.push({ node, text: 'QR code', box: node.getBoundingClientRect(), scroller: scrollerOf(node) });
  }

  // Text may be scrolled away behind other text, and a panel that scrolls may lie over it.
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 * SLACK &&
    Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);
  for (const [index, line] of lines.entries()) {
    for (const other of lines.slice(0, index)) {
      if (line.node !== other.node && line.scroller === other.scroller && overlap(line.box, other.box))
        faults.push(`overlap: ${other.text} / ${line.text}`);
    }
  }

  for (const control of scope.querySelectorAll('button, select, input[type=text]')) {
    if (!isShown(control) || getComputedStyle(control).backgroundColor === CLEAR) continue;
    const [box, scroller] = [control.getBoundingClientRect(), scrollerOf(control)];
    for (const line of lines) {
      if (!control.contains(line.node) && line.scroller === scroller && overlap(line.box, box))
        faults.push(`on a control: ${line.text}`);
    }
  }

  // A list's chosen option and a placeholder are not text of the page, so they are measured.
  const ruler = new OffscreenCanvas(1, 1).getContext('2d');
  for (const field of scope.querySelectorAll('select, input:placeholder-shown')) {
    if (!isShown(field)) continue;
    const text = field.placeholder ?? field.selectedOptions[0]?.text ?? '';
    const { fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
    ruler.font = `${fontSize} ${fontFamily}`;
    const edges = Number.parseFloat(paddingLeft) + Number.parseFloat(paddingRight);
    const room = field.clientWidth - edges - (field.matches('select') ? LIST_ARROW : 0);
    if (ruler.measureText(text).width > room + SLACK && !names.some((name) => text.includes(name)))
      faults.push(`cut off: ${text}`);
  }

  for (const control of scope.querySelectorAll(':is(button, input, select, a[href]):not(:disabled)')) {
    if (!isShown(control)) continue;
    control.scrollIntoView({ block: 'nearest' });
    const box = control.getBoundingClientRect();
    const name = control.ariaLabel ?? control.textContent.slice(0, 40);
    const onTop = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    if (!fitsAcross(box, windowBox) || !fitsDown(box, windowBox)) faults.push(`out of reach: ${name}`);
    else if (!control.contains(onTop)) faults.push(`covered: ${name}`);
    else if (control.matches('.round') && Math.abs(box.width - box.height) > 2 * SLACK)
      faults.push(`stretched: ${name}`);
  }
  for (const body of scope.querySelectorAll('.dialog-body')) body.scrollTop = 0;
  return faults;
}
