// What the server sends. engine/paint/picture.hpp says what the parts of a picture mean.

/** @typedef {[number, number]} Point */
/** @typedef {[number, number, number, number]} Box left, top, width and height */
/** @typedef {{id: number, name: string, at: Point, width: number, height: number}} Spot */
/** @typedef {{origin: Point, scale: number, disc: number}} Lane */
/** @typedef {{name: string, colour: string, team: number}} Side */

/**
 * @typedef {object} Piece
 * @property {string} form
 * @property {number} seat -1 if it is nobody's
 * @property {Point} at
 * @property {number} size
 * @property {string} face
 * @property {number} spot
 * @property {number} angle
 * @property {number} count
 * @property {boolean} spent
 */

/**
 * @typedef {object} Picture
 * @property {number} width
 * @property {number} height
 * @property {boolean} mayTurn
 * @property {{path: string, style: string}[]} shapes
 * @property {{text: string, at: Point, size: number, style: string}[]} labels
 * @property {Spot[]} spots
 * @property {Piece[]} pieces
 * @property {string[]} notes
 * @property {string} prompt
 * @property {string} text
 * @property {Lane} [lane]
 * @property {{source: Box, target: Box}} [lens]
 */

/**
 * @typedef {object} Card a game in the gallery
 * @property {string} name
 * @property {string} heading its name as it is written
 * @property {string} title
 * @property {string} kind
 * @property {string} spec
 * @property {Side[]} sides
 * @property {Picture} picture
 */
/** @typedef {{games: Card[], db: boolean, run: boolean}} Gallery */
/** @typedef {{key: string, value: string, choices: string[], range: string}} Option */
/** @typedef {{id: string, name: string, group: string}} Opponent */
/** @typedef {Card & {options: Option[], opponents: Opponent[], rules: string, rulesHtml: string, mostSeconds: number}} Setup */

/** @typedef {{name: string, id: string, person: boolean}} Sitter `id` is empty in a replay */
/** @typedef {{id: string, name: string, sitters: Sitter[], plies: number, over: boolean}} Summary */
/** @typedef {{from: number, to: number, label: string}} Choice spots are -1 where there is none */
/** @typedef {Point[][]} Trail one point or two for each part of a move */
/** @typedef {{seat: number, path: Point[], falls: boolean}} Slide */
/** @typedef {{x: number, angle: number, distance: number}} Shot in millimetres and degrees */
/** @typedef {{least: Shot, most: Shot}} ShotSpace */

/**
 * @typedef {object} View a table at one ply, as one seat sees it
 * @property {string} id
 * @property {number} version
 * @property {string} spec
 * @property {string} name
 * @property {string} kind
 * @property {Side[]} sides
 * @property {Sitter[]} sitters
 * @property {number} seconds
 * @property {[string, string][]} tags
 * @property {number} viewer
 * @property {boolean} secret whether other hands are being kept from the page
 * @property {number} ply
 * @property {number} actor negative if no seat acts
 * @property {string} position
 * @property {Picture} picture
 * @property {{seat: number, move: string, luck: string}[]} log
 * @property {{ending: string, places: number[], points: number[]} | null} result
 * @property {boolean} mayMove
 * @property {boolean} mayUndo
 * @property {Choice[]} choices
 * @property {Trail} trail
 * @property {Slide[]} slides
 * @property {ShotSpace} [shots]
 */

/** @typedef {{move: string, value: number, trail: Trail}} Hint */
/** @typedef {{ply: number, seat: number, best: string, value: number, loss: number}} Verdict */
/** @typedef {{version: number, verdicts: Verdict[], final: number[]}} Review */

/**
 * Fills `main` with one page. `signal` aborts when the visitor leaves it.
 * @typedef {(main: HTMLElement, address: {argument: string, query: URLSearchParams},
 *            signal: AbortSignal) => Promise<void>} Page
 */

export {};
