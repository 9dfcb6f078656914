// The one rule of a shared screen. While hands are hidden and several people play, a seat's view
// is drawn only for the person who has taken the screen, and only until it is another's turn.

/** @import { View } from '../types.js' */

const nobody = -1;

export class SharedScreen {
  #holder = nobody;

  /** @param {number} seat its person says that the screen is theirs */
  take(seat) {
    this.#holder = seat;
  }

  /**
   * Whether this view must be kept out of sight.
   * @param {View} view
   * @param {boolean} lingering whether the holder is still looking at how a trick or a round ended
   */
  covers({ secret, sitters, turn, viewer }, lingering) {
    if (!secret || sitters.filter(({ person }) => person).length < 2) return false;
    if (sitters[turn]?.person && turn !== this.#holder && !lingering) this.#holder = nobody;
    return viewer !== this.#holder;
  }
}
