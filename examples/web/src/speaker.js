import {toAudioBuffer} from 'spritekiln';

/**
 * Plays baked sounds. It starts switched off, as a browser allows no sound before a click.
 * @param {import('spritekiln').Baked['sounds']} sounds
 */
export function makeSpeaker(sounds) {
  const buffers = Object.values(sounds).map((sound) => ({key: sound.key, buffer: toAudioBuffer(sound)}));
  /** @type {AudioContext | undefined} */
  let context;
  return {
    /** Gives whether it is now on. */
    toggle() {
      context?.close();
      context = context ? undefined : new AudioContext();
      return context !== undefined;
    },

    /** Plays any one of the sound's variations. `pan` goes from -1, the left, to 1. */
    play(/** @type {string} */ name, /** @type {number} */ pan) {
      if (!context) return;
      const variations = buffers.filter(({key}) => key.replace(/-\d+$/, '') === name);
      const source = new AudioBufferSourceNode(context, variations[Math.floor(Math.random() * variations.length)]);
      source
        .connect(new GainNode(context, {gain: 0.2}))
        .connect(new StereoPannerNode(context, {pan}))
        .connect(context.destination);
      source.start();
    },
  };
}
