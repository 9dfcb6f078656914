// Every game is played by pointer, and one of each kind to its end.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';

const games = JSON.parse(execFileSync(process.env.TABLIER_PROGRAM, ['games', '--json']));

/** Short games, one of each kind. */
const whole = ['alquerque', 'puluc:pieces=2', 'dominoes', 'shove-hapenny:rules=grenobloise'];

/** Plays on until two of the person's moves have been made on the board, not by a button alone. */
async function playTwoMoves(visitor) {
  let made = 0;
  let onBoard = false;
  let plies = 0;
  for (let gesture = 0; made < 2; ++gesture) {
    assert.ok(gesture < 200, 'the gestures make no move');
    const wanted = await visitor.gesture(made === 1);
    assert.notEqual(wanted, 'over');
    onBoard ||= wanted !== 'button';
    await visitor.wanted();
    const own = (await visitor.table()).log.filter(({ seat }) => seat === 0).length;
    if (own === plies) continue;
    made += onBoard ? 1 : 0;
    onBoard = false;
    plies = own;
  }
}

export function gameTests(visit) {
  visit('the gallery draws the board of every game', async (visitor) => {
    await visitor.go('');
    await visitor.page.waitForSelector('.game');
    assert.ok(games.length >= 17);
    assert.equal(await visitor.page.locator('.game .board:has(.piece)').count(), games.length);
    await visitor.page.click('.game:has-text("Pachisi")');
    await visitor.page.selectOption('[name=players]', '2');
    await visitor.page.waitForSelector('[name=seat-2]', { state: 'detached' });
    assert.match(await visitor.page.textContent('.rules'), /cowries/);
  });

  for (const { name } of games) {
    visit(`${name}: legal moves are made by pointer`, async (visitor) => {
      await visitor.start(name);
      await playTwoMoves(visitor);
      assert.equal(
        await visitor.page.locator('.moves li').count(),
        (await visitor.table()).log.length,
      );
    });
  }

  for (const game of whole) {
    visit(`${game}: a game is played to its end, and reviewed`, async (visitor) => {
      await visitor.start(game);
      for (let gesture = 0; (await visitor.gesture(gesture % 2 === 0)) !== 'over'; ++gesture) {
        assert.ok(gesture < 1000, 'the game does not end');
      }
      assert.notEqual((await visitor.table()).result, null);
      assert.match(await visitor.page.textContent('.status'), /win|Drawn/);
      await visitor.page.waitForSelector('.review .curve', { state: 'attached' });
    });
  }
}
