export const cardsAreDrawn = (page) => page.waitForFunction(() => window.drawnObject('cards')?.count > 0);
export const myTurn = (page) => page.locator('[data-choosing=true]').waitFor();
export const handOf = (page) => page.getByRole('group', { name: 'Your hand' }).getByRole('button');
export const labelsOf = (cards) => cards.evaluateAll((all) => all.map((card) => card.ariaLabel));
