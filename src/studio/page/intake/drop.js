// The ways that images come to the page: dropped, pasted or chosen.
import {pickFiles} from '../controls.js';
import {h} from '../dom.js';
import {icon} from '../icons.js';

/** @type {import('../sprites/session.js').Session | undefined} */
let openSession;
/** @type {import('./dialog.js').SheetDialog | undefined} */
let dialog;

/** The sprite that new sheets may join. @param {typeof openSession} session */
export const setOpenSession = (session) => void (openSession = session);

/** Those that come while the dialog shows join it. @param {File[]} files */
async function offer(files, toOpenSprite = false) {
  if (files.length === 0) return;
  const {SheetDialog} = await import('./dialog.js');
  dialog ??= new SheetDialog(openSession?.details, toOpenSprite, () => (dialog = undefined));
  void dialog.add(files);
}

export const addSheets = ({toOpenSprite = false} = {}) =>
  pickFiles((files) => offer(files, toOpenSprite), {multiple: true});

export const addSheetButton = () =>
  h(
    'button',
    {className: 'primary', title: 'Or drop images anywhere', onclick: () => addSheets()},
    icon('plus'),
    'Add sheets',
  );

export function watchForDrops() {
  const veil = document.body.appendChild(
    h('div', {className: 'veil', hidden: true}, h('p', {}, 'Drop your sheets to clean them')),
  );
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    veil.hidden = false;
  });
  addEventListener('dragleave', (event) => (veil.hidden ||= event.relatedTarget === null));
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    veil.hidden = true;
    void offer([...event.dataTransfer.files]);
  });
  addEventListener('paste', (event) => offer([...(event.clipboardData?.files ?? [])]));
}
