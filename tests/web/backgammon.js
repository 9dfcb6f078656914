// Matches, and analysis as backgammon's players know it.

import assert from 'node:assert/strict';

const match = `3 point match
 Game 1
 Ann : 0                        Bo : 0
  1) 31: 24/23 13/10            64: 24/18 13/9
  2)  Doubles => 2               Drops
      Wins 1 point`;

const withBest = { flags: () => ['--analyst', 'best:depth=2'] };

export function backgammonTests(visit) {
  visit('the length of a match turns the cube on, and a gammon is resigned', async (visitor) => {
    const { page } = visitor;
    await visitor.go('new/backgammon');
    await page.focus('[name=match]');
    await page.keyboard.press('Control+a');
    await page.keyboard.type('5');
    await page.keyboard.press('Tab');
    await page.waitForFunction(() => document.querySelector('[name=cube]').value === 'true');
    await page.selectOption('[name=seat-1]', 'person');
    await visitor.press('Play');
    await visitor.atPly(0);
    assert.equal((await visitor.table()).spec, 'backgammon:match=5');
    await visitor.press('Resign');
    await visitor.press('A gammon');
    await visitor.atPly(1);
    assert.match(await page.textContent('.latest'), /resigned a gammon.*won 2 points/);
    assert.match(await page.textContent('.players'), /2 of 5/);
  });

  visit(
    'a pasted XGID gives the verdict on the cube, and the chances',
    async (visitor) => {
      await visitor.study('backgammon', 'XGID=--B---------------------a-:0:0:1:00:0:0:1:0:10');
      await visitor.press('Hint');
      assert.match(await visitor.page.textContent('.cube-choice'), /^Double, take.*\+0\.444/);
      assert.match(await visitor.page.textContent('.hints button'), /Win 72\.2/);
    },
    withBest,
  );

  visit(
    'a pasted match is reviewed, with each side’s PR',
    async (visitor) => {
      await visitor.study('backgammon', match);
      await visitor.press('Review');
      await visitor.press('Review the game');
      assert.match(await visitor.page.textContent('.rates'), /PR \d.*Luck/);
      assert.match(await visitor.page.textContent('.review'), /Better was 8\/5,6\/5/);
    },
    withBest,
  );
}
