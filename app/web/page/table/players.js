// Who sits at the table, how each stands, and how the game came out.

import { badge } from '../board/men.js';
import { html } from '../dom.js';

/** @import { View } from '../types.js' */

/** @type {Record<string, string>} */
const endings = {
  rules: '',
  'draw rule': ' by rule',
  repetition: ' by repetition',
  capped: ': the game was too long',
  resignation: ' by resignation',
};

/** @param {View} view of a finished game */
export function outcome({ result, sides, sitters }) {
  if (!result) return '';
  const best = Math.min(...result.places);
  const winners = sides.map((_, seat) => seat).filter((seat) => result.places[seat] === best);
  const why = Object.hasOwn(endings, result.ending)
    ? endings[result.ending]
    : result.ending && ` (${result.ending})`;
  if (winners.length === sides.length) return `Drawn${why}`;
  const alone = sitters.filter(({ person }) => person).length === 1;
  if (alone && winners.some((seat) => sitters[seat].person)) return `You win${why}`;
  const names = new Intl.ListFormat('en').format(winners.map((seat) => sides[seat].name));
  return `${names} ${winners.length === 1 && !names.endsWith('s') ? 'wins' : 'win'}${why}`;
}

/** @param {View} view */
export function playerRows(view) {
  const result = view.ply === view.log.length ? view.result : null;
  const best = result && Math.min(...result.places);
  return view.sides.map((side, seat) => {
    const won = result?.places[seat] === best && result.places.some((place) => place !== best);
    return html(
      'li',
      { class: !result && seat === view.actor ? 'acting' : undefined },
      badge(side),
      html('strong', {}, side.name),
      html('span', { class: 'who' }, view.sitters[seat].name),
      won && html('span', { class: 'won' }, 'won'),
      html('span', { class: 'note' }, view.picture.notes[seat]),
    );
  });
}
