// A server and a browser for the tests, and a visitor that uses the page as a person would.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';

/** Only a hang should reach this, however slow the machine. */
const patience = 180_000;

export async function startServer(...flags) {
  const words = ['serve', '--port', '0', '--json', '--seed', '1', ...flags];
  const child = spawn(process.env.TABLIER_PROGRAM, words, { stdio: ['ignore', 'pipe', 'inherit'] });
  const stop = () => child.kill();
  process.on('exit', stop);
  child.on('exit', () => process.off('exit', stop));
  const ended = once(child, 'exit').then(() => assert.fail('the server did not start'));
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), ended]);
  return { address: JSON.parse(line).address, stop };
}

export function startBrowser() {
  const args = ['--disable-gpu', '--disable-quic'];
  return chromium.launch({ executablePath: process.env.TABLIER_CHROMIUM, args, timeout: patience });
}

/** A set of tabs that run games at the highest speed. */
export async function newContext(browser, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  context.setDefaultTimeout(patience);
  await context.addInitScript(() => location.protocol === 'http:' && (localStorage.speed ??= '5'));
  return context;
}

export class Visitor {
  /** What the console has reported, and any request that left the server. */
  errors = [];
  onError = () => {};
  #picks = 0;

  constructor(page, address) {
    this.page = page;
    this.address = address;
    page.on('console', (message) => message.type() === 'error' && this.#report(message.text()));
    page.on('pageerror', (error) => this.#report(error.stack));
    page.on(
      'request',
      (request) => request.url().startsWith(address) || this.#report(request.url()),
    );
  }

  #report(error) {
    this.errors.push(error);
    this.onError();
  }

  go(hash) {
    return this.page.goto(`${this.address}#/${hash}`);
  }

  press(name) {
    return this.page.locator(`button:text-is("${name}")`).click();
  }

  /** Starts a game from its form. Seats that `seats` leaves out play at random. */
  async start(game, { seats = ['person'], from = '', seconds = 0.02 } = {}) {
    await this.go(`new/?${new URLSearchParams({ game, opponent: 'random' })}`);
    await this.page.locator('summary').click();
    for (const [seat, id] of seats.entries())
      await this.page.selectOption(`[name=seat-${seat}]`, id);
    await this.page.fill('[name=seconds]', String(seconds));
    if (from) await this.page.fill('[name=from]', from);
    await this.press('Play');
    await this.page.waitForSelector('.table[data-ply]');
  }

  /** The table as the server has it. */
  async table() {
    const [, id] = /table\/(\w+)/.exec(this.page.url());
    return (await fetch(`${this.address}api/tables/${id}`)).json();
  }

  /** Waits until the game is over or the page wants a gesture, and says which. */
  async wanted() {
    const found = await this.page.waitForFunction(() => {
      const has = (selector) => document.querySelector(selector);
      if (has('.table[data-over=true]')) return 'over';
      if (has('.aiming[data-ready]')) return 'shot';
      if (has('.choices button:focus')) return 'button';
      if (has('.spot.target')) return 'target';
      return has('.spot.source') ? 'source' : has('.choices button') && 'button';
    });
    return found.jsonValue();
  }

  /** The middle of one of the elements that match, a different one from call to call. */
  middle(selector) {
    const find = ([query, pick]) => {
      const all = document.querySelectorAll(query);
      const { x, y, width, height } = all[pick % all.length].getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    return this.page.evaluate(find, [selector, (this.#picks += 7)]);
  }

  async click(selector) {
    await this.page.mouse.click(...(await this.middle(selector)));
  }

  /** `end` is asked once the button is down, when the targets are lit. */
  async drag(selector, end) {
    const { mouse } = this.page;
    const start = await this.middle(selector);
    await mouse.move(...start);
    await mouse.down();
    await mouse.move(...(await end(start)), { steps: 2 });
    await mouse.up();
  }

  /** Enters one part of a move, by two clicks or by a drag. Returns what was wanted. */
  async gesture(byDrag) {
    const wanted = await this.wanted();
    if (wanted === 'shot') await this.drag('.handle', ([x, y]) => [x + 4, y - 240]);
    if (wanted === 'button') await this.click('.choices button');
    if (wanted === 'source' && byDrag)
      await this.drag('.spot.source', () => this.middle('.spot.target'));
    if (wanted === 'source' && !byDrag) await this.click('.spot.source');
    if (wanted === 'target' || (wanted === 'source' && !byDrag)) await this.click('.spot.target');
    return wanted;
  }

  /** The spot that a screen reader would call by this name. */
  spot(name) {
    return `.spot[aria-label$=" ${name}"]`;
  }

  /** Clicks spots by name, each once it is lit. */
  async clickSpots(...names) {
    for (const name of names) {
      await this.page.waitForSelector(this.spot(name));
      await this.click(this.spot(name));
    }
  }

  atPly(ply) {
    return this.page.waitForSelector(`.table[data-ply="${ply}"]`);
  }
}
