import { expect, test } from 'vitest';
import { resultHeadline } from '../../src/app/match/result-headline';

const SEATS = ['Ann', 'Dozy', 'Ben', 'Bolts'].map((name) => ({ name }));

test.each([
  [[1, 2], [0], 'You beat Dozy!'],
  [[2, 1], [0], 'Dozy beat you'],
  [[1, 2, 3, 4], [0], 'You win!'],
  [[2, 3, 4, 1], [0], '2nd of 4'],
  [[1, 1, 3], [0], 'You share the win!'],
  [[2, 3, 1], [0, 2], 'Ben wins!'],
  [[3, 4, 2, 1], [0, 2], 'Ben: 2nd of 4'],
  [[1, 3, 1], [], 'Ann and Ben share the win!'],
])('places %j, seen by seats %j, are headlined "%s"', (places, here, headline) => {
  const winners = [...places.keys()].filter((seat) => places[seat] === 1);
  const text = resultHeadline(SEATS.slice(0, places.length), { winners, places }, here);
  expect(text.replace(/[\u2068\u2069]/g, '')).toBe(headline);
});
