/** Made from `locales/` by `scripts/i18n/catalogues-plugin.ts`. */
declare module 'virtual:languages' {
  export interface Language {
    /** A BCP 47 tag, such as `es` or `pt-PT`. */
    code: string;
    /** What the language calls itself. */
    name: string;
    /** Its catalogue, for each of the two pages. */
    urls: { full: string; controller: string };
  }

  /** English is first. */
  export const LANGUAGES: Language[];
}
