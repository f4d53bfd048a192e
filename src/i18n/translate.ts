import { i18n, type MessageDescriptor } from '@lingui/core';

/**
 * Translates a message that was defined earlier: by the `msg` macro, or as a string marked with an `i18n` comment.
 * The second kind is for files that the command line shares, which can't use macros.
 */
export function translate(message: MessageDescriptor | string, values?: Record<string, unknown>): string {
  return i18n._(
    typeof message === 'string'
      ? { id: message, values }
      : { ...message, values: { ...message.values, ...values } },
  );
}
