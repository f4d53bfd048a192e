/**
 * The names that a room makes up from a person's. Like a colour's, they are stored and sent in one fixed form, which
 * each device shows in its own language.
 */

/** For the bot that is given a person's seat for good. */
export const botNameFor = (name: string): string => `Bot for ${name}`;

/** For the page that stays in the room when its person moves to another device. */
export const screenNameOf = (name: string): string => `${name}'s screen`;

/** `number` is empty, or like " 2" where two would have had the same name. */
export function readDerivedName(
  name: string,
): { kind: 'bot' | 'screen'; person: string; number: string } | null {
  const [, botFor, screenOf, number = ''] = /^(?:Bot for (.+)|(.+)'s screen( \d+)?)$/.exec(name) ?? [];
  return botFor || screenOf ? { kind: botFor ? 'bot' : 'screen', person: botFor ?? screenOf, number } : null;
}
