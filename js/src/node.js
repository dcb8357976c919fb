/**
 * One of Node's own modules, named where no bundler will look for it.
 * @param {string} name
 */
export const importFromNode = (name) => import(/* @vite-ignore */ /* webpackIgnore: true */ name);
