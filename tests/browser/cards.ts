import { DOUBLE_PRESS_MS } from '../../src/input/double-press';

export const cardsAreDrawn = (page) => page.waitForFunction(() => window.drawnObject('cards')?.count > 0);
export const myTurn = (page) => page.locator('[data-choosing=true]').waitFor();
export const handOf = (page) => page.getByRole('group', { name: 'Your hand' }).getByRole('button');
export const labelsOf = (cards) => cards.evaluateAll((all) => all.map((card) => card.ariaLabel));

/** Plays up to `turns` turns by keyboard. Each starts with the focus on something that Enter can play. */
export async function playByEnter(page, turns = Infinity) {
  const next = () => {
    if (document.querySelector('.result')) return 'over';
    return document.activeElement.matches('[data-choosing=true] :is(.usable, .primary)') && 'turn';
  };
  for (let played = 0; played < turns; played++) {
    if ((await (await page.waitForFunction(next)).jsonValue()) === 'over') return;
    // With time sped up, the next turn comes sooner than a second press may.
    await page.waitForTimeout(DOUBLE_PRESS_MS);
    await page.keyboard.press('Enter');
  }
}
