// The Vite plugin, which gives a game the module `virtual:spritekiln`.
import fs from 'node:fs';
import path from 'node:path';
import {fileURLToPath} from 'node:url';

import {SpritekilnError} from './error.js';
import {buildArt, sha, SheetCache} from './vite/build-art.js';
import {locate, openFolder} from './vite/folder.js';

/** @import {Plugin, ResolvedConfig, ViteDevServer} from 'vite' */

/**
 * @typedef {'programs' | 'frames' | 'atlas'} Cargo
 *
 * @typedef {object} PluginOptions
 * @property {string} [project] Its folder or its manifest, from Vite's root. The default is `art`.
 * @property {Cargo} [ship] How far the build takes the art. With `atlas`, the game has no WebAssembly.
 * @property {import('./types.js').BakeOptions['programs']} [programs] More of them, in Lua or JavaScript.
 * @property {import('./types.js').PackOptions} [pack]
 */

const moduleName = 'virtual:spritekiln';
const moduleId = `\0${moduleName}`;
const servedAt = '@spritekiln/art.bin';
/** An editor may save in several steps. */
const settleMs = 50;

const withSlashes = (/** @type {string} */ file) => file.replaceAll(path.sep, '/');

/** As Vite shows it: with its place, and the lines round that. @type {(error: any, folder: string) => any} */
function forVite(error, folder) {
  if (!(error instanceof SpritekilnError)) return {message: String(error), stack: error.stack ?? ''};
  const {message, line} = error;
  const file = path.resolve(folder, error.file);
  const shown = {message, stack: '', plugin: 'spritekiln', id: file};
  if (line === 0 || !fs.existsSync(file)) return shown;
  const lines = fs.readFileSync(file, 'utf8').split(/\r?\n/);
  const numbered = lines.map((text, at) => `${at + 1 === line ? '>' : ' '} ${String(at + 1).padStart(4)} | ${text}`);
  return {...shown, loc: {file, line, column: 0}, frame: numbered.slice(Math.max(line - 3, 0), line + 2).join('\n')};
}

/**
 * @param {PluginOptions} [options]
 * @returns {Plugin}
 */
export default function spritekiln(options = {}) {
  const {project = 'art', ship = 'frames'} = options;
  if (!['programs', 'frames', 'atlas'].includes(ship)) {
    const cause = `${JSON.stringify(ship)} is not known`;
    throw new SpritekilnError({field: 'ship', cause, mend: 'write "programs", "frames" or "atlas"'});
  }
  /** @type {ResolvedConfig} */
  let config;
  /** @type {SheetCache} */
  let cache;
  let folder = '';
  /** @type {Set<string>} The paths in `folder` that any build has looked for. */
  const looked = new Set();
  /** @type {Promise<{file: Uint8Array, hash: string} | {error: any}> | undefined} */
  let latest;

  async function build() {
    try {
      const place = await locate(path.resolve(config.root, project));
      folder = place.folder;
      const how = {ship, level: config.command === 'serve' ? 1 : 9};
      const print = (/** @type {string} */ line) => config.logger.info(`[spritekiln] ${line}`);
      const built = await buildArt({...(await openFolder(place, options, looked)), print}, cache, how);
      for (const {message} of built.warnings) config.logger.warn(`[spritekiln] ${message}`);
      return built;
    } catch (error) {
      return {error: forVite(error, folder)};
    }
  }

  /** One at a time, so that the last save has the last word. */
  const rebuild = () => (latest = Promise.resolve(latest).then(build));

  /** @param {ViteDevServer} server */
  function reloadOnSave(server) {
    /** @type {NodeJS.Timeout | undefined} */
    let timer;
    async function reload() {
      const [before, after] = await Promise.all([latest, rebuild()]);
      // The game runs on with the last good art.
      if ('error' in after) return server.ws.send({type: 'error', err: after.error});
      const module = server.moduleGraph.getModuleById(moduleId);
      const isSame = before && 'hash' in before && before.hash === after.hash;
      if (module && !isSame) await server.reloadModule(module);
    }
    server.watcher.on('all', (_, file) => {
      const name = withSlashes(path.relative(folder, file));
      const isInListing = looked.has(path.posix.dirname(name)) && !path.basename(name).startsWith('.');
      if (!latest || !(looked.has(name) || isInListing)) return;
      clearTimeout(timer);
      timer = setTimeout(reload, settleMs);
    });
  }

  return {
    name: 'spritekiln',

    // The module below imports the package's files where they lie, and a second copy would have classes of its own.
    config: () => ({optimizeDeps: {exclude: ['spritekiln']}}),

    configResolved(resolved) {
      config = resolved;
      folder = path.resolve(config.root, project);
      cache = new SheetCache(path.join(config.cacheDir, 'spritekiln', `${sha(folder)}.bin`));
    },

    async configureServer(server) {
      const place = await locate(folder).catch(() => ({folder}));
      server.watcher.add(place.folder);
      reloadOnSave(server);
      server.middlewares.use(async (request, response, next) => {
        if (request.url?.split('?')[0] !== config.base + servedAt) return next();
        const built = await (latest ?? rebuild());
        response.writeHead('file' in built ? 200 : 500, {'cache-control': 'no-store'});
        response.end('file' in built ? built.file : undefined);
      });
    },

    watchChange() {
      if (config.command === 'build') latest = undefined;
    },

    resolveId: (id) => (id === moduleName ? moduleId : undefined),

    async load(id) {
      if (id !== moduleId) return undefined;
      const built = await (latest ?? rebuild());
      const isServed = config.command === 'serve';
      for (const name of isServed ? [] : looked) this.addWatchFile(path.join(folder, name));
      if ('error' in built) return this.error(built.error);
      const url = isServed
        ? JSON.stringify(`${config.base}${servedAt}?${built.hash}`)
        : `import.meta.ROLLUP_FILE_URL_${this.emitFile({type: 'asset', name: 'art.bin', source: built.file})}`;
      const loader = fileURLToPath(new URL(`vite/${ship === 'atlas' ? 'prebaked' : 'bundle'}.js`, import.meta.url));
      return `import {load} from ${JSON.stringify(withSlashes(loader))};
export const loadArt = (options) => load(${url}, '${built.hash}', {cache: ${!isServed}, ...options});`;
    },

    // Vite copies each file that the package names, even when the code that names it was shaken out.
    generateBundle(_, bundle) {
      const code = Object.values(bundle).map((each) => (each.type === 'chunk' ? each.code : ''));
      for (const [name, each] of Object.entries(bundle)) {
        const sources = each.type === 'asset' ? each.originalFileNames ?? [] : [];
        const isOurs = sources.some((source) => /(^|\/)dist\/wasm\/(runtime|sheets)\.wasm$/.test(source));
        if (isOurs && !code.some((text) => text.includes(path.posix.basename(name)))) delete bundle[name];
      }
    },
  };
}
