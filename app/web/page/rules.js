// A game's page of the manual.

import { html } from './dom.js';

/** @param {string} markup the server's rendering of a built-in page */
export function rulesArticle(markup) {
  const article = html('article', { class: 'rules' });
  // eslint-disable-next-line no-restricted-properties -- cmark-gfm made it, of no visitor's text
  article.innerHTML = markup;
  for (const table of article.querySelectorAll('table')) {
    const frame = html('div', { class: 'scrolls' });
    table.replaceWith(frame);
    frame.append(table);
  }
  return article;
}
