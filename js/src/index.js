export {bake} from './bake.js';
export {drawMap, spritePainter, toAudioBuffer, toCanvas} from './canvas.js';
export {clean} from './clean.js';
export {addToPhaser} from './engines/phaser.js';
export {addToPixi} from './engines/pixi.js';
export {SpritekilnError} from './error.js';

/** @typedef {import('./types.js').Animation} Animation */
/** @typedef {import('./types.js').Atlas} Atlas */
/** @typedef {import('./types.js').Baked} Baked */
/** @typedef {import('./types.js').BakeOptions} BakeOptions */
/** @typedef {import('./types.js').BootOptions} BootOptions */
/** @typedef {import('./types.js').Canvas} Canvas */
/** @typedef {import('./types.js').Cell} Cell */
/** @typedef {import('./types.js').Cleaned} Cleaned */
/** @typedef {import('./types.js').CleanOptions} CleanOptions */
/** @typedef {import('./types.js').Diagnostic} Diagnostic */
/** @typedef {import('./types.js').Hitbox} Hitbox */
/** @typedef {import('./types.js').PackOptions} PackOptions */
/** @typedef {import('./types.js').Pixels} Pixels */
/** @typedef {import('./types.js').Place} Place */
/** @typedef {import('./types.js').Pose} Pose */
/** @typedef {import('./types.js').Program} Program */
/** @typedef {import('./types.js').Sound} Sound */
/** @typedef {import('./types.js').Sprite} Sprite */
/** @typedef {import('./types.js').TileMap} TileMap */
