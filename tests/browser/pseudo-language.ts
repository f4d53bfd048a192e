/**
 * A pseudo-language: English that is 40% longer, with an invisible mark on each side of every translated word.
 * Playwright ignores both marks, and the padding comes last, so tests still find things by their English names.
 */
import { readdirSync } from 'node:fs';

const [OPEN, CLOSE] = ['\u00ad', '\u200b'];
const PADDING = 'änöü éñsçà ';
const LONGER_BY = 0.4;

export const LANGUAGES = [
  'en',
  ...readdirSync('locales').flatMap((name) => /^(.+)\.po$/.exec(name)?.[1] ?? []),
];

function pseudo(tokens, isWhole = true) {
  let letters = 0;
  const marked = tokens.map((token) => {
    if (token === '#') return token;
    if (typeof token === 'string') {
      letters += token.replace(/<.*?>/g, '').length;
      return token.replace(/(<\/?\w+\/?>)|[^<]+/g, (text, tag) => tag ?? OPEN + text + CLOSE);
    }
    const [name, type, branches] = token;
    if (typeof branches !== 'object') return token;
    const entries = Object.entries(branches).map(([key, each]) => [
      key,
      Array.isArray(each) ? pseudo(each, false) : each,
    ]);
    letters += branches.other.filter((each) => typeof each === 'string').join('').length;
    return [name, type, Object.fromEntries(entries)];
  });
  if (!isWhole) return marked;
  // A word becomes a longer word, which has no place to break.
  const isWord = tokens.length === 1 && /^\S+$/.test(tokens[0]) && typeof tokens[0] === 'string';
  const padding = (isWord ? PADDING.replaceAll(' ', '') : ` ${PADDING}`).repeat(30);
  const added = padding.slice(0, Math.ceil(letters * LONGER_BY)).trimEnd();
  return isWord ? [OPEN + tokens[0] + added + CLOSE] : [...marked, OPEN + added + CLOSE];
}

/**
 * Runs in the page. Keeps what is written on any canvas, and each date and list that the browser has put into words,
 * with the part of it that is not the browser's.
 */
function watchText() {
  window.formatted = new Map();
  const { format } = Intl.ListFormat.prototype;
  Intl.ListFormat.prototype.format = function (items) {
    const text = format.call(this, items);
    window.formatted.set(text, items.join(' '));
    return text;
  };
  const dates = Intl.DateTimeFormat.prototype;
  const { get } = Object.getOwnPropertyDescriptor(dates, 'format');
  Object.defineProperty(dates, 'format', {
    get() {
      return (date) => {
        const text = get.call(this)(date);
        window.formatted.set(text, '');
        return text;
      };
    },
  });
  window.said = new Set();
  window.painted = new Set();
  for (const Context of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { fillText } = Context.prototype;
    Context.prototype.fillText = function (text, ...rest) {
      window.painted.add(text);
      fillText.call(this, text, ...rest);
    };
  }
}

/** The language that each profile was last switched to. */
const shown = new WeakMap();
const catalogues = new Map();

/** Serves the pseudo-language in place of English. Call it before the game is loaded. */
export async function servePseudoLanguage(context) {
  await context.addInitScript(watchText);
  await context.route('**/language.en.*.json', async (route) => {
    if (shown.get(context) === 'en') return route.continue();
    const { pathname } = new URL(route.request().url());
    if (!catalogues.has(pathname)) {
      const entries = Object.entries(await (await route.fetch()).json());
      catalogues.set(pathname, Object.fromEntries(entries.map(([id, tokens]) => [id, pseudo(tokens)])));
    }
    await route.fulfill({ json: catalogues.get(pathname) });
  });
}

/** Switches the open page as a choice in another tab would. `code` may be `pseudo`. */
export async function switchLanguage(page, code) {
  if (code === (shown.get(page.context()) ?? 'pseudo')) return;
  shown.set(page.context(), code);
  await page.evaluate(
    async ([code, hyphens]) => {
      // The mark before a word is no place to break a line.
      document.documentElement.style.hyphens = hyphens;
      const key = 'dumpster-dice/language';
      const changeOf = (node, options) =>
        new Promise((resolve) => {
          new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(node, options);
        });
      const activated = changeOf(document.documentElement, { attributeFilter: ['lang'] });
      const rendered = changeOf(document.body, {
        subtree: true,
        characterData: true,
        attributeFilter: ['aria-label'],
      });
      localStorage.setItem(key, code);
      dispatchEvent(new StorageEvent('storage', { key }));
      await activated;
      if (document.documentElement.lang !== code) throw new Error(`The site has no ${code}.`);
      // The page may render at once, or put it off for several frames. A clock's tick can pass for the first.
      await rendered;
      await window.afterFrames(1);
      await document.fonts.ready;
      await window.afterFrames(2);
    },
    code === 'pseudo' ? ['en', 'none'] : [code, ''],
  );
}

/**
 * Runs in the page. With `stale`, lists the text that is still in the pseudo-language. Without, lists the words that
 * are not in it, other than `names` and the browser's own: on the page, in what a screen reader is told, and on any
 * canvas. With `forgets`, what has been said or painted so far is never listed.
 */
export function findText({ stale = false, names = [], forgets = false }) {
  // What was said of an earlier moment stays as it was said.
  const PAST = '[role=log], .notices';
  const ownText = (element) =>
    [...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])).join('');
  if (forgets) {
    window.painted.clear();
    for (const element of document.querySelectorAll(`${PAST}, :is(${PAST}) *`))
      window.said.add(ownText(element));
    return [];
  }
  const texts = [...document.body.querySelectorAll(':not(script, style, noscript)')]
    .filter((element) => !(stale && element.closest(PAST)) && !element.closest('[lang]:not(html), code'))
    .flatMap((element) => [
      element.closest(PAST) && window.said.has(ownText(element)) ? '' : ownText(element),
      ...['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'].map(
        (name) => element.getAttribute(name) ?? '',
      ),
    ]);
  if (stale)
    return [...new Set(texts.filter((text) => text.includes('\u00ad')))].map((text) => `stale: ${text}`);
  const replace = (text, pairs) =>
    pairs
      .sort(([a], [b]) => b.length - a.length)
      .reduce((rest, [from, to]) => rest.replaceAll(from, to), text);
  const unmarked = (text) =>
    replace(
      replace(text, [...window.formatted]).replace(/\u00ad[^\u200b]*\u200b?|^[^\u00ad]*\u200b/g, ' '),
      names.map((name) => [name, '']),
    )
      // Addresses, and room codes.
      .replace(/\S*(:\/\/|\.example\.)\S*|\b[A-Z\d]{4}[- ]?[A-Z\d]{4}\b/g, '');
  return [...new Set([...texts, ...window.painted])]
    .filter((text) => /\p{L}{2}/u.test(unmarked(text)))
    .map((text) => `left out: ${unmarked(text).trim()} (in "${text.slice(0, 60)}")`);
}
