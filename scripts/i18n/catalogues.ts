/** Reads the files in `locales/`. */
import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';

export interface Message {
  id: string;
  english: string;
  /** The source files that use it. */
  files: string[];
}

export interface Catalogues {
  messages: Message[];
  /** By language, and then by message id. A message that has no translation yet is empty. */
  translations: Record<string, Record<string, string>>;
}

type Catalog = Awaited<ReturnType<typeof getCatalogs>>[number];

export async function openCatalog(): Promise<Catalog> {
  return (await getCatalogs(getConfig()))[0];
}

export async function readCatalogues(): Promise<Catalogues> {
  const catalog = await openCatalog();
  const messages = Object.entries((await catalog.readTemplate()) ?? {}).map(
    ([id, { message, origin = [] }]) => ({
      id,
      english: message ?? id,
      files: origin.map(([file]) => file),
    }),
  );
  const translations = Object.entries(await catalog.readAll()).map(([language, entries]) => [
    language,
    Object.fromEntries(messages.map(({ id }) => [id, entries[id]?.translation ?? ''])),
  ]);
  return { messages, translations: Object.fromEntries(translations) };
}

/**
 * In a build, a message's number replaces the hash that a macro gave it. Hashes don't compress, and each would be
 * downloaded twice. A message whose id is its English keeps it.
 */
export function shortIds(messages: readonly Message[]): Map<string, string> {
  const hashed = messages.filter(({ id, english }) => id !== english);
  return new Map(hashed.map(({ id }, index) => [id, String(index)]));
}
