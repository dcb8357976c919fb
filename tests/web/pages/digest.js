// Reduces results to what can be compared between the command, Node and a page.
const crypto = globalThis.crypto ?? (await import('node:crypto')).webcrypto;

export async function digest(array) {
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', array));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export const digestImage = async ({width, height, data}) => `${width}x${height} ${await digest(data)}`;

async function mapValues(object, change) {
  return Object.fromEntries(
    await Promise.all(Object.entries(object).map(async ([key, value]) => [key, await change(value)])),
  );
}

/** Each sprite, with its cells' pixels in place of where they lie. */
export function digestSprites({atlas, pages}) {
  return mapValues(atlas.sprites, ({cells, ...sprite}) => {
    const pixels = new Uint8Array(cells.reduce((sum, {w, h}) => sum + 4 * w * h, 0));
    let at = 0;
    const placeless = cells.map(({page, x, y, ...cell}) => {
      for (let row = y; row < y + cell.h; ++row, at += 4 * cell.w) {
        const start = 4 * (row * pages[page].width + x);
        pixels.set(pages[page].data.subarray(start, start + 4 * cell.w), at);
      }
      return cell;
    });
    return Promise.all([new TextEncoder().encode(JSON.stringify([sprite, placeless])), pixels].map(digest));
  });
}

export async function digestBake({atlas, pages, sounds, maps}) {
  return {
    sprites: await digest(new TextEncoder().encode(JSON.stringify(atlas.sprites))),
    listed: JSON.stringify(atlas.pages),
    pages: await Promise.all(pages.map(digestImage)),
    sounds: await mapValues(sounds, async ({rate, samples}) => `${rate} ${await digest(samples)}`),
    maps: await mapValues(maps, async ({width, tiles, tileset}) => [
      width,
      await digest(tiles),
      await digestImage(tileset),
    ]),
  };
}

/** What a staged bake has in common with the command's. */
export async function digestStaged(baked) {
  const {sounds, maps} = await digestBake(baked);
  return {sprites: await digestSprites(baked), sounds, maps};
}
