// The table says what happened, and why something can't be played.

import assert from 'node:assert/strict';

const people = ['person', 'person'];

async function type(visitor, move) {
  await visitor.press('Save');
  await visitor.page.fill('[name=move]', move);
  await visitor.page.press('[name=move]', 'Enter');
  await visitor.atPly(1);
}

export function tellingTests(visit) {
  visit('an ending has its reason', async (visitor) => {
    await visitor.start('dames', { from: 'W:W41,42,47,50:B36' });
    await visitor.clickSpots('square 50', 'square 45');
    await visitor.atPly(1);
    assert.equal(await visitor.page.textContent('.status'), 'You win. Black cannot move.');
  });

  visit('the end of a round waits to be seen, and can be stepped back to', async (visitor) => {
    const { page } = visitor;
    const from = 'turn=1:first=0:score=4/4:left=0/1:discs=W50/3900,W130/3750,B250/3985';
    await visitor.start('shuffleboard:noise=0', { seats: people, from });
    await type(visitor, '340/0/3900');
    assert.match(await page.textContent('.latest'), /White.*3.*Black.*5/);
    const drawn = () =>
      page.$$eval('.surface .piece', (pieces) => pieces.map(({ style }) => style.transform).join());
    const closing = await drawn();
    assert.equal(await page.locator('.aiming[data-ready]').count(), 0);
    await visitor.press('Continue');
    await page.waitForSelector('.aiming[data-ready]');
    assert.notEqual(await drawn(), closing);
    await page.click('[aria-label="One move back"]');
    await page.waitForSelector('.proceed');
    assert.equal(await drawn(), closing);
  });

  visit('a card that can’t be played says why', async (visitor) => {
    const from = 'turn=0:phase=play:dealer=3:deal=1:pieces=15/18f//:hands=259JQ/2369T/2369T/2369T';
    await visitor.start('toc', { from });
    const { picture } = await visitor.table();
    const { spot } = picture.pieces.find(({ face }) => face.startsWith('9 '));
    const { name } = picture.spots.find(({ id }) => id === spot);
    await visitor.page.mouse.click(...(await visitor.place(name)));
    assert.match(await visitor.page.textContent('.objection'), /18/);
  });
}
