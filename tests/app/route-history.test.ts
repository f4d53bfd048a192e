import { expect, test } from 'vitest';
import { createRouteHistory } from '../../src/app/route-history';

const TITLE = { screen: 'title' };
const LIST = { screen: 'title', dialog: 'matches' };
const MATCH = { screen: 'match', key: 'one' };
const REPLAY = { screen: 'replay', key: 'one' };

/** A tab whose `history.go` takes effect only at `settle`, as a browser's does a moment later. */
function tab(hash = '') {
  const entries = [{ state: null, hash }];
  const steps = [];
  const seen = { route: null, mayLeave: true };
  let [index, onPop] = [0, null];
  const entryFor = (state, url) => ({
    state: structuredClone(state),
    hash: new URL(url, 'http://game').hash,
  });
  const push = (entry) => entries.splice(++index, Infinity, entry);
  const browser = {
    history: {
      get state() {
        return entries[index].state;
      },
      pushState: (state, _, url) => push(entryFor(state, url)),
      replaceState: (state, _, url) => entries.splice(index, 1, entryFor(state, url)),
      go: (by) => steps.push(by),
    },
    location: {
      pathname: '/',
      search: '',
      get hash() {
        return entries[index].hash;
      },
    },
    addEventListener(_, listener) {
      onPop = listener;
    },
  };
  let routes;
  const self = {
    seen,
    address: () => browser.location.hash,
    stack: () => entries.slice(0, index + 1).map(({ state }) => state.route.dialog ?? state.route.screen),
    canGoForward: () => index < entries.length - 1,
    load() {
      routes = createRouteHistory(browser, (route) => {
        if (seen.mayLeave) seen.route = route;
        return seen.mayLeave;
      });
      seen.route = routes.initial;
      return self.settle();
    },
    settle() {
      while (steps.length > 0) {
        index += steps.shift();
        onPop();
      }
      return self;
    },
    navigate(...list) {
      for (const route of list) routes.record(route);
      return self.settle();
    },
    travel(by) {
      steps.push(by);
      return self.settle().seen.route;
    },
    type(link) {
      push({ state: null, hash: link });
      onPop();
    },
  };
  return self.load();
}

test('Back from a match leads to the title, however it was reached, and Forward returns', () => {
  const page = tab().navigate({ screen: 'title', dialog: 'setup' }, { screen: 'practice' }, MATCH);
  expect([page.travel(-1), page.travel(1)]).toEqual([TITLE, MATCH]);
});

test('going to the title unwinds the history, also when the next screen follows at once', () => {
  expect(tab().navigate(LIST, REPLAY, TITLE).stack()).toEqual(['title']);
  expect(tab().navigate(LIST, REPLAY, TITLE, MATCH).stack()).toEqual(['title', 'match']);
});

test('a replay returns to the list that it came from', () => {
  expect(tab().navigate(LIST, REPLAY).travel(-1)).toEqual(LIST);
  expect(tab().navigate(LIST, REPLAY, LIST).stack()).toEqual(['title', 'matches']);
});

test('a match continued from the list has no closed replay ahead of it', () => {
  const page = tab().navigate(LIST, REPLAY, LIST).navigate(MATCH);
  expect([page.stack(), page.canGoForward()]).toEqual([['title', 'match'], false]);
});

test('a link opens above the title, keeps its address over a reload, and loses it when left', () => {
  const page = tab('#room=BCDF2345').load();
  expect([page.seen.route, page.stack(), page.address()]).toEqual([
    { screen: 'online', link: 'room=BCDF2345' },
    ['title', 'online'],
    '#room=BCDF2345',
  ]);
  expect(page.navigate(TITLE).address()).toBe('');
});

test('a reload in a match shows the title, with the match one step forward', () => {
  const page = tab().navigate(MATCH).load();
  expect([page.seen.route, page.stack(), page.travel(1)]).toEqual([TITLE, ['title'], MATCH]);
});

test('a link typed into the address bar is followed', () => {
  const page = tab().navigate(MATCH);
  page.type('#throw=1');
  expect(page.seen.route).toEqual({ screen: 'free-roll', link: 'throw=1' });
  expect(page.navigate(TITLE).stack()).toEqual(['title']);
});

test('a screen that refuses to be left stays the current entry', () => {
  const page = tab('#room=BCDF2345');
  page.seen.mayLeave = false;
  page.travel(-1);
  expect([page.stack(), page.address()]).toEqual([['title', 'online'], '#room=BCDF2345']);
});
