// Enters one part of a move, by click, drag or keyboard, from the choices that the server lists.

import { button, fill, svg } from '../dom.js';
import { distance, translation } from './board.js';

/** @import { Choice, Point, Spot } from '../types.js' */
/** @import { Board, Drawn } from './board.js' */

const none = -1;
/** How far outside a spot a finger may land. */
const reach = 22;
/** @type {Record<string, number>} */
const arrowKeys = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * How far a point is outside a spot; 0 inside it.
 * @param {Spot} spot
 * @param {Point} point
 */
function outside({ at, width, height }, point) {
  if (height === 0) return Math.max(distance(at, point) - width / 2, 0);
  const across = Math.abs(point[0] - at[0]) - width / 2;
  const down = Math.abs(point[1] - at[1]) - height / 2;
  return Math.hypot(Math.max(across, 0), Math.max(down, 0));
}

export class Entry {
  /** @type {Choice[]} */
  #choices = [];
  #selected = none;
  /** @type {{start: Point, carried?: Drawn, moved: boolean, again: boolean} | undefined} */
  #drag;
  #byKeyboard = false;

  /**
   * @param {Board} board
   * @param {HTMLElement} buttons where the choices that are no place on the board go
   * @param {(choice: number) => void} choose
   */
  constructor(board, buttons, choose) {
    this.board = board;
    this.buttons = buttons;
    this.choose = choose;
    board.element.addEventListener('pointerdown', (event) => this.#press(event));
    board.element.addEventListener('pointermove', (event) => this.#carry(event));
    board.element.addEventListener('pointerup', (event) => this.#release(event));
    board.element.addEventListener('pointercancel', () => this.#putBack());
    board.element.addEventListener('keydown', (event) => this.#key(event));
  }

  /** @param {Choice[]} choices */
  offer(choices) {
    this.#choices = choices;
    this.#drag = undefined;
    this.#select(none);
  }

  #sources() {
    return new Set(this.#choices.map(({ from }) => from).filter((from) => from !== none));
  }

  /** @param {number} spot */
  #endingAt(spot) {
    return this.#choices.filter(
      ({ from, to }) => to === spot && (from === none || from === this.#selected),
    );
  }

  /** @param {number} spot */
  #role(spot) {
    if (this.#endingAt(spot).length > 0) return 'target';
    if (spot === this.#selected) return 'selected';
    return this.#sources().has(spot) ? 'source' : '';
  }

  /** @param {number} spot a lone source is always selected */
  #select(spot) {
    const sources = [...this.#sources()];
    this.#selected = sources.length === 1 ? sources[0] : spot;
    const lit = (this.board.picture?.spots ?? []).filter(({ id }) => this.#role(id));
    lit.sort((one, other) => one.at[1] - other.at[1] || one.at[0] - other.at[0]);
    const lights = lit.map((each) => this.#light(each));
    fill(this.board.spots, ...lights.map(({ halo }) => halo), ...lights.map(({ light }) => light));
    this.board.spots.classList.toggle('chosen', this.#selected !== none);

    this.#showButtons(this.#choices.filter(({ to }) => to === none));
    if (!this.#byKeyboard) return;
    const next =
      this.board.spots.querySelector('.target') ?? this.board.spots.querySelector('.source');
    /** @type {HTMLElement | null} */ (next ?? this.buttons.firstChild)?.focus({
      preventScroll: true,
    });
  }

  /** @param {Spot} spot */
  #light(spot) {
    const { id, name, at, width, height } = spot;
    const role = this.#role(id);
    const tall = height || width;
    const label =
      role === 'target'
        ? `${this.#selected === none ? 'Choose' : 'Move to'} ${name}`
        : `Pick up ${name}`;
    const shape = {
      x: at[0] - width / 2,
      y: at[1] - tall / 2,
      width,
      height: tall,
      rx: height ? 9 : width / 2,
    };
    const vacant = !this.board.drawn.some(
      ({ piece }) => outside(spot, piece.at) === 0 || piece.spot === id,
    );
    const control = { 'data-spot': id, role: 'button', tabindex: 0, 'aria-label': label };
    return {
      halo: svg('rect', { class: `halo for-${role}`, ...shape }),
      light: svg('rect', { class: `spot ${role}${vacant ? ' vacant' : ''}`, ...shape, ...control }),
    };
  }

  /** @param {Choice[]} choices */
  #showButtons(choices) {
    const make = (/** @type {Choice} */ choice) =>
      button(choice.label, () => this.#commit(choice), { class: 'primary' });
    fill(this.buttons, ...choices.map(make));
  }

  /** @param {Choice} choice */
  #commit(choice) {
    const number = this.#choices.indexOf(choice);
    this.offer([]);
    this.choose(number);
  }

  /** @param {number} spot */
  #activate(spot) {
    const endings = this.#endingAt(spot);
    if (spot === none || endings.length === 0) {
      this.#select(spot !== this.#selected && this.#sources().has(spot) ? spot : none);
    } else if (endings.length === 1) {
      this.#commit(endings[0]);
    } else {
      this.#showButtons(endings);
      /** @type {HTMLElement} */ (this.buttons.firstChild).focus();
    }
  }

  /** @param {Point} point */
  #spotAt(point) {
    const near = (this.board.picture?.spots ?? []).filter((spot) => outside(spot, point) <= reach);
    const rank = (/** @type {Spot} */ spot) =>
      outside(spot, point) * 1e3 + (this.#role(spot.id) ? 0 : 999) + distance(spot.at, point);
    return near.sort((one, other) => rank(one) - rank(other))[0]?.id ?? none;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0 || this.#choices.length === 0) return;
    this.#byKeyboard = false;
    const start = this.board.pointOf(event);
    const spot = this.#spotAt(start);
    const role = spot === none ? '' : this.#role(spot);
    if (role !== 'source' && role !== 'selected') {
      this.#activate(spot);
      return;
    }
    const carried = this.board.drawn.findLast(({ piece }) => piece.spot === spot);
    this.#select(spot);
    this.#drag = { start, carried, moved: false, again: role === 'selected' };
    this.board.element.setPointerCapture(event.pointerId);
    this.board.holdPage(event);
  }

  /** @param {PointerEvent} event */
  #carry(event) {
    const drag = this.#drag;
    if (!drag) return;
    const point = this.board.pointOf(event);
    drag.moved ||= distance(point, drag.start) > reach;
    if (!drag.moved || !drag.carried) return;
    this.board.pieces.append(drag.carried.element);
    drag.carried.element.style.transform = `${translation(point)} scale(1.12)`;
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const drag = this.#drag;
    if (!drag) return;
    const point = this.board.pointOf(event);
    const spot = this.#spotAt(point);
    const endings = drag.moved && spot !== none ? this.#endingAt(spot) : [];
    if (endings.length === 1 && drag.carried) {
      // It goes on from where it was dropped.
      drag.carried.piece = { ...drag.carried.piece, at: point };
    } else {
      this.#putBack();
    }
    if (endings.length > 0) this.#activate(spot);
    else if (drag.again && !drag.moved) this.#select(none);
  }

  #putBack() {
    const carried = this.#drag?.carried;
    if (carried) carried.element.style.transform = translation(carried.piece.at);
    this.#drag = undefined;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const lit = /** @type {SVGElement[]} */ ([...this.board.spots.querySelectorAll('.spot')]);
    const index = lit.indexOf(/** @type {SVGElement} */ (event.target));
    if (index < 0) return;
    this.#byKeyboard = true;
    if (event.key in arrowKeys) lit.at((index + arrowKeys[event.key]) % lit.length)?.focus();
    else if (event.key === 'Enter' || event.key === ' ')
      this.#activate(Number(lit[index].dataset.spot));
    else if (event.key === 'Escape' && this.#selected !== none && this.#sources().size > 1)
      this.#select(none);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
