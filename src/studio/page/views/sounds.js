import {emptyState, toast} from '../controls.js';
import {h, refill} from '../dom.js';
import {drawing, icon} from '../icons.js';
import {bakedAddress} from '../pictures.js';
import {inBatches, listing} from './listing.js';

/** @import {Sound} from '../../replies.js' */

/** @param {AbortSignal} signal */
export function soundsView(signal) {
  /** @type {{audio: HTMLAudioElement, button: HTMLElement} | undefined} */
  let playing;
  function stop() {
    playing?.audio.pause();
    if (playing) playing.button.ariaPressed = 'false';
    playing = undefined;
  }
  signal.addEventListener('abort', stop);

  /** @param {Sound} sound @param {HTMLElement} button */
  function toggle({key, loop}, button) {
    const again = playing?.button === button;
    stop();
    if (again) return;
    const audio = h('audio', {src: bakedAddress('sound', {key}), loop, onended: stop});
    playing = {audio, button};
    button.ariaPressed = 'true';
    audio.play().catch(() => {
      if (playing?.audio !== audio) return;
      stop();
      toast('The browser could not play that sound.');
    });
  }

  /** @param {Sound} sound */
  function card(sound) {
    const {key, seconds, loop, peaks} = sound;
    const bars = peaks.map((peak, at) => `M${4 * at + 2} ${22 - peak / 5}v${peak / 2.5}`).join('');
    const button = h(
      'button',
      {className: 'sound card', id: `sound-${encodeURIComponent(key)}`, ariaPressed: 'false'},
      h('span', 'disc', icon('play'), icon('pause')),
      h('span', 'about', h('strong', {}, key), h('span', 'quiet', `${seconds.toFixed(2)} s${loop ? ', loops' : ''}`)),
      drawing(bars, `0 0 ${4 * peaks.length} 44`, 'wave'),
    );
    button.onclick = () => toggle(sound, button);
    return button;
  }

  return listing('sounds', (element, /** @type {Sound[]} */ sounds) =>
    refill(element, sounds, () => {
      stop();
      if (sounds.length > 0) return inBatches('cards', sounds, card);
      return emptyState(
        'No sounds yet',
        'Add one to the manifest:',
        h('code', {}, '"sounds": [{"key": "shot", "preset": "shot"}]'),
      );
    }),
  );
}
