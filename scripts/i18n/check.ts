/** Fails if the template is behind the source, or a translation is missing or has the wrong placeholders. */
import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import { openCatalog, readCatalogues } from './catalogues';
import { sourceFaults, translationFaults } from './message-faults';

const { messages, translations } = await readCatalogues();
const inSource = Object.entries((await (await openCatalog()).collect()) ?? {});

// The files count too, as they decide what is in a controller's catalogue.
const entry = (id: string, files: string[]): string => [id, ...new Set(files.toSorted())].join();
const listed = new Set(messages.map(({ id, files }) => entry(id, files)));
const isCurrent =
  inSource.length === listed.size &&
  inSource.every(([id, { origin = [] }]) =>
    listed.has(
      entry(
        id,
        origin.map(([file]) => file),
      ),
    ),
  );

// Lingui would write such a text twice, and translators' tools refuse a file that has a duplicate.
const ids = new Set(messages.map(({ id }) => id));
const twice = messages.filter(({ id }) => ids.has(generateMessageId(id)));

const problems = [
  ...twice.map(
    ({ id, files }) => `${files[0]}: "${id}" is also written with a macro. Use the i18n comment for both.`,
  ),
  ...(isCurrent
    ? []
    : ['locales/messages.pot is behind the source. Run `npm run messages`, and translate what is new.']),
  ...messages.flatMap(({ id, english, files }) => [
    ...sourceFaults(english).map((fault) => `${files[0]}: "${english}": ${fault}.`),
    ...Object.entries(translations).flatMap(([code, texts]) =>
      translationFaults(english, texts[id]).map((fault) => `locales/${code}.po: "${english}": ${fault}.`),
    ),
  ]),
];

if (problems.length > 0) {
  console.error(`${problems.join('\n')}\n\ndocs/translating.md says how to mend these.`);
  process.exitCode = 1;
}
