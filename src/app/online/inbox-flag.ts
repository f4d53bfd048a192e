/** The key in local storage that says that `match-inbox.ts` has something, so that it is loaded only then. */
export const HAS_INBOX = 'online/inbox';
