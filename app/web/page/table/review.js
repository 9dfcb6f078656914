// A game's winning chances, move by move, with its worst mistakes.

import { badge } from '../board/men.js';
import { lineChart } from '../chart.js';
import { attempt, button, fill, html, percent, svg } from '../dom.js';

/** @import { Point, Review, Verdict, View } from '../types.js' */
/** @import { Session } from './session.js' */

const mostMistakes = 5;
/** Smaller losses are within the noise of a quick search. */
const leastLoss = 0.04;

/**
 * Whether one curve tells all: two seats that see the same game.
 * @param {View} view
 */
function zeroSum(view) {
  return view.sides.length === 2 && view.kind !== 'hidden';
}

/**
 * @param {View} view
 * @param {Verdict} verdict
 * @returns {Point}
 */
function pointOf(view, { ply, seat, value }) {
  return [ply, zeroSum(view) && seat !== 0 ? 1 - value : value];
}

export class ReviewPanel {
  element = html('div', { class: 'review' });
  #version = -1;
  /** @type {((ply: number) => void) | undefined} */
  #moveCursor;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  /** @param {View} view */
  show(view) {
    if (view.version === this.#version) {
      this.#moveCursor?.(view.ply);
      return;
    }
    this.#moveCursor = undefined;
    this.#version = view.version;
    const text = 'After the game, a graph of the winning chances marks the worst mistakes.';
    const start = button('Review the game', () => this.ask(), {
      disabled: view.secret || view.log.length === 0,
    });
    fill(this.element, html('p', {}, text), start);
  }

  async ask() {
    if (this.#moveCursor) return;
    fill(this.element, html('p', { class: 'thinking' }, 'Going over the game'));
    /** @type {Review} */
    const review = await this.session.ask('review');
    if (review.version === this.session.view.version) this.#draw(this.session.view, review);
  }

  /**
   * @param {View} view
   * @param {Review} review
   */
  #draw(view, { verdicts, final }) {
    const plies = view.log.length;
    const seats = zeroSum(view) ? [0] : view.sides.map((_, seat) => seat);
    const series = seats.map((seat) => {
      const own = verdicts.filter((verdict) => zeroSum(view) || verdict.seat === seat);
      const points = own.map((verdict) => pointOf(view, verdict));
      if (seat in final) points.push([plies, final[seat]]);
      return { points, style: zeroSum(view) ? '' : `${view.sides[seat].colour} dashes-${seat}` };
    });
    const label = zeroSum(view)
      ? `Chances for ${view.sides[0].name}`
      : 'Each seat’s chances, from what it could see';
    const { element, place, xOf } = lineChart(series, {
      label,
      x: [0, Math.max(plies, 1)],
      y: [0, 1],
      format: percent,
    });
    const cursor = svg('path', { class: 'cursor' });
    this.#moveCursor = (ply) => cursor.setAttribute('d', `M${place([ply, 0])}L${place([ply, 1])}`);
    this.#moveCursor(view.ply);
    element.append(cursor);
    element.addEventListener('click', (event) =>
      attempt(() => this.session.browse(Math.round(xOf(event)))),
    );

    const worst = verdicts
      .filter(({ loss }) => loss >= leastLoss)
      .sort((one, other) => other.loss - one.loss);
    const rows = worst.slice(0, mostMistakes).map((verdict, index) => {
      const transform = `translate(${place(pointOf(view, verdict))})`;
      const number = String(index + 1);
      element.append(
        svg(
          'g',
          { class: 'mistake', transform },
          svg('circle', { r: 8 }),
          svg('text', { y: 4 }, number),
        ),
      );
      const row = button('', () => this.session.browse(verdict.ply + 1));
      const text = `Move ${verdict.ply + 1}: ${view.log[verdict.ply].move} lost ${percent(verdict.loss)}`;
      row.append(
        html('b', {}, number),
        badge(view.sides[verdict.seat]),
        html('span', {}, text, html('small', {}, `Better was ${verdict.best}`)),
      );
      return row;
    });
    fill(
      this.element,
      html('h3', {}, label),
      element,
      rows.length === 0 && html('p', {}, 'No serious mistake was found.'),
      ...rows,
    );
  }
}
