import {readFile} from '../boot/crate.js';
import {SpritekilnError} from '../error.js';

/** Gives the value in the one file that the plugin writes. @param {string} url */
export async function fetchArt(url) {
  try {
    const {ok, status, body} = await fetch(url);
    if (!ok || !body) throw new Error(`the server answered ${status}`);
    return await readFile(body);
  } catch (error) {
    const cause = `it could not be read (${/** @type {Error} */ (error).message})`;
    throw new SpritekilnError({file: url, cause, mend: "serve it, unchanged, with the game's other files"});
  }
}
