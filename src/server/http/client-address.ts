/** The IP address against which a request's limits are counted. */
import type { Request, RequestHandler } from 'express';
import ipaddr from 'ipaddr.js';

const FORWARDED_FOR = 'x-forwarded-for';
const PROXY_HEADER = /^(forwarded|via|x-forwarded-.*|x-real-ip|cf-connecting-ip)$/;

/** Some proxies write `192.0.2.1:4711` or `[2001:db8::1]:4711`. */
function withoutPort(hop: string): string {
  const [, ipv6, ipv4] = /^\s*"?(?:\[(.+)\]|([\d.]+))(?::\d+)?"?\s*$/.exec(hop) ?? [];
  return ipv6 ?? ipv4 ?? hop;
}

/** It must come before Express reads the header, which compares each hop with the trusted proxies. */
export const dropForwardedPorts: RequestHandler = ({ headers }, _response, next) => {
  const hops = headers[FORWARDED_FOR];
  if (typeof hops === 'string') headers[FORWARDED_FOR] = hops.split(',').map(withoutPort).join(',');
  next();
};

/** A household usually has a whole IPv6 /64, so that counts as one address. */
export function addressOf({ ip = '' }: Request): string {
  if (!ipaddr.isValid(ip)) return 'unknown';
  const address = ipaddr.process(ip);
  return 'parts' in address ? address.parts.slice(0, 4).join(':') : address.toString();
}

/** Whether a page on the server's own machine sent it. A proxy on this machine doesn't count. */
export function isFromThisMachine({ socket, headers }: Request): boolean {
  const host = (headers.host ?? '').replace(/:\d+$/, '').replace(/^\[|\]$/g, '');
  // Any other name may be a stranger's, made to resolve to this machine.
  const isProxied =
    Object.keys(headers).some((name) => PROXY_HEADER.test(name)) ||
    !(host === 'localhost' || ipaddr.isValid(host));
  return socket.remoteAddress === socket.localAddress && !isProxied;
}
