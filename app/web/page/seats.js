// Who should sit where, when a game is played on from a record.

/** @import { Opponent } from './types.js' */

export const person = 'person';

/**
 * The id that a name in a record stands for: a level, an agent on offer, or one of our people.
 * @param {string} name
 * @param {Opponent[]} opponents
 */
export function seatFor(name, opponents) {
  if (/^(You|Player \d)$/.test(name)) return person;
  const level = name.replace(/^best:level=(\d+)$/, 'Level $1');
  return opponents.find((opponent) => opponent.name === level)?.id;
}
