// All the tests share one browser, which is the costly part.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { gameTests } from './games.js';
import { newContext, startBrowser, startServer, Visitor } from './harness.js';
import { libraryTests } from './library.js';
import { tableTests } from './table.js';

const browser = await startBrowser();
const desktop = await newContext(browser);
after(() => browser.close());

/**
 * A test with a tab and a server of its own, so that its dice don't depend on the other tests.
 * `flags` makes the server's flags, and `device` is a screen other than a desktop's.
 */
function visit(name, body, { flags = () => [], device } = {}) {
  test(name, async () => {
    const server = await startServer('--analyst', 'greedy', ...flags());
    const context = device ? await newContext(browser, device) : desktop;
    const visitor = new Visitor(await context.newPage(), server.address);
    try {
      await body(visitor);
      assert.equal(await visitor.page.isVisible('#notice'), false);
    } finally {
      await (device ? context : visitor.page).close();
      server.stop();
      assert.deepEqual(visitor.errors, []);
    }
  });
}

gameTests(visit);
tableTests(visit);
libraryTests(visit);
