/**
 * Times a boot, from before any of the package is fetched until the pages, and the tiles of `map`, are canvases.
 * @param {string} game A module with `bake` and `toCanvas`.
 * @param {import('spritekiln').BakeOptions} options
 * @param {{map?: string, cached?: boolean}} expected
 */
export async function timeBoot(game, options, {map, cached = false}) {
  const start = performance.now();
  const {bake, toCanvas} = await import(game);
  /** @type {import('spritekiln').Baked} */
  const baked = await bake(options);
  baked.pages.forEach(toCanvas);
  if (map) toCanvas(baked.maps[map].tileset);
  const time = performance.now() - start;

  const stalls = watchFrames();
  await baked.rest;
  if (baked.warnings.length > 0) throw new Error(baked.warnings[0].message);
  if (baked.cached !== cached) throw new Error(`this visit was ${cached ? 'not ' : ''}served from the store`);
  return {time, stall: await stalls(), sprites: Object.keys(baked.atlas.sprites).length};
}

/** Gives a function that ends the watch, and says the longest that a timer had to wait. */
function watchFrames() {
  let [last, longest] = [performance.now(), 0];
  const timer = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }, 4);
  return async () => {
    await new Promise((resolve) => setTimeout(resolve, 20));
    clearInterval(timer);
    return longest;
  };
}
