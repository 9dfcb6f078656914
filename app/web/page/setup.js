// The page before a game: options, seats, and a position or a record to start from.

import { get, openTable } from './api.js';
import { thumbnail } from './board/board.js';
import { badge } from './board/men.js';
import { attempt, button, capitalised, field, fill, html, titled } from './dom.js';
import { rulesArticle } from './rules.js';

/** @import { Option, Setup } from './types.js' */

const person = 'person';

/** @param {Option} option */
function optionControl(option) {
  const words = new Map([
    ['true', 'yes'],
    ['false', 'no'],
  ]);
  if (option.choices.length === 0) {
    return html('input', { name: option.key, value: option.value, title: option.range, size: 6 });
  }
  const choices = option.choices.map((value) =>
    html('option', { value, selected: value === option.value }, words.get(value) ?? value),
  );
  return html('select', { name: option.key }, ...choices);
}

/**
 * @param {Setup} setup
 * @param {number} seat
 * @param {string} chosen
 */
function seatControl(setup, seat, chosen) {
  const select = html(
    'select',
    { name: `seat-${seat}` },
    html('option', { value: person }, 'A person'),
  );
  for (const label of new Set(setup.opponents.map((opponent) => opponent.group))) {
    const members = setup.opponents.filter((opponent) => opponent.group === label);
    const options = members.map(({ id, name }) => html('option', { value: id }, name));
    select.append(html('optgroup', { label }, ...options));
  }
  select.value = chosen;
  if (!select.value) select.value = person;
  return select;
}

class SetupForm {
  preview = html('div', { class: 'preview' });
  options = html('div', { class: 'fields' });
  seats = html('div', { class: 'fields' });
  rules = html('section', { class: 'panel' });
  pasted = html('textarea', { name: 'from', rows: 3, spellcheck: 'false' });
  seconds = html('input', { name: 'seconds', type: 'number', min: 0.01, step: 'any', value: 1 });

  /**
   * @param {Setup} setup
   * @param {string} opponent who sits opposite at first
   * @param {AbortSignal} signal
   */
  constructor(setup, opponent, signal) {
    this.setup = setup;
    this.opponent = opponent;
    this.seconds.max = String(setup.mostSeconds);
    const shown = setup.options.filter((option) => option.key !== 'max-plies');
    fill(this.options, ...shown.map((option) => field(titled(option.key), optionControl(option))));
    fill(this.rules, rulesArticle(setup.rulesHtml));
    this.options.addEventListener('change', () =>
      attempt(async () => this.show(await get('setup', { game: this.spec() }, signal))),
    );
    this.show(setup);
  }

  spec() {
    const controls = /** @type {NodeListOf<HTMLInputElement>} */ (
      this.options.querySelectorAll('[name]')
    );
    const values = [...controls].map((control) => `${control.name}=${control.value}`);
    return values.length > 0 ? `${this.setup.name}:${values.join(',')}` : this.setup.name;
  }

  chosenSeats() {
    return [...this.seats.querySelectorAll('select')].map((select) => select.value);
  }

  /** @param {Setup} setup */
  show(setup) {
    const chosen = this.chosenSeats();
    const seats = setup.sides.map((side, seat) => {
      const partner = setup.sides.find((other) => other !== side && other.team === side.team);
      const name = partner ? `${side.name}, with ${partner.name}` : side.name;
      const control = seatControl(
        setup,
        seat,
        chosen[seat] ?? (seat === 0 ? person : this.opponent),
      );
      return field(html('span', {}, badge(side), name), control);
    });
    fill(this.seats, ...seats);
    fill(this.preview, thumbnail(setup.picture, setup.sides));
  }

  /** @param {boolean} watch whether agents take the people's seats */
  start(watch) {
    const chosen = this.chosenSeats();
    const agent = chosen.find((id) => id !== person) ?? this.opponent;
    const seats = chosen.map((id) => (watch && id === person ? agent : id));
    return openTable({
      game: this.spec(),
      seats,
      seconds: this.seconds.value,
      from: this.pasted.value,
    });
  }

  element() {
    const file = html('input', { type: 'file' });
    file.addEventListener('change', async () => {
      this.pasted.value = (await file.files?.[0]?.text()) ?? '';
    });
    const more = html(
      'details',
      {},
      html('summary', {}, 'Thinking time, or a position or a record to start from'),
      field(
        'Seconds for a hint, and for each move of an agent that sets no limit itself',
        this.seconds,
      ),
      field('Paste a position, or a record in JSON Lines or PDN', this.pasted),
      field('Or read it from a file', file),
    );
    const actions = html(
      'div',
      { class: 'row' },
      button('Play', () => this.start(false), { class: 'primary large' }),
      button('Watch the machine', () => this.start(true), { class: 'large' }),
    );
    const form = html(
      'section',
      { class: 'panel form' },
      html('h1', {}, this.setup.heading),
      html('p', { class: 'lead' }, capitalised(this.setup.title)),
      this.options,
      this.seats,
      more,
      actions,
    );
    return html('div', { class: 'setup' }, this.preview, form, this.rules);
  }
}

/** @type {import('./types.js').Page} */
export async function setupPage(main, { argument, query }, signal) {
  /** @type {Setup} */
  const setup = await get('setup', { game: query.get('game') ?? argument }, signal);
  document.title = `${setup.heading} · Tablier`;
  fill(main, new SetupForm(setup, query.get('opponent') ?? 'level-4', signal).element());
}
