// PixelLab, OpenAI Images and Gemini on one loopback port. It refuses what they refuse, and counts what they bill.
import {Buffer} from 'node:buffer';
import {randomUUID} from 'node:crypto';
import {once} from 'node:events';
import http from 'node:http';
import https from 'node:https';

import {encodePng} from '../support/png.js';
import {clip, creature, sheet} from './art.js';
import {zip} from './zip.js';

export const keys = {PIXELLAB_API_KEY: 'pl-s3cret-1', OPENAI_API_KEY: 'sk-s3cret-2', GEMINI_API_KEY: 'AI-s3cret-3'};

export const asPng = (image) => ({type: 'base64', base64: encodePng(image).toString('base64')});
export const asRaw = (image) => ({type: 'rgba_bytes', width: image.width, base64: image.data.toString('base64')});

const compass = ['south', 'east', 'north', 'west', 'south-east', 'north-east', 'north-west', 'south-west'];
const characterFields = 'description* image_size* view outline shading detail template_id color_image seed';
/** A star marks what is required. */
const pixellabFields = {
  '/create-image-pixflux-background': 'description* image_size* no_background view direction init_image seed',
  '/generate-image-v2': 'description* image_size* no_background seed reference_images style_image',
  '/create-character-with-4-directions': characterFields,
  '/create-character-with-8-directions': characterFields,
  '/create-character-v3': 'description* reference_image image_size view template_id name seed no_background',
  '/characters/animations':
    'character_id* mode template_animation_id action_description animation_name directions frame_count ' +
    'keep_first_frame seed',
  '/animate-with-text-v3': 'first_frame* action* last_frame frame_count no_background seed',
};

function faultsIn({route, body}) {
  const fields = pixellabFields[route].split(' ');
  const extra = Object.keys(body).filter((name) => !fields.includes(name) && !fields.includes(`${name}*`));
  const missing = fields.filter((name) => name.endsWith('*') && !(name.slice(0, -1) in body));
  const faults = [...extra, ...missing].map((name) => ({loc: ['body', name], msg: 'is extra or missing'}));
  const area = body.image_size?.width * body.image_size?.height;
  if (route.includes('pixflux') && area < 32 * 32) return 'Canvas must be size 32x32 area or larger';
  const {width, height} = body.image_size ?? {};
  if (route === '/generate-image-v2' && (width > 792 || height > 688 || area > 268_800)) return 'image_size is too large';
  const pictures = [body.style_image, ...(body.reference_images ?? [])].filter(Boolean);
  if (pictures.some(({size}) => Math.max(size.width, size.height) > 512)) return 'a reference is too large';
  const [words, longest] = body.action ? [body.action, 1000] : [body.description ?? '', 2000];
  if (!route.includes('pixflux') && [...words].length > longest) return `String should have at most ${longest} characters`;
  return faults.length > 0 ? faults : null;
}

const paintingModels = ['gpt-image-2.6-flare', 'gpt-image-2.6-sunburst', 'gemini-nano-banana-2.1', 'gemini-3-pro-image'];
const openaiTokens = {low: 196, medium: 439, high: 1756, xhigh: 3122, max: 7024, auto: 7024};

/** Gemini's refusal for a quota, each of whose `violations` is [quotaId, quotaValue]. */
export const overQuota = (...violations) => [
  429,
  {
    error: {
      status: 'RESOURCE_EXHAUSTED',
      message: 'You exceeded your current quota.',
      details: [
        {'@type': 'type.googleapis.com/google.rpc.QuotaFailure', violations: violations.map(([quotaId, quotaValue]) => ({quotaId, quotaValue}))},
        {'@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay: '4s'},
      ],
    },
  },
];

const motionOf = (words) => (/death|dying|lying/.test(words) ? 'death' : 'walk');
const countIn = (prompt) => (prompt.includes('six separate') ? 6 : Number(prompt.match(/exactly (\d+)/)?.[1] ?? 1));

export function painting(prompt, zoom, size) {
  const count = countIn(prompt);
  return sheet(count === 1 ? [creature(prompt, {size})] : clip(prompt, motionOf(prompt), count, size), zoom);
}

export class Mock {
  /** Every request, as {method, route, headers, body}. */
  calls = [];
  /** The requests that were billed. */
  bought = [];
  jobs = new Map();
  characters = new Map();
  slots = 8;
  mostRunning = 0;
  oldZipLayout = false;

  /** May give a reply, [status, body, headers], in place of the service's. `hang` and `drop` give none. */
  before = () => {};
  /** Likewise, but once the service has done its work. */
  after = () => {};
  /** May change a new job: its `polls` until it ends, and then its `status`, `result` and `usage`. */
  fate = () => {};

  /** Draws what OpenAI or Gemini was asked for. */
  paint = (prompt) => painting(prompt, 4, 64);

  /** With a key and a certificate in `tls`, it speaks HTTPS. */
  async start(tls) {
    const serve = (request, response) => this.#serve(request, response);
    this.server = tls ? https.createServer(tls, serve) : http.createServer(serve);
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `${tls ? 'https' : 'http'}://127.0.0.1:${this.server.address().port}/v2`;
    return this;
  }

  stop() {
    this.server.closeAllConnections();
    this.server.close();
  }

  get posts() {
    return this.calls.filter((call) => call.method === 'POST');
  }

  async #serve(request, response) {
    const chunks = [];
    request.on('data', (chunk) => chunks.push(chunk));
    await new Promise((resolve) => request.on('end', resolve));
    const {method, headers} = request;
    const call = {method, headers, route: request.url.replace(/^\/v2/, '')};
    const content = new Response(Buffer.concat(chunks), {headers: {'content-type': headers['content-type']}});
    if (method === 'POST') call.body = await (call.route.endsWith('/edits') ? content.formData() : content.json());
    this.calls.push(call);
    let reply = await this.before(call);
    if (!reply) {
      const own = this.#answer(call);
      reply = (await this.after(call, own)) ?? own;
    }
    if (reply === 'drop') request.socket.destroy();
    if (typeof reply === 'string') return;
    const [status, body, extra] = reply;
    response.writeHead(status, extra).end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
  }

  #answer(call) {
    const [, kind, id] = call.route.split('/');
    if (call.route.endsWith('/zip')) return this.#zip(this.characters.get(id));
    const key = kind === 'images' ? keys.OPENAI_API_KEY : keys.PIXELLAB_API_KEY;
    const isSignedIn =
      kind === 'models'
        ? call.headers['x-goog-api-key'] === keys.GEMINI_API_KEY
        : call.headers.authorization === `Bearer ${key}`;
    if (!isSignedIn) return [401, {detail: `Invalid API token: ${call.headers.authorization}`}];
    if (kind === 'background-jobs') return this.#poll(this.jobs.get(id));
    if (kind === 'images' || kind === 'models') return this.#paint(call);
    if (!pixellabFields[call.route]) return [404, {detail: 'Not Found'}];
    if (faultsIn(call)) return [422, {detail: faultsIn(call)}];
    const running = [...this.jobs.values()].filter((job) => job.polls >= 0).length;
    if (running >= this.slots) return [429, {detail: 'need 1 job slots but only 0 available'}];
    this.mostRunning = Math.max(this.mostRunning, running + 1);
    return this.#submit(call);
  }

  #paint(call) {
    const field = (name) => call.body[name] ?? call.body.get?.(name);
    const isOpenai = call.route.startsWith('/images');
    const model = isOpenai ? field('model') : call.route.match(/models\/(.*):/)[1];
    if (!paintingModels.includes(model)) {
      const unknown = {message: `The model '${model}' does not exist.`, type: 'image_generation_user_error', param: 'model', code: 'invalid_value'};
      return isOpenai ? [400, {error: unknown}] : [404, {error: {status: 'NOT_FOUND', message: `models/${model} is not found`}}];
    }
    this.bought.push(call);
    const data = asPng(this.paint(field('prompt') ?? call.body.contents[0].parts[0].text)).base64;
    const usage = {
      input_tokens: 300,
      input_tokens_details: {text_tokens: 100, image_tokens: 200},
      output_tokens: openaiTokens[field('quality') ?? 'auto'],
    };
    if (isOpenai) return [200, {created: 1, data: [{b64_json: data}], usage}];
    const usageMetadata = {
      promptTokenCount: 100,
      thoughtsTokenCount: 180,
      candidatesTokenCount: 1140,
      candidatesTokensDetails: [{modality: 'IMAGE', tokenCount: 1120}],
    };
    const draft = {thought: true, inlineData: {mimeType: 'image/png', data: asPng(creature('draft')).base64}};
    const parts = [{text: 'Here it is.'}, draft, {inlineData: {mimeType: 'image/png', data}}];
    return [200, {candidates: [{content: {role: 'model', parts}, finishReason: 'STOP'}], usageMetadata}];
  }

  #submit(call) {
    const {route, body} = call;
    const job = {id: randomUUID(), route, body, polls: 1, status: 'completed', usage: {type: 'usd', usd: 0.01}};
    const reply = {background_job_id: job.id, status: 'processing'};
    const size = body.image_size?.height;
    if (route.startsWith('/create-character')) {
      const facings = compass.slice(0, route.includes('4') ? 4 : 8);
      const rotations = facings.map((facing) => [facing, creature(body.description, {size})]);
      reply.character_id = randomUUID();
      job.character = {name: body.description, size, rotations, jobs: [job]};
      this.characters.set(reply.character_id, job.character);
      const images = Object.fromEntries(rotations.map(([facing, image]) => [facing, asRaw(image)]));
      job.result = {character_id: reply.character_id, images};
    } else if (route === '/characters/animations') {
      const character = this.characters.get(body.character_id);
      if (!character) return [404, {detail: `Character ${body.character_id} not found`}];
      const action = body.template_animation_id ?? body.action_description;
      const count = body.frame_count ?? Number(action.match(/\d+/)?.[0] ?? 7);
      job.frames = clip(character.name, motionOf(action), count, character.size);
      job.result = {animation_id: randomUUID(), frame_count: count, images: job.frames.map(asRaw)};
      character.jobs.push(job);
      Object.assign(reply, {background_job_id: undefined, background_job_ids: [job.id], directions: body.directions});
    } else if (route === '/animate-with-text-v3') {
      job.result = {images: [body.first_frame, ...clip(body.action, motionOf(body.action), body.frame_count).map(asPng)]};
    } else if (route === '/generate-image-v2') {
      job.result = {images: ['a', 'b', 'c', 'd'].map((name) => asPng(creature(name, {size})))};
    } else {
      job.result = {image: this.stockImage ?? asPng(painting(body.description, 1, size))};
    }
    this.fate(job);
    this.jobs.set(job.id, job);
    this.bought.push(call);
    return [route.includes('image') ? 202 : 200, reply];
  }

  #poll(job) {
    if (!job) return [404, {detail: 'Job not found'}];
    // A running job may show a preview, and call itself done before it is.
    const preview = {type: 'message_done', image: asRaw(creature('preview', {size: 4}))};
    if (job.polls-- > 0)
      return [200, {id: job.id, status: job.polls % 2 ? 'queued' : 'processing', last_response: preview}];
    if (job.status === 'vanished') return [404, {detail: 'Job not found'}];
    return [200, {id: job.id, status: job.status, last_response: job.result, usage: job.usage}];
  }

  #zip(character) {
    if (!character) return [404, {detail: 'Character not found'}];
    if (character.jobs.some((job) => job.polls >= 0)) return [423, {detail: 'Still generating'}];
    const files = {};
    const add = (path, image) => {
      const whole = this.oldZipLayout ? path : `Idle/${path}`;
      files[whole] = encodePng(image);
      return whole;
    };
    const frames = {rotations: {}, animations: {}};
    for (const [facing, image] of character.rotations) frames.rotations[facing] = add(`rotations/${facing}.png`, image);
    for (const job of character.jobs.filter((each) => each.frames)) {
      const [facing] = job.body.directions;
      const name = job.folder ?? `${job.body.animation_name}-${job.id.slice(0, 8)}`;
      const paths = job.frames.map((image, at) => add(`animations/${name}/${facing}/frame_00${at}.png`, image));
      frames.animations[name] = {[facing]: paths};
    }
    const state = {character: {name: 'Idle'}, frames};
    const metadata = this.oldZipLayout ? state : {export_version: '3.1', states: [{folder: 'Idle', ...state}]};
    return [200, zip({...files, 'metadata.json': Buffer.from(JSON.stringify(metadata))})];
  }
}
