import {loadSpecies} from '/dist/portrait.js';

/** The SHA-256 of each individual's face. */
export async function hashFaces(url, individuals) {
  const species = await loadSpecies(url);
  const hash = async ({data}) => new Uint8Array(await crypto.subtle.digest('SHA-256', data));
  const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  return Promise.all(individuals.map((individual) => hash(species.portrait(individual)).then(hex)));
}
