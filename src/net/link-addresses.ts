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
  /** Set if the server listens only to its own machine: what to change, which depends on how it was started. */
  opensWith?: 'npm run party' | '--party';
}
