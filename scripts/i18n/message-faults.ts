import { type CompiledMessage, compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

type Branches = Record<string, CompiledMessage | number | undefined>;

/** The `{placeholders}` and `<0>tags</0>` of a message, in any of its branches. Throws if one has no `other`. */
function partsOf(tokens: CompiledMessage): string[] {
  return tokens.flatMap((token) => {
    if (typeof token === 'string') return token.match(/<\/?\w+\/?>/g) ?? [];
    const [name, type, format] = token;
    if (!['plural', 'select', 'selectordinal'].includes(type ?? '')) return [`{${name}}`];
    const branches = format as Branches;
    if (!branches.other) throw new Error(`{${name}} has no "other" branch`);
    return [
      `{${name}}`,
      ...Object.values(branches).flatMap((each) => (Array.isArray(each) ? partsOf(each) : [])),
    ];
  });
}

export function sourceFaults(english: string): string[] {
  const unnamed = partsOf(compileMessageOrThrow(english)).filter((part) => /^\{\d+\}$/.test(part));
  return [...new Set(unnamed)].map((part) => `${part} needs a name, so that a translator knows what it is`);
}

export function translationFaults(english: string, translation: string): string[] {
  if (translation.trim() === '') return ['it is not translated'];
  const wanted = new Set(partsOf(compileMessageOrThrow(english)));
  try {
    const given = new Set(partsOf(compileMessageOrThrow(translation)));
    return [
      ...[...wanted].filter((part) => !given.has(part)).map((part) => `${part} is missing`),
      ...[...given].filter((part) => !wanted.has(part)).map((part) => `${part} is not in the English`),
    ];
  } catch (error) {
    return [`it is not a valid ICU message: ${(error as Error).message.split('\n')[0]}`];
  }
}
