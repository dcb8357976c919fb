// The routes that only the site has, which are about whole folders. The C++ answers the rest.
import {unzipProject, zipFolder} from './archive.js';
import {Fault} from './fault.js';
import {sampleFiles} from './sample.js';

/** @import {Answer, Files} from '../messages.js' */
/** @import {Engine} from './engine.js' */

/** @param {Engine} engine @param {Files} files */
function bakeAs(engine, files) {
  engine.project.replace(files);
  engine.catchUp();
}

/** Keeps the project that there is, if the new one does not bake. @param {Engine} engine @param {Files} files */
function replaceProject(engine, files) {
  const before = engine.project.read();
  bakeAs(engine, files);
  const {fault} = engine.ask('project');
  if (!fault) return engine.answer('/api/project');
  bakeAs(engine, before);
  throw Object.assign(new Fault(fault.cause, fault.mend), {diagnostic: fault});
}

/** @param {import('./folder.js').Folder} folder @returns {Answer} */
const zipped = (folder) => ({type: 'application/zip', bytes: zipFolder(folder.read(), folder.root.slice(1))});

/**
 * @param {Engine} engine
 * @param {string} url
 * @param {Uint8Array} [body] Of a write.
 * @returns {Promise<Answer>}
 */
export async function answer(engine, url, body) {
  const [path, query] = url.split('?');
  if (path === '/api/archive') return zipped(engine.project);
  if (path === '/api/atlas') return zipped(engine.atlas);
  if (!body) return engine.answer(url);
  if (path === '/api/clear') return replaceProject(engine, new Map());
  if (path === '/api/sample') return replaceProject(engine, await sampleFiles());
  if (path === '/api/open')
    return replaceProject(engine, unzipProject(body, new URLSearchParams(query).get('name') ?? ''));
  // What was baked for another engine, or from another project, is to have no say.
  if (path === '/api/bake') engine.atlas.replace(new Map());
  return engine.answer(url, body);
}
