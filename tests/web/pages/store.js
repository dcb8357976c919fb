// The package's store, as a browser's tools or a damaged disk would reach it.
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function withParts(mode, use) {
  if ((await indexedDB.databases()).length === 0) return [];
  const database = await answerTo(indexedDB.open('spritekiln'));
  try {
    return await use(database.transaction('parts', mode).objectStore('parts'));
  } finally {
    database.close();
  }
}

/** Each is a bake's key and the part's name. */
export const storedKeys = () => withParts('readonly', (parts) => answerTo(parts.getAllKeys()));

/** Waits until `count` bakes have a part of this name. */
export async function untilStored(name = 'index', count = 1) {
  while ((await storedKeys()).filter((key) => key[1] === name).length < count) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

/** Replaces the part of this name with what `change` makes of it, or removes it. */
export async function changePart(name, change = () => undefined) {
  const key = (await storedKeys()).find((each) => each[1] === name);
  const changed = await change(await withParts('readonly', (parts) => answerTo(parts.get(key))));
  await withParts('readwrite', (parts) => answerTo(changed ? parts.put(changed, key) : parts.delete(key)));
}
