// Measurements that depend on the machine, and so are no tests. Exits with 1 if one falls short.

import { readFileSync } from 'node:fs';
import { newContext, startBrowser, startServer } from './harness.js';
import { Visitor } from './visitor.js';

const mostMilliseconds = 100;
const clicksEach = 20;
const gamesAtOnce = 20;
const idleTables = 64;
const mostMegabytes = 300;
const keptGames = 10_000;

const server = await startServer('--analyst', 'greedy');
const browser = await startBrowser();
const context = await newContext(browser);
const newVisitor = async () => new Visitor(await context.newPage(), server);

async function post({ address }, path, fields) {
  const file = typeof fields === 'string';
  const headers = { 'Content-Type': `application/${file ? 'octet-stream' : 'json'}` };
  const request = { method: 'POST', headers, body: file ? fields : JSON.stringify(fields) };
  for (;;) {
    const reply = await (await fetch(`${address}api/${path}`, request)).json();
    if (reply.error) throw new Error(reply.error);
    if (!reply.thinking) return reply;
  }
}

/** Times each click that enters a part, until the frame that shows the server's answer is drawn. */
function timeAnswers() {
  window.answers = [];
  let pressed;
  addEventListener('pointerup', (event) => (pressed = event.timeStamp), true);
  new MutationObserver(() => {
    const start = pressed;
    requestAnimationFrame(() => setTimeout(() => window.answers.push(performance.now() - start)));
  }).observe(document.querySelector('.table'), { attributes: true });
}

async function measureClicks() {
  const thinker = await newVisitor();
  await thinker.start('dames', { seats: ['mcts', 'mcts'], seconds: 10 });
  let worst = 0;
  for (const game of ['dames', 'backgammon', 'chaupar:players=2']) {
    const visitor = await newVisitor();
    await visitor.start(game, { seats: ['person', 'person'] });
    await visitor.page.fill('[name=speed]', '2');
    await visitor.page.evaluate(timeAnswers);
    for (let click = 0; click < clicksEach; ++click) {
      await visitor.gesture(false);
      await visitor.page.waitForTimeout(400);
    }
    const times = (await visitor.page.evaluate(() => window.answers)).sort(
      (one, other) => one - other,
    );
    worst = Math.max(worst, times.at(-1));
    const [median, most] = [times[times.length >> 1], times.at(-1)].map(Math.round);
    console.log(
      `${game}: ${times.length} clicks answered in ${median} ms at the median, ${most} ms at most`,
    );
    await visitor.page.close();
  }
  const thinking = await thinker.page.isVisible('.status .thinking');
  await thinker.page.close();
  await fetch(`${server.address}api/tables/${(await thinker.table()).id}`, { method: 'DELETE' });
  return thinking && worst <= mostMilliseconds;
}

async function measureCrowd() {
  const { games } = await (await fetch(`${server.address}api/games`)).json();
  const visitors = [];
  for (let i = 0; i < gamesAtOnce; ++i) {
    const { name, sides } = games[i % games.length];
    const seats = sides.map(() => 'mcts');
    const { id } = await post(server, 'tables', {
      game: `${name}:max-plies=60`,
      seats,
      seconds: 0.05,
    });
    visitors.push([await newVisitor(), id]);
  }
  const plies = await Promise.all(
    visitors.map(async ([visitor, id]) => {
      await visitor.go(`table/${id}`);
      await visitor.page.fill('[name=speed]', '5');
      await visitor.page.waitForSelector('.table[data-over=true]');
      return (await visitor.table()).log.length;
    }),
  );
  await Promise.all(visitors.map(([visitor]) => visitor.page.close()));
  const errors = visitors.flatMap(([visitor]) => visitor.errors);
  const total = plies.reduce((sum, each) => sum + each);
  console.log(`${plies.length} games at once, ${total} plies: ${errors.length} errors`, ...errors);
  return errors.length === 0;
}

/** At each table, level 10 has made a move in each of two turns. */
async function measureIdleMemory() {
  const own = await startServer();
  const { games } = await (await fetch(`${own.address}api/games`)).json();
  for (let i = 0; i < idleTables; ++i) {
    const { name, sides } = games[i % games.length];
    const seats = sides.map(() => 'level-10');
    const { id } = await post(own, 'tables', { game: name, seats, seconds: 0.3 });
    for (let turn = 0; turn < 2; ++turn) await post(own, `tables/${id}/step`, {});
  }
  const status = readFileSync(`/proc/${own.pid}/status`, 'utf8');
  const megabytes = Math.round(/VmRSS:\s*(\d+)/.exec(status)[1] / 1024);
  own.stop();
  console.log(`${idleTables} idle tables: the server holds ${megabytes} MB`);
  return megabytes < mostMegabytes;
}

/** Copies of the crowd's finished games, as if a person had played them against a level. */
async function measureHistory() {
  const lines = (await (await fetch(`${server.address}api/export`)).text()).trim().split('\n');
  const finished = lines.map((line) => JSON.parse(line)).filter(({ result }) => result);
  const copies = Array.from({ length: keptGames }, (_, i) => {
    const game = structuredClone(finished[i % finished.length]);
    Object.assign(game.table, { id: String(i).padStart(16, '0'), opponent_elo: 1000, review: [] });
    game.table.seats[0] = { id: 'person', spec: '' };
    return JSON.stringify(game);
  });
  await post(server, 'import', copies.join('\n'));
  await server.kill();
  const { page } = await newVisitor();
  const start = performance.now();
  await server.start();
  await page.goto(`${server.address}#/history`);
  await page.waitForSelector('.history tbody tr');
  const milliseconds = Math.round(performance.now() - start);
  console.log(
    `${keptGames} games: the server starts and shows their history in ${milliseconds} ms`,
  );
  return milliseconds < 1000;
}

const passed = [];
for (const measure of [measureClicks, measureCrowd, measureIdleMemory, measureHistory])
  passed.push(await measure());
await browser.close();
server.stop();
process.exitCode = passed.every(Boolean) ? 0 : 1;
