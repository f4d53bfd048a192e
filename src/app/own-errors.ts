/** Errors that nothing caught. React's error boundaries don't see those of the frame loop, or code that fails to load. */

/** A build puts all of the game's scripts in one folder. */
const OWN_SCRIPTS = import.meta.env.DEV ? location.origin : import.meta.url.replace(/[^/]*$/, '');

/** An extension's scripts run in the page too. A failure with no trace, as of a download, is taken for the game's. */
function isOwn(error: unknown, file = ''): boolean {
  if (!(error instanceof Error)) return false;
  const trace = `${file} ${error.stack ?? ''}`;
  return trace.includes(OWN_SCRIPTS) || (file === '' && !/:\d+:\d+/.test(trace));
}

export function onOwnError(report: (error: Error) => void): void {
  window.addEventListener('error', ({ error, filename }) => isOwn(error, filename) && report(error));
  window.addEventListener('unhandledrejection', ({ reason }) => isOwn(reason) && report(reason));
}
