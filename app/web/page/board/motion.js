// Moves pieces from where they were to where they are.

import { fill } from '../dom.js';
import { distance, translation } from './board.js';

/** @import { Piece, Point, Slide, Trail } from '../types.js' */
/** @import { Board, Drawn } from './board.js' */

const framesPerSecond = 60;
const thrown = new Set(['die', 'longDie', 'stick', 'cowrie', 'kernel']);

/**
 * Whether two pieces could be the same one. A man may be crowned on its way.
 * @param {Piece} one
 * @param {Piece} other
 */
function alike(one, other) {
  return (
    one.form === other.form && one.seat === other.seat && (one.seat >= 0 || one.face === other.face)
  );
}

/**
 * Pairs each new piece with an old one, the nearest pairs first.
 * @param {Drawn[]} before
 * @param {Drawn[]} after
 */
function pairUp(before, after) {
  const pairs = after
    .flatMap((now) =>
      before.filter((old) => alike(old.piece, now.piece)).map((old) => ({ old, now })),
    )
    .map((pair) => ({ ...pair, gap: distance(pair.old.piece.at, pair.now.piece.at) }))
    .sort((one, other) => one.gap - other.gap);
  const gone = new Set(before);
  /** @type {Map<Drawn, Drawn>} */
  const origins = new Map();
  for (const { old, now } of pairs) {
    if (!origins.has(now) && gone.delete(old)) origins.set(now, old);
  }
  return { origins, gone };
}

/**
 * The corners of a chain of jumps, if the trail is one from `from` to `to`.
 * @param {Point} from
 * @param {Point} to
 * @param {Trail} trail
 */
function corners(from, to, trail) {
  const hops = trail.filter((part) => part.length === 2);
  const last = hops.at(-1);
  if (!last || distance(hops[0][0], from) > 1 || distance(last[1], to) > 1) return [];
  return hops.slice(1).map(([start]) => start);
}

/**
 * Animates the board as now drawn from the pieces that it had `before`. The new picture is
 * already the true one, so nothing need wait for this.
 * @param {Board} board
 * @param {Drawn[]} before
 * @param {Trail} trail
 * @param {number} duration in milliseconds
 */
export function animateChange(board, before, trail, duration) {
  if (duration === 0) return;
  const { origins, gone } = pairUp(before, board.drawn);
  for (const now of board.drawn) {
    const from = origins.get(now)?.piece.at;
    const { at, form } = now.piece;
    if (from && distance(from, at) < 1) continue;
    if (from && !thrown.has(form)) {
      const route = [from, ...corners(from, at, trail), at];
      const timing = { duration: duration * Math.sqrt(route.length - 1), easing: 'ease-in-out' };
      now.element.animate(
        route.map((point) => ({ transform: translation(point) })),
        timing,
      );
    } else {
      const start = `${translation(at)} ${thrown.has(form) ? 'rotate(-70deg) scale(0.6)' : 'scale(1.3)'}`;
      const frames = { opacity: [0, 1], transform: [start, translation(at)] };
      now.element.animate(frames, { duration, easing: 'ease-out' });
    }
  }
  for (const { element, piece } of gone) {
    if (thrown.has(piece.form)) continue;
    board.pieces.prepend(element);
    element.animate({ opacity: [1, 0] }, { duration: duration * 1.5, easing: 'ease-in' }).onfinish =
      () => element.remove();
  }
}

/**
 * Plays a shot frame by frame, as the engine worked it out, and leaves the discs where they rest.
 * @param {Board} board
 * @param {Slide[]} slides
 * @param {number} rate 1 for the true speed
 */
export async function animateShot(board, slides, rate) {
  const size = board.picture?.lane?.disc ?? 0;
  const plain = { form: 'puck', size, face: '', spot: -1, angle: 0, count: 1, spent: false };
  const discs = slides.map(({ seat, path, falls }) => {
    const piece = { ...plain, seat, at: path[path.length - 1] };
    const element = board.drawPiece(piece);
    const frames = path.map((point) => ({ transform: translation(point), opacity: 1 }));
    if (falls) {
      element.style.opacity = '0';
      const transform = translation(piece.at);
      for (let left = 9; left >= 0; --left) frames.push({ transform, opacity: left / 10 });
    }
    const motion = element.animate(frames, ((frames.length - 1) * 1000) / framesPerSecond / rate);
    return { piece, element, falls, motion };
  });
  // Discs that wait beside the table are drawn smaller or larger than those in play.
  const waiting = board.drawn.filter(({ piece }) => piece.size !== size);
  fill(board.pieces, ...[...waiting, ...discs].map(({ element }) => element));
  board.drawn = [...waiting, ...discs.filter(({ falls }) => !falls)];
  await Promise.allSettled(discs.map(({ motion }) => motion.finished));
}
