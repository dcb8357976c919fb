import {get, refuse, Refusal, refusal} from '../api.js';
import {app, remember} from '../app.js';
import {commit, inTurn, watchManifest} from '../edits.js';
import {animationFields, isStale, sheetFields, stamp, tidy} from '../entry/places.js';
import {prefersStill} from '../player.js';
import {animationOf} from './pose.js';

/** @import {Details, Fields, Proposal, Use} from '../../replies.js' */
/** @import {Pose} from './pose.js' */

/** One animation of a sprite, with a copy of its entry that can be read or changed. */
export class Scene {
  /** @param {Details} details @param {Use[]} uses @param {Pose} pose */
  constructor(details, uses, pose) {
    this.details = details;
    this.animations = details.sprite.animations;
    this.animation = animationOf(details.sprite, pose);
    /** @type {Fields} */
    this.entry = structuredClone(details.entry) ?? {key: details.sprite.key};
    /** One for each facing that has a sheet of its own. */
    this.uses = uses.filter(({anim}) => anim === '' || anim === this.animation.name);
    /** @type {Use | undefined} */
    this.use = this.uses.find(({facing}) => facing === pose.facing) ?? this.uses[0];
    /** Whether its frames come from a sheet, and so can be mended. */
    this.mendable = details.sprite.source === 'sheet' && this.use !== undefined;
  }

  get anim() {
    return animationFields(this.entry, this.animations, this.animation.name);
  }

  /** @returns {Fields} */
  get sheet() {
    return this.use ? sheetFields(this.entry, this.use) : {};
  }

  get stale() {
    return this.uses.some((use) => isStale(this.entry, use));
  }
}

/**
 * What an edit changes beside the scene's entry.
 * @typedef {Partial<Proposal> & {key?: string, saved?: () => void}} Outcome `key` is the sprite to show next.
 */
/** @typedef {(scene: Scene) => Outcome | void | Promise<Outcome | void>} Change */

/** The open sprite: what the last good bake made of it, how it is shown, and the way to change it. */
export class Session {
  /** @type {Pose} */
  pose = {
    mode: 'play',
    tab: '',
    animation: '',
    step: prefersStill ? 0 : null,
    chosen: [0],
    heading: 0,
    oneFacing: false,
    aim: 0,
    tool: 'look',
    mark: '',
    oneFrame: false,
    heat: false,
    onion: false,
    zoom: null,
    facing: null,
    brush: 'erase',
    picking: 'teamPaint',
    doubt: null,
  };
  /** @type {Details | undefined} */
  details;
  /** @type {Use[]} */
  uses = [];
  /** @type {Refusal | undefined} Why there are no details. */
  missing;
  /** @type {Refusal | undefined} Why its sheets cannot be shown. */
  unread;
  /** Counts the edits that saved nothing, after which a control must show the saved value again. */
  refusals = 0;
  /** Edits that were waiting still go through, but the address is another's. */
  closed = false;

  #edition = '';
  #loaded = Promise.resolve();
  #render;

  /** @param {string} key @param {() => void} render */
  constructor(key, render) {
    this.key = key;
    this.#render = render;
  }

  /** Catches up with the project's last bake. */
  load() {
    const {edition, open} = app.project;
    if (edition === this.#edition) return this.#loaded;
    this.#edition = edition;
    const [details, uses] = /** @type {Promise<any>[]} */ (
      open?.details.sprite.key === this.key
        ? [Promise.resolve(open.details), Promise.resolve(open.uses)]
        : ['sprite', 'sheets'].map((route) => get(route, {key: this.key}).catch(refusal))
    );
    const show = (/** @type {Details | Refusal} */ found, /** @type {Use[] | Refusal} */ read) => {
      if (edition !== this.#edition) return;
      [this.details, this.missing] = found instanceof Refusal ? [undefined, found] : [found, undefined];
      [this.uses, this.unread] = read instanceof Refusal ? [[], read] : [read, undefined];
      this.#render();
    };
    // The first reading of its sheets can take a second, for which the sprite need not wait.
    const early = this.details ? undefined : details.then((found) => show(found, []));
    return (this.#loaded = Promise.all([details, uses, early]).then(([found, read]) => show(found, read)));
  }

  /** @param {Partial<Pose>} change */
  strike(change) {
    const {animation, mode, step} = change;
    if (animation !== undefined && animation !== this.pose.animation) {
      Object.assign(this.pose, {chosen: [0], step: this.pose.step && 0});
    }
    if (typeof step === 'number') this.pose.chosen = [step];
    Object.assign(this.pose, change);
    if (this.closed) return;
    if (animation !== undefined) remember({animation});
    if (mode !== undefined) remember({mode: mode !== 'play' && mode});
    this.#render();
  }

  /**
   * Call it as a gesture starts, and what it gives as the gesture ends. Edits take turns, and each `change` is given
   * the entry as those before it left it.
   * @param {Partial<Pose>} [where] If it is not for the animation and the sheet that show.
   */
  begin(where) {
    const checkManifest = watchManifest();
    const pose = {...this.pose, ...where};
    /** @param {string} label Follows the word Undo. @param {Change} change */
    return async (label, change) => {
      const refused = await inTurn(async () => {
        await this.load();
        checkManifest();
        if (!this.details) throw this.missing;
        const scene = new Scene(this.details, this.uses, pose);
        const before = JSON.stringify(scene.entry);
        const {key = this.key, saved, ...more} = (await change(scene)) ?? {};
        const entry = tidy(scene.entry);
        const sprites = JSON.stringify(entry) === before ? [] : [{key: this.key, entry}];
        const keys = {from: this.key, to: key, animation: scene.animation.name};
        await commit(label, this.details.revision, {sprites, ...more}, keys);
        if (key !== this.key) return;
        await this.load();
        saved?.();
      });
      if (refused) ++this.refusals;
      this.#render();
      return refused;
    };
  }

  /** @param {string} label @param {Change} change */
  edit(label, change) {
    return this.begin()(label, change);
  }

  /**
   * As `begin`, for a change that holds only for the pictures as they are now.
   * @param {Partial<Pose>} [where]
   */
  beginMend(where) {
    const save = this.begin(where);
    /** @param {string} label @param {(scene: Scene, use: Use) => ReturnType<Change>} change */
    return (label, change) =>
      save(label, async (scene) => {
        if (!scene.use) throw this.unread ?? refuse('this sprite has no sheet to mend', 'edit its program');
        if (scene.stale) {
          this.strike({tab: 'doubts'});
          throw refuse('this sheet has mends that were made for another picture', 'apply or discard those first');
        }
        const outcome = await change(scene, scene.use);
        for (const use of scene.uses) stamp(scene.entry, use);
        return outcome;
      });
  }
}
