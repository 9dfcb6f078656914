// The board with what belongs around it: the prompt, the buttons of a move, and the curtain.

import { Aim, parseShot, shotMarks } from '../board/aim.js';
import { Board, trailMarks } from '../board/board.js';
import { Entry } from '../board/entry.js';
import { badge } from '../board/men.js';
import { animateChange, animateShot } from '../board/motion.js';
import { attempt, button, fill, html, sleep, svg } from '../dom.js';
import { outcome } from './players.js';

/** @import { Hint, View } from '../types.js' */
/** @import { Session } from './session.js' */

const narrow = matchMedia('(max-width: 700px)');
const still = matchMedia('(prefers-reduced-motion: reduce)');

export class Stage {
  status = html('p', { class: 'status', role: 'status' });
  latest = html('p', { class: 'latest' });
  choices = html('div', { class: 'choices' });
  back = button('Back', () => this.stepBack(), {
    hidden: true,
    title: 'Take back the last part (Esc)',
  });
  aiming = html('div', { class: 'aiming' });
  curtain = html('div', { class: 'curtain', hidden: true });
  text = html('pre', { class: 'text-board' });
  /** The person who last said that the screen is theirs. */
  #holder = -1;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.board = new Board(session.view.sides);
    this.entry = new Entry(this.board, this.choices, (part) =>
      attempt(() => session.enter([...session.entered, part])),
    );
    this.aim = new Aim(this.board, this.aiming, (move) =>
      attempt(() => session.change('move', { move })),
    );
    // A browser lets `holdPage` stop a scroll only where a listener like this is already waiting.
    this.board.element.addEventListener('touchmove', () => {}, { passive: false });
    this.board.element.setAttribute('role', 'group');
    this.board.element.setAttribute('aria-label', 'The board');
    const shown = session.view.picture.text ? this.text : this.board.element;
    this.element = html(
      'section',
      { class: 'stage' },
      html('div', { class: 'bar' }, this.status, this.choices, this.back),
      html('div', { class: 'surface' }, shown, this.curtain),
      this.latest,
      this.aiming,
    );
    narrow.addEventListener('change', () => this.show(session.view, session.view), {
      signal: session.signal,
    });
  }

  stepBack() {
    const { entered } = this.session;
    return entered.length > 0 ? this.session.enter(entered.slice(0, -1)) : undefined;
  }

  /**
   * @param {View} view
   * @param {View} before
   */
  async show(view, before) {
    const { board, session } = this;
    const duration = still.matches ? 0 : Math.min(session.pause / 2.5, 380);
    this.advise(undefined);
    if (view.slides.length > 0 && view.ply === before.ply + 1 && duration > 0) {
      this.aim.offer(undefined, 0);
      fill(board.spots);
      fill(board.trail);
      await animateShot(board, view.slides, Math.max(800 / session.pause, 1));
      // Let the end of a round be seen before its discs are cleared.
      const inPlay = view.picture.pieces.filter(({ size }) => size === view.picture.lane?.disc);
      if (inPlay.length < view.slides.filter(({ falls }) => !falls).length)
        await sleep(session.pause);
      if (session.view !== view) return;
    }
    const drawn = board.drawn;
    board.draw(view.picture, view.picture.mayTurn && narrow.matches);
    if (view.viewer === before.viewer && drawn.length > 0)
      animateChange(board, drawn, view.trail, duration);
    this.#markLastMove(view);
    this.text.textContent = view.picture.text;
    const open = this.#drawCurtain(view) && view.mayMove;
    this.entry.offer(open ? view.choices : []);
    this.aim.offer(open ? view.shots : undefined, view.actor);
    this.back.hidden = session.entered.length === 0;
    fill(this.status, ...this.#statusOf(view));
    const recent = view.log.slice(
      Math.max(view.ply - Math.max(view.sides.length - 1, 1), 0),
      view.ply,
    );
    fill(
      this.latest,
      ...recent.map(({ seat, move, luck }) =>
        html(
          'span',
          {},
          badge(view.sides[seat]),
          view.kind === 'dice' && luck ? `${luck}: ${move}` : move,
        ),
      ),
    );
  }

  /** @param {View} view */
  #markLastMove({ trail, slides, picture }) {
    const track = slides.at(-1)?.path;
    const marks = track
      ? [svg('polyline', { class: 'track', points: track.join(' ') })]
      : trailMarks(trail, picture.pieces);
    fill(this.board.trail, ...(this.session.entered.length === 0 ? marks : []));
  }

  /** @param {Hint | undefined} hint */
  advise(hint) {
    const lane = this.board.picture?.lane;
    const marks =
      hint && lane ? shotMarks(lane, parseShot(hint.move)) : trailMarks(hint?.trail ?? [], []);
    fill(this.board.advice, ...marks);
  }

  /**
   * Hides the table while people who share the screen change places.
   * @param {View} view
   * @returns {boolean} whether the table is in sight
   */
  #drawCurtain(view) {
    const people = view.sitters.filter(({ person }) => person).length;
    const due =
      this.session.atPresent && view.sitters[view.actor]?.person ? view.actor : this.#holder;
    const closed = view.secret && people > 1 && (due !== this.#holder || due < 0);
    this.curtain.hidden = !closed;
    if (closed && due >= 0) {
      const { name } = view.sides[due];
      const reveal = () => this.session.sitAt((this.#holder = due));
      fill(
        this.curtain,
        html('p', {}, `Pass the screen to ${name}.`),
        button(`Show ${name}’s hand`, reveal, { class: 'primary large' }),
      );
    }
    return !closed;
  }

  /** @param {View} view */
  #statusOf(view) {
    const { session } = this;
    if (!session.atPresent) return [`Move ${view.ply} of ${view.log.length}`];
    if (view.result) return [html('strong', {}, outcome(view))];
    const side = view.sides[view.actor];
    if (view.mayMove)
      return [badge(side), html('strong', {}, side.name), ` ${view.picture.prompt}`];
    if (!session.agentActs) return [view.sitters[0].id ? 'Waiting' : 'The record ends here'];
    const doing = session.running
      ? html('span', { class: 'thinking' }, ' is thinking')
      : ' is paused';
    return [badge(side), html('strong', {}, side.name), doing];
  }
}
