/** A server in the test's own process, and ways to reach it over real sockets. */
import { once } from 'node:events';
import { Protocol } from '@colyseus/core';
import { afterAll, afterEach, beforeAll } from 'vitest';
import { WebSocket } from 'ws';
import { createConnector, reserve } from '../../src/net/connection';
import { joinRoom } from '../../src/net/room-client';
import { startServer } from '../../src/server/server';
import { fastClock } from './people';

export const realClock = fastClock(1);

const adapter = (address) => [{ address, family: 'IPv4', mac: 'a4:83:e7:01:02:03', netmask: '255.0.0.0' }];
/** A Wi-Fi and a VPN, both on loopback, so that no test is ever open to a real network. */
export const WIFI_ADAPTERS = { wg0: adapter('127.0.0.3'), wlan0: adapter('127.0.0.2') };

/** A process can run one server, so a test file shares one. */
export function serverForTests(options = {}) {
  const clients = [];
  const server = {
    logged: [],
    async join(code, name, identity = {}) {
      const client = await joinRoom(createConnector(server.url), realClock, code, { name, ...identity });
      clients.push(client);
      return client;
    },
    async room(...names) {
      const people = [await server.join(null, names[0])];
      for (const name of names.slice(1)) people.push(await server.join(codeOf(people[0]), name));
      return people;
    },
  };
  beforeAll(async () => {
    const log = (line) => server.logged.push(line);
    const { urls, stop, hostKey } = await startServer({ host: '127.0.0.1', port: 0, log, ...options });
    Object.assign(server, { url: urls[0], stop, hostKey });
  });
  afterEach(() => {
    for (const client of clients.splice(0)) client.leave();
  });
  afterAll(() => server.stop());
  return server;
}

export function codeOf(client) {
  return client.state.getState().room.code;
}

export function socketUrl(server, { room, sessionId }) {
  return `${server.replace('http', 'ws')}${room.processId}/${room.roomId}?sessionId=${sessionId}`;
}

/** Joins with a bare WebSocket, which can send anything. `frames` has all that it is sent, as text. */
export async function bareSocket(server, code, name = 'Bare') {
  const socket = new WebSocket(socketUrl(server, await reserve(server, code, { name })));
  const frames = [];
  const closed = new Promise((resolve) => socket.on('close', resolve));
  socket.on('message', (frame) => frames.push(frame.toString('latin1')));
  await once(socket, 'message');
  socket.send(Buffer.from([Protocol.JOIN_ROOM]));
  const sendText = (text) =>
    socket.send(Buffer.concat([Buffer.from([Protocol.ROOM_DATA_BYTES, 0]), Buffer.from(text)]));
  return { socket, frames, closed, sendText };
}
