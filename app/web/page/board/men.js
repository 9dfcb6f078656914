// The pieces that belong to a seat, each drawn 100 units wide about the origin.

import { svg } from '../dom.js';

/** @import { Piece, Side } from '../types.js' */

/** @type {Record<string, string>} Each colour has a shape too, for eyes that can't tell them apart. */
const emblems = {
  ivory: 'M-22 0a22 22 0 1 0 44 0a22 22 0 1 0-44 0M-15 0a15 15 0 1 1 30 0a15 15 0 1 1-30 0',
  ebony: 'M0-24L6-6L24 0L6 6L0 24L-6 6L-24 0L-6-6z',
  red: 'M-16 0a16 16 0 1 0 32 0a16 16 0 1 0-32 0',
  blue: 'M-15-15h30v30h-30z',
  yellow: 'M0-21L20 14H-20z',
  green: 'M-6-20h12v14h14v12h-14v14h-12v-14h-14v-12h14z',
  violet: 'M0-23L6-8L22-7L10 4L14 19L0 10L-14 19L-10 4L-22-7L-6-8z',
};

export const crown = 'M-25 14L-30-15L-14-3L0-24L14-3L30-15L25 14zM-25 18h50v7h-50z';

/**
 * @param {string} style
 * @param {string} d
 */
export function path(style, d) {
  return svg('path', { class: style, d });
}

/**
 * @param {string} style
 * @param {number} r
 */
export function circle(style, r, cx = 0, cy = 0) {
  return svg('circle', { class: style, r, cx, cy });
}

/**
 * @param {Piece} piece
 * @param {string} colour
 */
function emblem(piece, colour) {
  return piece.face === 'king' ? path('crown', crown) : path('emblem', emblems[colour] ?? '');
}

/** @type {Record<string, (piece: Piece, colour: string) => SVGElement[]>} */
export const men = {
  man: (piece, colour) => [
    circle('shadow', 50, 2, 6),
    circle('body', 48),
    circle('groove', 37),
    emblem(piece, colour),
    circle('gloss', 48),
  ],

  pawn: (piece, colour) => {
    const dome = 'M-44 34C-48-6-30-34-9-40a11 11 0 1 1 18 0C30-34 48-6 44 34C30 50-30 50-44 34z';
    return [
      svg('ellipse', { class: 'shadow', cx: 3, cy: 38, rx: 48, ry: 16 }),
      path('body', dome),
      path('groove', 'M-43 24C-28 38 28 38 43 24'),
      emblem(piece, colour),
      path('gloss', dome),
    ];
  },

  peg: (piece) => {
    const head =
      piece.face === 'jackal'
        ? 'M-34-62L-10-26H10L34-62L38-6L12 34Q0 50-12 34L-38-6z'
        : 'M-26-36Q0-50 26-36Q50-34 52 8Q42 22 30 2Q26 44 0 46Q-26 44-30 2Q-42 22-52 8Q-50-34-26-36z';
    return [
      circle('shadow', 44, 2, 8),
      path('body', head),
      circle('eye', 5, -14, -6),
      circle('eye', 5, 14, -6),
      circle('eye', 7, 0, 29),
      path('gloss', head),
    ];
  },

  puck: (piece, colour) => [
    circle('shadow', 50, 1, 4),
    circle('steel', 49),
    circle('body', 36),
    emblem(piece, colour),
    circle('gloss', 49),
  ],
};

/**
 * A side's man, as large as a letter.
 * @param {Side} side
 */
export function badge({ colour }) {
  const attributes = {
    class: `badge ${colour}`,
    viewBox: '-52 -52 104 104',
    'aria-hidden': 'true',
  };
  return svg('svg', attributes, circle('body', 48), path('emblem', emblems[colour] ?? ''));
}
