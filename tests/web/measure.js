// Two measurements that depend on the machine, and so are no tests. Exits with 1 if one falls short.

import { newContext, startBrowser, startServer, Visitor } from './harness.js';

const mostMilliseconds = 100;
const clicksEach = 20;
const gamesAtOnce = 20;

const server = await startServer('--analyst', 'greedy');
const browser = await startBrowser();
const context = await newContext(browser);
const newVisitor = async () => new Visitor(await context.newPage(), server.address);

/** Times each press that enters a part, until the frame that shows the server's answer is drawn. */
function timeAnswers() {
  window.answers = [];
  let pressed;
  addEventListener('pointerdown', (event) => (pressed = event.timeStamp), true);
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
    const body = JSON.stringify({
      game: `${name}:max-plies=60`,
      seats: sides.map(() => 'mcts'),
      seconds: 0.05,
    });
    const headers = { 'Content-Type': 'application/json' };
    const reply = await fetch(`${server.address}api/tables`, { method: 'POST', headers, body });
    visitors.push([await newVisitor(), (await reply.json()).id]);
  }
  const plies = await Promise.all(
    visitors.map(async ([visitor, id]) => {
      await visitor.go(`table/${id}`);
      await visitor.page.fill('[name=speed]', '5');
      await visitor.page.waitForSelector('.table[data-over=true]');
      return (await visitor.table()).log.length;
    }),
  );
  const errors = visitors.flatMap(([visitor]) => visitor.errors);
  const total = plies.reduce((sum, each) => sum + each);
  console.log(`${plies.length} games at once, ${total} plies: ${errors.length} errors`, ...errors);
  return errors.length === 0;
}

const passed = [await measureClicks(), await measureCrowd()];
await browser.close();
server.stop();
process.exitCode = passed.every(Boolean) ? 0 : 1;
