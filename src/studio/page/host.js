// What the page stands on. As it is here, that is the command's server. The static site changes it before main.js runs.

// Kept for this address's other tabs, and taken out of the address bar, where it would be copied with a link.
const given = new URLSearchParams(location.search).get('token');
if (given) {
  localStorage.setItem('token', given);
  history.replaceState(null, '', location.pathname + location.hash);
}

/**
 * @typedef {object} Host
 * @property {(url: string, body?: Blob | string) => Promise<Response>} send With a body, it is a write.
 * @property {(url: string) => Promise<string>} imageSource For an `img` or a link. It is good until the next call.
 * @property {string} [title] In place of the project's name.
 * @property {string[]} [views] The only ones to offer.
 * @property {HTMLElement[]} tools For the bar.
 * @property {() => import('./app.js').View} [welcome] Shows while the project has no sprite.
 */

/** @type {Host} */
export const host = {
  send(url, body) {
    if (body === undefined) return fetch(url);
    const headers = {'studio-token': localStorage.getItem('token') ?? '', 'content-type': 'application/octet-stream'};
    return fetch(url, {method: 'POST', headers, body});
  },
  imageSource: async (url) => url,
  tools: [],
};
