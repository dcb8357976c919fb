import {diagnosticNote} from '../page/controls.js';
import {fill, h} from '../page/dom.js';

const banner = h('section', {className: 'fault banner', role: 'alert'});

/**
 * A fault of the site's own, which shows for as long as it lasts.
 * @param {import('../replies.js').Diagnostic | null} fault
 */
export function showBanner(fault) {
  if (!fault) return banner.remove();
  fill(banner, diagnosticNote(fault, 'error'));
  document.querySelector('main')?.before(banner);
}
