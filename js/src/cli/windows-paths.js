// The C++ knows only POSIX paths. On Windows it is shown each drive as a folder of the root: C:\art is /C:/art.

/** @param {string} path */
const slashed = (path) => path.replaceAll('\\', '/');

/** A path from Windows, as the C++ should see it. @param {string} path */
export const toPosix = (path) => slashed(path).replace(/^(\/\/\?\/)?(?=[a-z]:)/i, '/');

/**
 * A path from the C++, as Windows should see it. An argument such as C:/art looks relative to the C++, which may put
 * a folder before it; but no name on Windows has a colon, so a drive starts the path again wherever it stands.
 * @param {string} path
 */
export const toWindows = (path) => slashed(path).replace(/^(?:.*\/)?([a-z]:)(?:\/|$)/i, '$1/');

/**
 * For the same reason a drive in the middle of a path is shown as a link to its root. Gives that link's target.
 * @param {string} path
 */
export const driveLink = (path) => slashed(path).match(/.(\/[a-z]:)$/i)?.[1];

/** Turns backslashes round in all but an id, whose letters decide a face. @param {string[]} args */
export function portableArguments(args) {
  return args.map((text, at) => (args[at - 1] === '--id' || text.startsWith('--id=') ? text : slashed(text)));
}
