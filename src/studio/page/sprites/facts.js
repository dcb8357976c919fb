import {counted} from '../dom.js';

/**
 * What a sprite baked to, in the same words before it is added and after.
 * @param {import('../../replies.js').Details} details
 */
export const sizeFacts = ({sprite, frame}) =>
  `${counted(sprite.frames, 'frame')} of ${frame.w} × ${frame.h}` +
  (sprite.headings > 1 ? `, ${counted(sprite.headings, 'heading')}` : '');
