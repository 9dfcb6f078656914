// The page of one game: the stage, and beside it the players, the moves, the rules and the review.

import { closeTable, get, openTable } from '../api.js';
import { attempt, button, fill, html } from '../dom.js';
import { rulesArticle } from '../rules.js';
import { Files } from './files.js';
import { Hints } from './hints.js';
import { MoveList, Transport } from './moves.js';
import { playerRows } from './players.js';
import { ReviewPanel } from './review.js';
import { Session } from './session.js';
import { Stage } from './stage.js';

/** @import { Setup, View } from '../types.js' */

/**
 * Panels of which one shows at a time.
 * @param {Record<string, HTMLElement>} panels by name
 */
function tabs(panels) {
  const keys = Object.keys(panels).map((name) => button(name, () => select(name)));
  /** @param {string} chosen */
  function select(chosen) {
    for (const key of keys) key.setAttribute('aria-pressed', String(key.textContent === chosen));
    for (const [name, panel] of Object.entries(panels)) panel.hidden = name !== chosen;
  }
  select(Object.keys(panels)[0]);
  const element = html(
    'section',
    { class: 'panel tabs' },
    html('nav', {}, ...keys),
    ...Object.values(panels),
  );
  return { element, select };
}

class TablePage {
  players = html('ul', { class: 'players' });
  hint = button('Hint', () => this.hints.ask(), { title: 'The best moves (H)' });
  undo = button('Undo', () => this.session.change('undo'), {
    title: 'Take back your last move (U)',
  });
  flip = button('Turn', () => this.#turnBoard(), { title: 'Look from the next seat' });
  resign = button('Resign', () => confirm('Resign this game?') && this.session.change('resign'));
  again = button('Play again', () => this.#playAgain(), { class: 'primary' });

  /**
   * @param {View} view
   * @param {Setup} setup
   * @param {AbortSignal} signal
   */
  constructor(view, setup, signal) {
    /** @type {Session} */
    this.session = new Session(view, signal, (now, before) => this.#show(now, before));
    this.stage = new Stage(this.session);
    /** @type {Hints} */
    this.hints = new Hints(this.session, this.stage);
    this.moves = new MoveList(this.session);
    this.transport = new Transport(this.session);
    this.review = new ReviewPanel(this.session);
    this.files = new Files(this.session);
    this.tabs = tabs({
      Moves: this.moves.element,
      Rules: rulesArticle(setup.rulesHtml),
      Review: this.review.element,
      Save: this.files.element,
    });
    const fresh = html(
      'a',
      { href: `#/new/${view.name}?${new URLSearchParams({ game: view.spec })}` },
      'New game',
    );
    const summary = html(
      'section',
      { class: 'panel' },
      html('div', { class: 'heading' }, html('h1', {}, setup.heading), fresh),
      this.players,
      html(
        'div',
        { class: 'row actions' },
        this.again,
        this.hint,
        this.undo,
        this.flip,
        this.resign,
      ),
      this.hints.element,
      this.transport.element,
    );
    this.element = html(
      'div',
      { class: 'table' },
      this.stage.element,
      html('aside', {}, summary, this.tabs.element),
    );
    addEventListener('keydown', (event) => this.#shortcut(event), { signal });
  }

  /**
   * @param {View} view
   * @param {View} before
   */
  async #show(view, before) {
    this.hints.clear();
    await this.stage.show(view, before);
    if (view !== this.session.view) return;
    const people = view.sitters.some(({ person }) => person);
    fill(this.players, ...playerRows(view));
    this.hint.hidden = this.resign.hidden = !people || view.result !== null;
    this.hint.disabled = !view.mayMove || !this.stage.curtain.hidden;
    this.undo.hidden = !people;
    this.undo.disabled = !view.mayUndo;
    this.flip.hidden = view.secret || view.kind === 'pucks';
    this.again.hidden = view.result === null || view.sitters[0].id === '';
    for (const part of [this.moves, this.transport, this.review, this.files]) part.show(view);
    Object.assign(this.element.dataset, {
      ply: view.ply,
      parts: this.session.entered.length,
      over: view.result !== null,
    });
    if (view.result && !before.result && view.log.length > 0) {
      this.tabs.select('Review');
      attempt(() => this.review.ask());
    }
  }

  #turnBoard() {
    const { viewer, sides } = this.session.view;
    return this.session.sitAt((viewer + 1) % sides.length);
  }

  async #playAgain() {
    const { id, spec, sitters, seconds } = this.session.view;
    await closeTable(id);
    await openTable({ game: spec, seats: sitters.map((sitter) => sitter.id), seconds });
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    const typing =
      event.target instanceof Element && event.target.matches('input, textarea, select');
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    const keys = new Map([
      ['h', this.hint],
      ['u', this.undo],
      ['Escape', this.stage.back],
      ['ArrowLeft', this.transport.previous],
      ['ArrowRight', this.transport.next],
    ]);
    const control = keys.get(event.key);
    if (control && !control.hidden) control.click();
  }
}

/** @type {import('../types.js').Page} */
export async function tablePage(main, { argument, query }, signal) {
  /** @type {View} */
  const view = await get(
    `tables/${encodeURIComponent(argument)}`,
    { ply: query.get('ply') ?? undefined },
    signal,
  );
  /** @type {Setup} */
  const setup = await get('setup', { game: view.spec }, signal);
  const page = new TablePage(view, setup, signal);
  document.title = `${setup.heading} · Tablier`;
  fill(main, page.element);
  await page.session.start();
}
