/** Each device in a room has its own language, so what a server sends holds codes and values, and no sentence. */
import { expect, test } from 'vitest';
import { describeRefusal, describeTrouble } from '../../src/app/online/room/reason-text';
import { botNameFor, readDerivedName, screenNameOf } from '../../src/match/derived-names';
import { typedName } from '../../src/match/seat';
import { asSeen } from '../../src/match/visible-name';
import { EMOTES } from '../../src/net/client-messages';
import { LIMITS } from '../../src/net/limits';
import { shownName } from '../../src/presentation/names';
import { sessionOf, stateOf, until } from './people';
import { codeOf, serverForTests } from './sockets';
import { virtualRoom } from './virtual';

const server = serverForTests({ limits: { peoplePerRoom: 3 } });

const textsIn = (value) =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(textsIn);
const reasonOf = (joining) => joining.catch(({ reason }) => reason);

test('whoever is turned away or removed is sent a code, and their own page has the sentence', async () => {
  const [ann, ben] = await server.room('Ann', 'Ben', 'Cat');
  const full = await reasonOf(server.join(codeOf(ann), 'Dot'));
  ann.send({ type: 'lock', locked: true });
  ann.send({ type: 'dismiss', person: 2 });
  const reasons = [
    full,
    await until(ben, ({ ended }) => ended),
    await reasonOf(server.join(codeOf(ann), 'Ben', { token: stateOf(ben).token })),
    await reasonOf(server.join(codeOf(ann), 'Dot')),
    await reasonOf(server.join('BCDF2345', 'Dot')),
  ];
  expect(reasons).toEqual([
    { code: 'room-full', limit: 3 },
    { code: 'dismissed' },
    { code: 'was-dismissed' },
    { code: 'room-locked' },
    { code: 'no-room', room: 'BCDF2345' },
  ]);
  expect(describeTrouble(full)).toBe('This room is full: it holds 3 people.');
});

test('a lobby, its refusals, its emotes and a match are sent without a word', async () => {
  const room = virtualRoom();
  const sent = [];
  const through = (connect) => (code, identity, events) =>
    connect(code, identity, {
      ...events,
      onMessage: (message) => sent.push(message) && events.onMessage(message),
    });
  const [ann, ben] = [await room.join('Ann', { through }), await room.join('Ben', { through })];
  await room.send(ben, { type: 'start' });
  await room.send(ann, { type: 'choose', game: 'classic', options: { startingDice: 0 } });
  for (const emote of EMOTES) {
    await room.send(ben, { type: 'emote', emote });
    await room.clock.pass(LIMITS.emoteIntervalMs);
  }
  await room.start(ann, 'dino-dump');
  for (const client of [ann, ben]) sessionOf(client).subscribe(() => {});
  await room.clock.pass(100);
  await room.send(ben, { type: 'move', move: { type: 'pick-up', seat: 1 } });
  await room.send(ben, { type: 'leave' });
  const kinds = sent.map(({ type, update }) => (update ? `update ${update.type}` : type));
  expect(kinds).toEqual(expect.arrayContaining(['refused', 'emote', 'update refused', 'closed', 'seats']));
  expect(textsIn(sent).filter((text) => /[\s.!?]/.test(text) && !readDerivedName(text))).toEqual([]);
});

test("a newer server's code gets a general sentence", () => {
  expect(describeRefusal({ code: 'unheard-of' })).toBe("That can't be done now.");
  expect(describeTrouble({ code: 'unheard-of' })).toMatch(/^The server has turned this page away/);
});

test('a name that a room makes up is read back as its kind and its person', () => {
  const person = typedName('Red');
  expect(readDerivedName(botNameFor(person))).toEqual({ kind: 'bot', person, number: '' });
  expect(readDerivedName(`${screenNameOf(person)} 2`)).toEqual({ kind: 'screen', person, number: ' 2' });
});

test.for(['Red', "Al's screen", 'Bot for Al', `Bot for ${'x'.repeat(LIMITS.maxNameLength - 8)}`])(
  'the typed name %s keeps its mark in a room',
  async (typed) => {
    const [client] = await server.room(typedName(typed));
    const [{ name }] = stateOf(client).room.people;
    expect([name, readDerivedName(name)]).toEqual([typedName(typed), null]);
    expect(name).not.toBe(typed);
    expect(asSeen(shownName(name, 200))).toBe(asSeen(typed));
  },
);
