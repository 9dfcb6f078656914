// One open game as the page follows it: asks the server, and lets agents move in their turn.

import { get, post, Refusal } from '../api.js';
import { attempt, sleep } from '../dom.js';

/** @import { View } from '../types.js' */
/** @import { Fields } from '../api.js' */

/** The least milliseconds that each position stays on the board, from the slowest speed up. */
export const pauses = [2400, 1400, 800, 400, 150, 0];

export class Session {
  /** @type {number[]} the parts of the move under way */
  entered = [];
  speed = Number(localStorage.getItem('speed') ?? 2);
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
    this.running = view.result === null && view.sitters[0].id !== '';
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

  get pause() {
    return pauses[this.speed] ?? 0;
  }

  /**
   * Asks about this table, as it now stands and from the viewer's seat.
   * @param {string} action
   * @param {Fields} fields
   * @param {AbortSignal} signal
   */
  ask(action, fields = {}, signal = this.signal) {
    const { id, viewer, version } = this.view;
    return post(`tables/${id}/${action}`, { seat: viewer, version, ...fields }, signal);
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
   * @param {number[]} entered the parts that the view shows, unless they ended the move
   */
  async #follow(request, entered = []) {
    this.#request.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    let view;
    try {
      view = await request(signal);
    } catch (error) {
      // Another tab may have moved, and a refused move must not leave the board half played.
      if (error instanceof Refusal && [400, 409].includes(error.status))
        await this.#adopt(await this.#look({}, signal), []);
      if (error instanceof Refusal && error.status === 409) attempt(() => this.#runOn(signal));
      throw error;
    }
    signal.throwIfAborted();
    await this.#adopt(view, view.version === this.view.version ? entered : []);
    attempt(() => this.#runOn(signal));
  }

  /**
   * @param {View} view
   * @param {number[]} entered
   */
  #adopt(view, entered) {
    const before = this.view;
    this.view = view;
    this.entered = entered;
    return this.show(view, before);
  }

  /** @param {AbortSignal} signal */
  async #runOn(signal) {
    while (this.running && (this.agentActs || !this.atPresent)) {
      signal.throwIfAborted();
      const [view] = await Promise.all([this.#next(signal), sleep(this.pause)]);
      signal.throwIfAborted();
      await this.#adopt(view, []);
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

  start() {
    return this.#follow(async () => this.view);
  }

  /** @param {number[]} parts */
  enter(parts) {
    this.running = true;
    return this.#follow((signal) => this.ask('enter', { parts }, signal), parts);
  }

  /**
   * @param {'move' | 'undo' | 'resign'} action
   * @param {Fields} fields
   */
  change(action, fields = {}) {
    this.running = true;
    // An agent's move may be made and not yet shown; only a move depends on what is shown.
    const version = action === 'move' ? this.view.version : undefined;
    return this.#follow((signal) => this.ask(action, { ...fields, version }, signal));
  }

  /** @param {number} ply */
  browse(ply) {
    const last = this.view.log.length;
    this.running = ply >= last && this.view.sitters.some(({ person }) => person);
    return this.#follow((signal) =>
      this.#look({ ply: ply >= last ? undefined : Math.max(ply, 0) }, signal),
    );
  }

  /** One ply on, even if an agent must first play it. */
  forward() {
    if (!this.agentActs) return this.browse(this.view.ply + 1);
    return this.#follow((signal) => this.#next(signal));
  }

  /** @param {boolean} running */
  run(running) {
    this.running = running;
    const again = running && this.atPresent && !this.agentActs && !this.view.mayMove;
    return this.#follow((signal) => this.#look({ ply: again ? 0 : this.view.ply }, signal));
  }

  /** @param {number} seat */
  sitAt(seat) {
    return this.#follow((signal) => this.#look({ seat, ply: this.view.ply }, signal));
  }
}
