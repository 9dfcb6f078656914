// One open game as the page follows it: asks the server, and lets agents move in their turn.

import { get, post, Refusal } from '../api.js';
import { attempt, sleep } from '../dom.js';
import { SharedScreen } from './screen.js';

/** @import { View } from '../types.js' */
/** @import { Fields } from '../api.js' */
/** @typedef {{ply?: number, seat?: number, running?: boolean}} Place where a tab was in a game */

/** The least milliseconds that each position stays on the board, from the slowest speed up. */
export const pauses = [2400, 1400, 800, 400, 150, 0];

/**
 * @param {string} id
 * @returns {Place | null}
 */
export function placeIn(id) {
  return JSON.parse(sessionStorage.getItem(`table ${id}`) ?? 'null');
}

export class Session {
  speed = Number(localStorage.getItem('speed') ?? 2);
  /** Whether the end of a trick or a round is shown, in place of what followed it. */
  lingering = false;
  /** Whether the view must be kept out of sight. */
  covered = false;
  #screen = new SharedScreen();
  /** @type {number | undefined} the ply that presses of ‹ and › have asked for, until it shows */
  #goal;
  /** Aborts whatever was under way when something newer is asked for. */
  #request = new AbortController();

  /**
   * @param {View} view
   * @param {AbortSignal} signal ends the session
   * @param {(view: View, before: View) => Promise<void>} show
   */
  constructor(view, signal, show) {
    this.view = view;
    this.show = show;
    /** Whether the game runs on by itself: agents move, and a replay advances. */
    this.running = placeIn(view.id)?.running ?? (view.result === null && view.sitters[0].id !== '');
    this.signal = signal;
    signal.addEventListener('abort', () => this.#request.abort());
  }

  get atPresent() {
    return this.view.ply === this.view.log.length;
  }

  get agentActs() {
    const sitter = this.view.sitters[this.view.actor];
    return this.atPresent && !this.view.result && Boolean(sitter?.id) && !sitter.person;
  }

  /** Whether a person is in the middle of this game. */
  get played() {
    return !this.view.result && this.view.sitters.some(({ person }) => person);
  }

  get pause() {
    return pauses[this.speed] ?? 0;
  }

  /** The picture that is in sight, if any is. A game's last one stays for good. */
  get picture() {
    const { closing, picture, result } = this.view;
    if (this.covered) return undefined;
    return closing && (this.lingering || (result && this.atPresent)) ? closing : picture;
  }

  /**
   * Asks about this table, as it now stands and from the viewer's seat.
   * @param {string} action
   * @param {Fields} fields
   * @param {AbortSignal} signal
   */
  ask(action, fields = {}, signal = this.signal) {
    const { id, viewer, version, ply } = this.view;
    return post(`tables/${id}/${action}`, { seat: viewer, version, ply, ...fields }, signal);
  }

  /**
   * @param {Fields} fields
   * @param {AbortSignal} signal
   * @returns {Promise<View>}
   */
  #look(fields, signal) {
    return get(`tables/${this.view.id}`, { seat: this.view.viewer, ...fields }, signal);
  }

  /**
   * Shows the view that `request` brings, then runs on from it.
   * @param {(signal: AbortSignal) => Promise<View>} request
   * @param {boolean} [linger] whether to stop at a closing; by default, if it is one ply on
   */
  async #follow(request, linger) {
    this.#request.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    let view;
    try {
      view = await request(signal);
    } catch (error) {
      if (!(error instanceof Refusal) || ![400, 409].includes(error.status)) throw error;
      // Another tab may have moved, and a refused move must not leave the board half played.
      const here = this.view.study && error.status === 400 ? this.view.ply : undefined;
      this.#goal = undefined;
      await this.#adopt(await this.#look({ ply: here }, signal));
      attempt(() => this.#runOn(signal));
      throw error;
    }
    signal.throwIfAborted();
    await this.#adopt(view, linger);
    attempt(() => this.#runOn(signal));
  }

  /**
   * @param {View} view
   * @param {boolean} linger
   */
  #adopt(view, linger = view.ply === this.view.ply + 1) {
    const before = this.view;
    this.view = view;
    if (view.ply === this.#goal || (this.atPresent && !this.agentActs)) this.#goal = undefined;
    this.lingering = linger && view.closing !== null && !(view.result && this.atPresent);
    this.covered = this.#screen.covers(view, this.lingering);
    /** @type {Place} */
    const place = { running: this.running };
    if (!this.atPresent || view.study) place.ply = view.ply;
    if (!view.secret) place.seat = view.viewer;
    sessionStorage.setItem(`table ${view.id}`, JSON.stringify(place));
    return this.show(view, before);
  }

  /** @param {AbortSignal} signal */
  async #runOn(signal) {
    const wanted = () => this.running || this.view.ply < (this.#goal ?? 0);
    while (wanted() && (this.agentActs || !this.atPresent)) {
      signal.throwIfAborted();
      if (this.lingering && this.played && !this.covered) return;
      const pause = this.running ? this.pause * (this.lingering ? 3 : 1) : 0;
      const [view] = await Promise.all([this.#next(signal), sleep(pause)]);
      signal.throwIfAborted();
      await this.#adopt(view);
    }
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<View>}
   */
  #next(signal) {
    return this.atPresent
      ? this.ask('step', {}, signal)
      : this.#look({ ply: this.view.ply + 1 }, signal);
  }

  /** @param {boolean} lingering shows the same ply, with or without the closing before it */
  linger(lingering) {
    return this.#follow(async () => this.view, lingering);
  }

  /** @param {Fields} fields the `parts` so far, and perhaps a drag `from` one spot `to` another */
  enter(fields) {
    return this.change('enter', fields);
  }

  /**
   * @param {'enter' | 'move' | 'undo' | 'resign' | 'draw' | 'dice' | 'return'} action
   * @param {Fields} fields
   */
  change(action, fields = {}) {
    this.running = !this.view.study;
    this.#goal = undefined;
    // An agent's move may be made and not yet shown, which does not matter to these two.
    const version = action === 'undo' || action === 'resign' ? undefined : this.view.version;
    return this.#follow((signal) => this.ask(action, { ...fields, version }, signal));
  }

  /**
   * @param {number} ply
   * @param {boolean} [linger]
   */
  browse(ply, linger) {
    const last = this.view.log.length;
    this.running = ply >= last && this.played;
    this.#goal = Math.min(Math.max(ply, 0), last);
    const fields = { ply: ply >= last ? undefined : this.#goal };
    return this.#follow(async (signal) => {
      const view = await this.#look(fields, signal);
      this.#goal = undefined;
      return view;
    }, linger);
  }

  back() {
    const { closing, ply, result } = this.view;
    const passed = closing && !this.lingering && !(result && this.atPresent);
    if (!passed || this.#goal !== undefined) return this.browse((this.#goal ?? ply) - 1, false);
    this.running &&= this.atPresent && this.played;
    return this.linger(true);
  }

  /** One ply on, even if an agent must first play it. */
  forward() {
    if (this.lingering && this.#goal === undefined) return this.linger(false);
    const ply = (this.#goal ?? this.view.ply) + 1;
    if (!this.agentActs) return this.browse(ply);
    this.#goal = ply;
    return this.#follow((signal) => this.#next(signal));
  }

  /** @param {boolean} running */
  run(running) {
    this.running = running;
    this.#goal = undefined;
    const again = running && this.atPresent && !this.agentActs && !this.played;
    // An agent's move may be made and not yet shown, and a pause must not fall behind it.
    const here = this.atPresent && !running ? undefined : this.view.ply;
    return this.#follow((signal) => this.#look({ ply: again ? 0 : here }, signal));
  }

  /** @param {number} seat */
  sitAt(seat) {
    const fields = { seat, ply: this.view.ply };
    return this.#follow((signal) => this.#look(fields, signal), this.lingering);
  }

  /** @param {number} seat its person has been handed the screen */
  reveal(seat) {
    this.running = true;
    return this.#follow(async (signal) => {
      const view = await this.#look({ seat }, signal);
      this.#screen.take(seat);
      return view;
    }, true);
  }
}
