import { sleep } from './dom.js';

/** @typedef {Record<string, string | number | (string | number)[] | undefined>} Fields */

/** The server said no, or nothing. */
export class Refusal extends Error {
  /** @override */
  name = 'Refusal';

  /**
   * @param {string} message
   * @param {number} status 0 if there was no answer
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} path
 * @param {Fields} fields
 */
export function address(path, fields) {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `${path}?${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}`;
}

/**
 * @param {string} path
 * @param {RequestInit} request
 * @returns {Promise<any>}
 */
async function ask(path, request) {
  const response = await fetch(`/api/${path}`, request).catch((error) => {
    if (request.signal?.aborted) throw error;
    throw new Refusal('the server does not answer; is tablier serve still running?', 0);
  });
  const body = await response.json();
  if (!response.ok) throw new Refusal(body.error, response.status);
  return body;
}

/**
 * @param {string} path
 * @param {Fields} fields
 * @param {AbortSignal} [signal]
 */
export function get(path, fields = {}, signal) {
  return ask(address(path, fields), { signal });
}

/**
 * Asks again for as long as the server is thinking.
 * @param {string} path
 * @param {Fields} fields
 * @param {AbortSignal} [signal]
 */
export async function post(path, fields, signal) {
  const headers = { 'Content-Type': 'application/json' };
  for (;;) {
    const body = await ask(path, { method: 'POST', headers, body: JSON.stringify(fields), signal });
    if (!body.thinking) return body;
    await sleep(40);
  }
}

/** @param {string} id */
export function closeTable(id) {
  return ask(`tables/${id}`, { method: 'DELETE' });
}

/**
 * Opens a table, and goes to it: a replay at its start, any other game where it stands.
 * @param {Fields} fields
 */
export async function openTable(fields) {
  /** @type {import('./types.js').View} */
  const view = await post('tables', fields);
  location.hash = `#/table/${view.id}${view.sitters[0].id ? '' : '?ply=0'}`;
}

/** @type {Promise<import('./types.js').Gallery> | undefined} */
let gallery;

/** The list of games, which never changes while a server runs. */
export function getGallery() {
  gallery ??= get('games');
  return gallery;
}
