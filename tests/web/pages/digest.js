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

export async function digestBake({atlas, pages, sounds, maps}) {
  return {
    sprites: await digest(new TextEncoder().encode(JSON.stringify(atlas.sprites))),
    pages: await Promise.all(pages.map(digestImage)),
    sounds: await mapValues(sounds, async ({rate, samples}) => `${rate} ${await digest(samples)}`),
    maps: await mapValues(maps, async ({width, tiles, tileset}) => [
      width,
      await digest(tiles),
      await digestImage(tileset),
    ]),
  };
}
