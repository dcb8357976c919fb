// The module that the Vite plugin gives a game.
declare module 'virtual:spritekiln' {
  /** Bakes or loads the plugin's project. */
  export function loadArt(options?: import('spritekiln').BootOptions): Promise<import('spritekiln').Baked>;
}
