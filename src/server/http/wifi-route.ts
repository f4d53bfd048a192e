/** The switch that opens the server to the local network. Only whoever started the server may use it. */
import express, { type Request, type Router } from 'express';
import { readCode } from '../../net/codes';
import type { LinkAddresses, WifiRefusal } from '../../net/link-addresses';
import { hashToken } from '../room/tokens';
import { isFromThisMachine } from './client-address';

export interface WifiSwitch {
  /** The secret that the server prints in its terminal, and gives to the browser that it opens. */
  hostKey: string;
  /** Resolves with false if there is no such room. */
  open(room: string): Promise<boolean>;
  close(): Promise<void>;
}

/** A browser names the site whose script sent a POST, and no script can change that. */
function isFromOwnPage({ headers }: Request): boolean {
  return headers.origin === `http://${headers.host}`;
}

/** Hashes are compared, so that the time taken tells nothing about the key. */
function isSameKey(given: unknown, key: string): boolean {
  const hashOf = (text: string): string => hashToken(text.replace(/[^a-z\d]/gi, '').toUpperCase());
  return typeof given === 'string' && hashOf(given) === hashOf(key);
}

export function wifiRoute(wifi: WifiSwitch, linkAddresses: () => LinkAddresses): Router {
  const readBody = express.json({ limit: 500, inflate: false });
  return express.Router().post('/wifi', readBody, async (request, response) => {
    const refuse = (status: number, refusal: WifiRefusal): void =>
      void response.status(status).json({ refusal });
    const { key, open, room } = request.body ?? {};
    if (!isFromThisMachine(request) || !isFromOwnPage(request)) return refuse(403, 'not-this-machine');
    if (!isSameKey(key, wifi.hostKey)) return refuse(403, 'wrong-key');
    if (open === true) {
      const code = typeof room === 'string' && readCode(room);
      if (!code || !(await wifi.open(code))) return refuse(404, 'no-room');
    } else await wifi.close();
    response.json(linkAddresses());
  });
}
