// A game's page of the manual.

import { html } from './dom.js';

/** @param {string} markup the server's rendering of a built-in page, which holds no visitor's text */
export function rulesArticle(markup) {
  const article = html('article', { class: 'rules' });
  article.innerHTML = markup;
  for (const table of article.querySelectorAll('table')) {
    const frame = html('div', { class: 'scrolls' });
    table.replaceWith(frame);
    frame.append(table);
  }
  return article;
}
