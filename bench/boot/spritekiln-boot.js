/**
 * Times a boot, from before the package is fetched until the pages are canvases, and then a second bake.
 * @param {import('spritekiln').BakeOptions} options
 */
export async function bootTwice(options) {
  async function boot() {
    const start = performance.now();
    const {bake, toCanvas} = await import('spritekiln');
    const {pages, warnings} = await bake(options);
    pages.forEach(toCanvas);
    if (warnings.length > 0) throw new Error(warnings[0].message);
    return performance.now() - start;
  }
  return {boot: await boot(), again: await boot()};
}
