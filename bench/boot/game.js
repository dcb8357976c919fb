// A game that uses the Vite plugin, as docs/vite.md shows. The benchmark builds it.
export {toCanvas} from 'spritekiln';
export {loadArt as bake} from 'virtual:spritekiln';
