// Files that come in by dropping, pasting or choosing.
import { byId, isTyping } from '../common/dom.js';

/** @typedef {(file: File) => void} Taker */

/**
 * @param {string} id of the button; its hidden file input is ID-file
 * @param {Taker} take
 */
export function listenToChooser(id, take) {
  const input = byId(`${id}-file`, HTMLInputElement);
  byId(id).addEventListener('click', () => input.click());
  input.addEventListener('change', () => {
    if (input.files?.length) take(input.files[0]);
    input.value = '';
  });
}

/**
 * @param {Taker} solve
 * @param {Taker} useAsMask
 */
export function listenForFiles(solve, useAsMask) {
  listenToChooser('open-maze', solve);
  listenToChooser('open-mask', useAsMask);

  // A picture may be a maze or a mask, so the visitor says which by where they let go.
  const zones = byId('drop-zones');
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    zones.hidden = false;
    for (const zone of zones.children) zone.classList.toggle('over', zone === event.target);
  });
  zones.addEventListener('dragleave', ({ relatedTarget }) => (zones.hidden = !relatedTarget));
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    zones.hidden = true;
    if (!file) return;
    event.preventDefault();
    (event.target === byId('drop-mask') ? useAsMask : solve)(file);
  });

  addEventListener('paste', ({ clipboardData }) => {
    if (!clipboardData || document.querySelector('dialog[open]')) return;
    const text = clipboardData.getData('text/plain');
    if (text && isTyping()) return;
    if (clipboardData.files.length) solve(clipboardData.files[0]);
    else if (text.trim()) solve(new File([text], 'pasted.txt'));
  });
}
