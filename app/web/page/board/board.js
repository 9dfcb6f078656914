// Draws any game's picture as SVG. It knows how things look, and no rule.

import { fill, html, svg } from '../dom.js';
import { circle, men, path } from './men.js';
import { tokens } from './tokens.js';

/** @import { Picture, Piece, Point, Side, Trail } from '../types.js' */
/** @typedef {{piece: Piece, element: SVGGElement}} Drawn */

/** @param {Point} point */
export function translation([x, y]) {
  return `translate(${x}px, ${y}px)`;
}

/**
 * @param {Point} one
 * @param {Point} other
 */
export function distance(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/**
 * An arrow that stops short of its target, so as not to hide what stands there.
 * @param {Point} from
 * @param {Point} to
 * @param {number} short
 */
function arrow(from, to, short) {
  const tip = Math.max(distance(from, to) - short, 30);
  const angle = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  const d = `M0-5H${tip - 26}v-11l26 16l-26 16v-11H0a5 5 0 0 1 0-10z`;
  return svg('path', { d, transform: `translate(${from}) rotate(${angle})` });
}

/**
 * An arrow for each part that goes somewhere, and a disc for each that is one place.
 * @param {Trail} trail
 * @param {Piece[]} pieces
 */
export function trailMarks(trail, pieces) {
  return trail.map(([from, to]) => {
    const end = to ?? from;
    const near = pieces.filter(({ at }) => distance(at, end) < 30);
    const [piece] = near.sort((one, other) => distance(one.at, end) - distance(other.at, end));
    if (to) return arrow(from, to, piece ? Math.min(piece.size / 2, 56) : 8);
    // A double lies across the place that was lit for it.
    if (piece?.form === 'tile') return circle('dot', 68, ...piece.at);
    return circle('dot', Math.max((piece?.size ?? 0) * 0.62, 50), ...from);
  });
}

let boardsMade = 0;

export class Board {
  scenery = svg('g', { class: 'scenery' });
  trail = svg('g', { class: 'trail' });
  pieces = svg('g');
  spots = svg('g');
  advice = svg('g', { class: 'advice' });
  world = svg(
    'g',
    { id: `world-${++boardsMade}` },
    this.scenery,
    this.trail,
    this.pieces,
    this.spots,
    this.advice,
  );
  lens = svg('g', { 'aria-hidden': 'true' });
  element = svg('svg', { class: 'board' }, this.world, this.lens);
  /** @type {Drawn[]} */
  drawn = [];
  /** @type {Picture | undefined} */
  picture;
  turned = false;
  #sceneryKey = '';

  /** @param {Side[]} sides */
  constructor(sides) {
    this.sides = sides;
  }

  /**
   * @param {Picture} picture
   * @param {boolean} turned whether to stand it on end
   */
  draw(picture, turned = false) {
    this.picture = picture;
    const key = JSON.stringify([turned, picture.shapes, picture.labels]);
    if (key !== this.#sceneryKey) {
      this.#sceneryKey = key;
      this.turned = turned;
      this.#drawScenery(picture);
    }
    this.drawn = picture.pieces.map((piece) => ({ piece, element: this.drawPiece(piece) }));
    fill(this.pieces, ...this.drawn.map(({ element }) => element));
  }

  /** @param {Picture} picture */
  #drawScenery({ width, height, shapes, labels, lens }) {
    this.element.setAttribute(
      'viewBox',
      this.turned ? `0 0 ${height} ${width}` : `0 0 ${width} ${height}`,
    );
    this.world.setAttribute('transform', this.turned ? `translate(0 ${width}) rotate(-90)` : '');
    const texts = labels.map(({ text, at, size, style }) => {
      const transform = `translate(${at}) rotate(${this.turned ? 90 : 0})`;
      return svg('text', { class: style, 'font-size': size, transform }, text);
    });
    fill(this.scenery, ...shapes.map((shape) => path(shape.style, shape.path)), ...texts);
    fill(this.lens);
    if (!lens) return;
    const [x, y, across, down] = lens.target;
    const frame = { x, y, width: across, height: down };
    this.lens.append(
      svg(
        'svg',
        { ...frame, viewBox: lens.source.join(' ') },
        svg('use', { href: `#${this.world.id}` }),
      ),
      svg('rect', { class: 'lens', ...frame, rx: 4 }),
    );
  }

  /** @param {Piece} piece */
  drawPiece(piece) {
    const colour = this.sides[piece.seat]?.colour ?? '';
    const parts = (men[piece.form] ?? tokens[piece.form])(piece, colour);
    const angle = piece.angle + (this.turned ? 90 : 0);
    const figure = svg('g', { transform: `rotate(${angle}) scale(${piece.size / 100})` }, ...parts);
    const element = svg('g', { class: `piece ${colour}${piece.spent ? ' spent' : ''}` }, figure);
    if (piece.count > 1) element.append(this.#countOf(piece));
    element.style.transform = translation(piece.at);
    return element;
  }

  /** @param {Piece} piece */
  #countOf({ size, count }) {
    const transform = `rotate(${this.turned ? 90 : 0}) translate(${size * 0.34} ${size * 0.34})`;
    return svg('g', { class: 'count', transform }, circle('', 18), svg('text', {}, String(count)));
  }

  /**
   * A stack's count again, to lie over the ring that lights it.
   * @param {Piece} piece
   */
  drawCount(piece) {
    return svg('g', { class: 'piece', transform: `translate(${piece.at})` }, this.#countOf(piece));
  }

  /** Leaves nothing of the last picture. */
  clear() {
    this.picture = undefined;
    this.drawn = [];
    this.#sceneryKey = '';
    for (const layer of [...this.world.children, this.lens]) fill(layer);
  }

  /** How many of the picture's units a pixel of the screen takes. */
  get pixel() {
    const { a = 1, b = 0 } = this.world.getScreenCTM() ?? {};
    return 1 / Math.hypot(a, b);
  }

  /**
   * Keeps the finger that has just come down from scrolling the page. Its events go on to the
   * element that it touched, even once that has been redrawn and they no longer reach the board.
   * @param {PointerEvent} event
   */
  holdPage({ pointerType, target }) {
    if (pointerType !== 'touch') return;
    const lifted = new AbortController();
    const options = { passive: false, signal: lifted.signal };
    target?.addEventListener('touchmove', (move) => move.preventDefault(), options);
    for (const end of ['touchend', 'touchcancel'])
      target?.addEventListener(end, () => lifted.abort(), options);
  }

  /**
   * Where a pointer is on the picture. A point in the lens is the point that it shows.
   * @param {MouseEvent} event
   * @returns {Point}
   */
  pointOf(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      this.world.getScreenCTM()?.inverse(),
    );
    if (!this.picture?.lens) return [x, y];
    const { source, target } = this.picture.lens;
    const across = (x - target[0]) / target[2];
    const down = (y - target[1]) / target[3];
    if (Math.min(across, down) < 0 || Math.max(across, down) > 1) return [x, y];
    return [source[0] + across * source[2], source[1] + down * source[3]];
  }
}

/**
 * A picture to look at, not to play on.
 * @param {Picture} picture
 * @param {Side[]} sides
 */
export function thumbnail(picture, sides) {
  if (picture.text) return html('pre', { class: 'text-board' }, picture.text);
  const board = new Board(sides);
  board.draw(picture);
  board.element.setAttribute('aria-hidden', 'true');
  return board.element;
}
