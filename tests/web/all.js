// All the tests share one browser, which is the costly part.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { gameTests } from './games.js';
import { newContext, startBrowser, startServer, Visitor } from './harness.js';
import { libraryTests } from './library.js';
import { tableTests } from './table.js';

const browser = await startBrowser();
const desktop = await newContext(browser);
/** Kept from test to test, as a new one costs a process. */
let tab = await desktop.newPage();
after(() => browser.close());

/**
 * A test with a server of its own, so that its dice don't depend on the other tests.
 * `flags` makes the server's flags, and `device` is a screen other than a desktop's.
 */
function visit(name, body, { flags = () => [], device } = {}) {
  test(name, async (context) => {
    if (tab.isClosed()) tab = await desktop.newPage();
    const page = device ? await (await newContext(browser, device)).newPage() : tab;
    const server = await startServer('--analyst', 'greedy', ...flags());
    context.after(server.stop);
    const visitor = new Visitor(page, server.address);
    // An error ends the test at once, rather than when a wait runs out.
    visitor.onError = () => page.close();
    try {
      await body(visitor);
      assert.equal(await page.isVisible('#notice'), false);
    } finally {
      assert.deepEqual(visitor.errors, []);
      for (const event of ['console', 'pageerror', 'request']) page.removeAllListeners(event);
      await page.goto('about:blank');
    }
  });
}

gameTests(visit);
tableTests(visit);
libraryTests(visit);
