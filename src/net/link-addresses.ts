/** What the server tells a page about the addresses that links can have. */

/** The server marks the pages that it serves with this `<meta>`, so that a static copy asks nobody. */
export const LINKS_META = 'dumpster-dice-links';

export interface LinkAddress {
  /** The game's address. It ends with a slash. */
  url: string;
  /** `public` is the one given with `--public-url`. */
  kind: 'public' | 'network' | 'vpn' | 'virtual';
  /** The network adapter's name. */
  adapter?: string;
}

export interface LinkAddresses {
  /** The likeliest first. Only a page on the server's own machine is told of its adapters. */
  addresses: LinkAddress[];
  /** Set if the server was started for its own machine alone, so that its host can open it to the network. */
  wifi?: 'open' | 'closed';
}

/** The server opens a browser at `?host=KEY`. With that key, the page may open the server to the network. */
export const HOST_KEY_PARAMETER = 'host';

export type WifiRefusal = 'not-this-machine' | 'wrong-key' | 'no-room';
