// The analyst's best moves. Pointing at one shows it on the board, and pressing it plays it.

import { button, fill, html, percent } from '../dom.js';

/** @import { Hint } from '../types.js' */
/** @import { Session } from './session.js' */
/** @import { Stage } from './stage.js' */

export class Hints {
  element = html('div', { class: 'hints', 'aria-live': 'polite' });
  #asked = new AbortController();

  /**
   * @param {Session} session
   * @param {Stage} stage
   */
  constructor(session, stage) {
    this.session = session;
    this.stage = stage;
    session.signal.addEventListener('abort', () => this.clear());
  }

  clear() {
    this.#asked.abort();
    fill(this.element);
  }

  async ask() {
    if (this.session.view.parts.length > 0) await this.session.enter({ parts: [] });
    this.clear();
    const { signal } = (this.#asked = new AbortController());
    fill(this.element, html('p', { class: 'thinking' }, 'Looking for the best moves'));
    /** @type {{hints: Hint[]}} */
    const { hints } = await this.session
      .ask('hint', {}, signal)
      .finally(() => signal.aborted || fill(this.element));
    const heading = html('p', {}, 'Your chances after each. Press one to play it.');
    fill(this.element, heading, ...hints.map((hint) => this.#row(hint)));
    this.stage.advise(hints[0]);
  }

  /** @param {Hint} hint */
  #row(hint) {
    const row = button('', () => this.session.change('move', { move: hint.move }));
    row.append(
      html('span', {}, hint.move),
      html('meter', { value: hint.value }),
      html('b', {}, percent(hint.value)),
    );
    for (const event of ['pointerenter', 'focus'])
      row.addEventListener(event, () => this.stage.advise(hint));
    return row;
  }
}
