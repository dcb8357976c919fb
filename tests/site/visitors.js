// A visitor's hands, the same in each browser. Each of these waits for its selector to match.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';

import {launchFirefox} from '../studio/marionette.js';
import {eventually} from '../studio/studio.js';
import {launchBrowser, withPage} from '../support/browser.js';
import {tempDir} from '../support/tools.js';

export async function inChromium(t, url, visit) {
  const browser = await launchBrowser({webGl: false});
  t.after(() => browser.close());
  await withPage(browser, url, async (page) => {
    await page.setViewportSize({width: 1366, height: 768});
    await visit({
      click: (selector) => page.click(selector),
      clickAt: (x, y) => page.mouse.click(x, y),
      choose: (selector, value) => page.selectOption(selector, value),
      pickFile: (file) => page.setInputFiles('[type=file]', file),
      evaluate: (code, argument) => page.evaluate(code, argument),
      reload: () => page.reload(),
      async download(selector, name) {
        const [download] = await Promise.all([page.waitForEvent('download'), page.click(selector)]);
        assert.equal(download.suggestedFilename(), name);
        return fs.readFileSync(await download.path());
      },
    });
  });
}

export async function inFirefox(t, url, visit) {
  const downloads = tempDir();
  const send = await launchFirefox(t, {
    'browser.download.folderList': 2,
    'browser.download.dir': downloads,
    'browser.download.alwaysOpenPanel': false,
  });
  const find = async (value) => Object.values(await send('FindElement', {using: 'css selector', value}))[0];
  const click = (selector) => eventually(async () => send('ElementClick', {id: await find(`${selector}:enabled`)}));
  await send('SetWindowRect', {width: 1366, height: 850});
  await send('Navigate', {url});
  await visit({
    click,
    clickAt(x, y) {
      const actions = [
        {type: 'pointerMove', x: Math.round(x), y: Math.round(y)},
        {type: 'pointerDown', button: 0},
        {type: 'pointerUp', button: 0},
      ];
      return send('PerformActions', {actions: [{type: 'pointer', id: 'mouse', actions}]});
    },
    choose: (selector, value) => click(`${selector} [value="${value}"]`),
    pickFile: async (text) => send('ElementSendKeys', {id: await find('[type=file]'), text}),
    evaluate: (code, argument = null) =>
      send('ExecuteScript', {script: `return (${code})(...arguments)`, args: [argument], sandbox: null}),
    reload: () => send('Refresh'),
    async download(selector, name) {
      await click(selector);
      return eventually(() => {
        const bytes = fs.readFileSync(path.join(downloads, name));
        assert.ok(bytes.length > 0 && !fs.readdirSync(downloads).some((each) => each.endsWith('.part')));
        return bytes;
      });
    },
  });
}
