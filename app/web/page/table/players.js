// Who sits at the table, how each stands, and how the game came out.

import { badge } from '../board/men.js';
import { html, listed } from '../dom.js';

/** @import { Picture, Result, Sitter, View } from '../types.js' */

/**
 * Who won, in a few words.
 * @param {{result: Result | null, sitters: Sitter[]}} table
 * @param {string[]} names by seat
 */
export function outcome({ result, sitters }, names) {
  if (!result) return '';
  const best = Math.min(...result.places);
  const winners = names.map((_, seat) => seat).filter((seat) => result.places[seat] === best);
  if (winners.length === names.length) return 'Drawn';
  const alone = sitters.filter(({ person }) => person).length === 1;
  if (alone && winners.some((seat) => sitters[seat].person)) return 'You win';
  const who = [...new Set(winners.map((seat) => names[seat]))];
  return `${listed(who)} ${who.length === 1 && !who[0].endsWith('s') ? 'wins' : 'win'}`;
}

/**
 * @param {View} view
 * @param {Picture | undefined} picture the one in sight, if any is
 */
export function playerRows(view, picture) {
  const result = view.ply === view.log.length ? view.result : null;
  const best = result && Math.min(...result.places);
  return view.sides.map((side, seat) => {
    const won = result?.places[seat] === best && result.places.some((place) => place !== best);
    const partner = view.sides.find((other) => other !== side && other.team === side.team);
    const who = [view.sitters[seat].name, partner && `with ${partner.name}`];
    return html(
      'li',
      { class: !result && seat === view.actor ? 'acting' : undefined },
      badge(side),
      html('strong', {}, side.name),
      html('span', { class: 'who' }, who.filter(Boolean).join(', ')),
      won && html('span', { class: 'won' }, 'won'),
      html('span', { class: 'note' }, picture?.notes[seat]),
    );
  });
}
