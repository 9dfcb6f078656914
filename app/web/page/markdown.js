// As much of Markdown as the rule pages use.

import { dataTable, html } from './dom.js';

/**
 * @param {string} text
 * @returns {HTMLElement}
 */
function inline(text) {
  const pieces = text.split(/(`[^`]+`|\*\*[^*]+\*\*|\*[^*\s][^*]*\*|\[[^\]]+\]\([^)]+\))/);
  const nodes = pieces.map((piece, index) => {
    if (index % 2 === 0) return piece;
    if (piece.startsWith('`')) return html('code', {}, piece.slice(1, -1));
    if (piece.startsWith('**')) return html('strong', {}, inline(piece.slice(2, -2)));
    if (piece.startsWith('*')) return html('em', {}, piece.slice(1, -1));
    return inline(piece.slice(1, piece.indexOf(']')));
  });
  return html('span', {}, ...nodes);
}

/** @param {string} row */
function cells(row) {
  return row
    .split(/(?<!\\)\|/)
    .slice(1, -1)
    .map((cell) => cell.trim().replaceAll('\\|', '|'));
}

/** @type {[RegExp, (block: string) => HTMLElement | null][]} the first that matches is used */
const blocks = [
  [/^# .*/, () => null],
  [/^##+ .*/, (block) => html('h3', {}, inline(block.replace(/^#+ /, '')))],
  [/^```.*\n[^]*?```/, (block) => html('pre', {}, block.split('\n').slice(1, -1).join('\n'))],
  [/^( {4}.*\n?)+/, (block) => html('pre', {}, block.replace(/^ {4}/gm, ''))],
  [
    /^(\|.*\n?)+/,
    (block) => {
      const [head, , ...rows] = block.trim().split('\n').map(cells);
      return dataTable(
        head.map((cell) => cell.replaceAll('`', '')),
        rows.map((row) => row.map(inline)),
      );
    },
  ],
  [
    /^((-|\d+\.) .*\n?( +.*\n?)*)+/,
    (block) => {
      const items = block.split(/^(?:-|\d+\.) /m).slice(1);
      const tag = block.startsWith('-') ? 'ul' : 'ol';
      return html(tag, {}, ...items.map((item) => html('li', {}, inline(item))));
    },
  ],
  [/^[^\n]+(\n(?![-|#] |##|```|\d+\. )[^\n]+)*/, (block) => html('p', {}, inline(block))],
];

/** @param {string} text a page, whose title is left out */
export function markdown(text) {
  const article = html('article', { class: 'rules' });
  let rest = text;
  while ((rest = rest.replace(/^\n+/, ''))) {
    for (const [pattern, render] of blocks) {
      const block = pattern.exec(rest)?.[0];
      if (!block) continue;
      article.append(render(block) ?? '');
      rest = rest.slice(block.length);
      break;
    }
  }
  return article;
}
