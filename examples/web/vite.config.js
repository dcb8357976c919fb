// Spritekiln needs no configuration. This only serves the art, which a game would keep in public/.
export default {publicDir: '../skirmish'};
