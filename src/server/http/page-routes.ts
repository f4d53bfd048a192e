/** The built game, and what a link to it needs: its addresses, and a picture for chat apps. */
import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import compression from 'compression';
import express, { type Request, type Router } from 'express';
import { readCode } from '../../net/codes';
import { LINKS_META, type LinkAddresses } from '../../net/link-addresses';
import { isFromThisMachine } from './client-address';
import { type WifiSwitch, wifiRoute } from './wifi-route';

export interface PageOptions {
  /** The folder of the built game. */
  site: string;
  publicUrl?: string;
  linkAddresses(): LinkAddresses;
  wifiSwitch?: WifiSwitch;
}

const PICTURE = /(<meta property="og:image" content=")([^"]*)/;

/** Chat apps fetch a link's picture only from a whole address, which a build can't know. */
function withPicture(html: string, request: Request, publicUrl?: string): string {
  const base = publicUrl ?? `${request.protocol}://${request.host}/`;
  return html.replace(PICTURE, (whole, start, path) =>
    URL.canParse(path, base) ? start + new URL(path, base).href.replaceAll('"', '%22') : whole,
  );
}

export function pageRoutes({ site, publicUrl, linkAddresses, wifiSwitch }: PageOptions): Router {
  const hashed = join(site, 'assets') + sep;
  const cacheFor = (path: string): string =>
    path.startsWith(hashed) ? 'public, max-age=31536000, immutable' : 'no-cache';
  return (
    express
      .Router()
      .use(compression(), wifiSwitch ? wifiRoute(wifiSwitch, linkAddresses) : [])
      .get('/links', (request, response) => {
        const all = linkAddresses();
        const addresses = all.addresses.filter(({ kind }) => kind === 'public');
        response.set('Cache-Control', 'no-store').json(isFromThisMachine(request) ? all : { addresses });
      })
      .get(['/', '/index.html'], async (request, response) => {
        const html = withPicture(await readFile(join(site, 'index.html'), 'utf8'), request, publicUrl);
        response.set('Cache-Control', 'no-cache');
        response.send(html.replace('</head>', `<meta name="${LINKS_META}" content="links" /></head>`));
      })
      // Some chat apps escape a link's "#", which puts the code in the path.
      .get(/^\/%23room/i, (request, response, next) => {
        const code = readCode(request.path);
        if (code) response.redirect(`./#room=${code}`);
        else next();
      })
      .use(
        express.static(site, {
          setHeaders: (response, path) => response.set('Cache-Control', cacheFor(path)),
        }),
      )
  );
}
