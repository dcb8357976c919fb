// Hands a bake to an engine under the names that the command's `--format phaser` and `--format pixi` use.
import {toAudioBuffer, toCanvas} from './canvas.js';
import {orThrow, withEngine} from './engine.js';

/** @typedef {import('./types.js').Baked} Baked */

/** @type {(baked: Baked, format: string) => Promise<any[]>} */
function describe({atlas}, format) {
  return withEngine(({door}) => {
    /** @type {any[]} */
    const files = [];
    const description = (/** @type {Uint8Array} */ bytes) =>
      void files.push(JSON.parse(new TextDecoder().decode(bytes)));
    orThrow(door.call('describe', {atlas: JSON.stringify(atlas), format, description}));
    return files;
  });
}

/**
 * Adds the texture `atlas`, its animations, and each sound by its key.
 * @param {{textures: any, anims: any, cache: any}} scene A `Phaser.Scene`, or a `Phaser.Game` that has booted.
 * @param {Baked} baked
 */
export async function addToPhaser({textures, anims, cache}, baked) {
  const [atlas, animations] = await describe(baked, 'phaser');
  textures.addAtlasJSONArray('atlas', baked.pages.map(toCanvas), atlas.textures);
  anims.fromJSON(animations);
  for (const sound of Object.values(baked.sounds)) cache.audio.add(sound.key, toAudioBuffer(sound));
}

/**
 * Gives a parsed `Spritesheet` for each page, and puts its frames in the cache for `Sprite.from`.
 * @template {{parse(): Promise<unknown>, textures: object}} Sheet
 * @param {{Spritesheet: new (texture: any, data: any) => Sheet, Texture: any, Cache: any}} pixi From `pixi.js` 8.
 * @param {Baked} baked
 * @returns {Promise<Sheet[]>}
 */
export async function addToPixi({Spritesheet, Texture, Cache}, baked) {
  const sheets = (await describe(baked, 'pixi')).map((data, page) => {
    return new Spritesheet(Texture.from({resource: toCanvas(baked.pages[page]), scaleMode: 'nearest'}), data);
  });
  await Promise.all(sheets.map((sheet) => sheet.parse()));
  const textures = Object.assign({}, ...sheets.map((sheet) => sheet.textures));
  for (const [name, texture] of Object.entries(textures)) Cache.set(name, texture);
  return sheets;
}
