// The list of moves, with the controls that walk through it.

import { badge } from '../board/men.js';
import { attempt, button, field, html } from '../dom.js';
import { pauses } from './session.js';

/** @import { View } from '../types.js' */
/** @import { Session } from './session.js' */

export class MoveList {
  element = html('ol', { class: 'moves' });
  /** @type {string[]} what each row shows, so that a long game only adds rows */
  #rows = [];

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  /** @param {View} view */
  show(view) {
    const rows = view.log.map(({ move, luck }) => `${luck} ${move}`);
    const changed = this.#rows.findIndex((row, ply) => row !== rows[ply]);
    const kept = changed < 0 ? this.#rows.length : changed;
    while (this.element.children.length > kept) this.element.lastChild?.remove();
    for (let ply = kept; ply < rows.length; ++ply) {
      const { seat, move, luck } = view.log[ply];
      const row = button('', () => this.session.browse(ply + 1), {
        tabindex: -1,
        title: rows[ply].trim(),
      });
      row.append(
        html('small', {}, String(ply + 1)),
        badge(view.sides[seat]),
        html('i', {}, luck),
        html('span', {}, move),
      );
      this.element.append(html('li', {}, row));
    }
    this.#rows = rows;
    this.element.querySelector('[aria-current]')?.removeAttribute('aria-current');
    const current = /** @type {HTMLElement | undefined} */ (this.element.children[view.ply - 1]);
    current?.setAttribute('aria-current', 'step');
    this.element.scrollTop = current ? current.offsetTop - this.element.clientHeight / 2 : 0;
  }
}

export class Transport {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    /** @type {(text: string, label: string, action: () => unknown) => HTMLButtonElement} */
    const key = (text, label, action) =>
      button(text, action, { 'aria-label': label, title: label });
    this.first = key('«', 'To the start', () => session.browse(0));
    this.previous = key('‹', 'One move back', () => session.browse(session.view.ply - 1));
    this.next = key('›', 'One move on', () => session.forward());
    this.last = key('»', 'To the end', () => session.browse(Infinity));
    this.toggle = button('', () => session.run(!this.#moving()), { class: 'toggle' });
    const speed = html('input', {
      type: 'range',
      name: 'speed',
      min: 0,
      max: pauses.length - 1,
      value: session.speed,
    });
    speed.addEventListener('input', () =>
      attempt(() => {
        session.speed = speed.valueAsNumber;
        localStorage.setItem('speed', speed.value);
      }),
    );
    const keys = [this.first, this.previous, this.toggle, this.next, this.last];
    this.element = html('div', { class: 'transport' }, ...keys, field('Speed', speed));
  }

  #moving() {
    const { running, atPresent, agentActs } = this.session;
    return running && (agentActs || !atPresent);
  }

  /** @param {View} view */
  show(view) {
    const { atPresent, agentActs } = this.session;
    this.first.disabled = this.previous.disabled = view.ply === 0;
    this.next.disabled = atPresent && !agentActs;
    this.last.disabled = atPresent;
    this.toggle.disabled = view.mayMove;
    this.toggle.textContent = this.#moving() || view.mayMove ? 'Pause' : 'Run';
  }
}
