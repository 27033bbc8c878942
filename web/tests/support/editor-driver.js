/** Operates the level editor's page. */

import assert from "node:assert/strict";
import { PageDriver, startServer } from "./harness.js";

/** The maximum cell size and the margin around the grid, in CSS pixels. */
const MAX_CELL_SIZE = 56;
const GRID_MARGIN = 70;

/** `options` go to `PageDriver.open`. Resolves once the first verdict is shown. */
export async function openEditor(test, browser, { fragment = "", ...options } = {}) {
  const driver = await PageDriver.open(
    test,
    browser,
    `${await startServer(test)}editor.html${fragment}`,
    {
      viewport: { width: 1280, height: 800 },
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    },
  );
  await waitForText(driver, /^Winnable/);
  return driver;
}

/** Opens the editor in another tab. A duplicate gets a copy of `driver`'s `sessionStorage`. */
export async function openTab(test, driver, { isDuplicate = false } = {}) {
  const [context, url] = [driver.page.context(), driver.page.url()];
  const [page] = await Promise.all(
    isDuplicate
      ? [context.waitForEvent("page"), driver.page.evaluate(() => void window.open(location.href))]
      : [context.newPage()],
  );
  const tab = new PageDriver(page);
  test.after(() => assert.deepEqual(tab.errors, []));
  await (isDuplicate ? page.waitForURL(url) : page.goto(url));
  await waitForText(tab, /^Winnable/);
  return tab;
}

export async function reloadEditor(driver) {
  await driver.page.reload();
  await waitForText(driver, /^Winnable/);
}

export function waitForText(driver, pattern, selector = "#verdict") {
  return driver.waitUntil(pattern, async () =>
    pattern.test(await driver.page.locator(selector).textContent()),
  );
}

export async function clickButton(driver, name) {
  await driver.page.getByRole("button", { name, exact: true }).dispatchEvent("click");
  await driver.advanceClock();
}

/** Advances the clock past the delay after which the editor saves. */
export function waitForSave(driver) {
  return driver.advanceClock(400);
}

export async function getLevelText(driver) {
  await driver.page.locator("#text").evaluate((details) => Object.assign(details, { open: true }));
  await waitForSave(driver);
  await driver.page.locator("#source").dispatchEvent("focus");
  return driver.page.locator("#source").inputValue();
}

export async function setLevelText(driver, text) {
  await getLevelText(driver);
  await driver.page.locator("#source").fill(text);
  await driver.advanceClock();
}

export function getLevelName(driver) {
  return driver.page.locator("#name").inputValue();
}

export async function setLevelName(driver, name) {
  await driver.page.locator("#name").fill(name);
  await waitForSave(driver);
}

export async function selectBrush(driver, name) {
  await driver.page.getByRole("radio", { name, exact: true }).dispatchEvent("click");
  await driver.advanceClock();
}

/** Returns the centres of `cells` in the viewport. The grid must fit without scrolling. */
export async function getCellCentres({ page }, cells) {
  const size = await Promise.all(["#width", "#height"].map((id) => page.locator(id).inputValue()));
  const { x, y, width, height } = await page.locator("#grid").boundingBox();
  const cellSize = Math.floor(
    Math.min(MAX_CELL_SIZE, (width - GRID_MARGIN) / size[0], (height - GRID_MARGIN) / size[1]),
  );
  return cells.map(([column, row]) => ({
    x: x + width / 2 + (column + 0.5 - size[0] / 2) * cellSize,
    y: y + height / 2 + (row + 0.5 - size[1] / 2) * cellSize,
  }));
}

/** Presses the mouse on the first of `cells`, moves it through the others, and releases it. */
export async function dragBrush(driver, brush, ...cells) {
  const { mouse } = driver.page;
  await selectBrush(driver, brush);
  const [first, ...others] = await getCellCentres(driver, cells);
  await mouse.move(first.x, first.y);
  await mouse.down();
  for (const { x, y } of others) await mouse.move(x, y);
  await mouse.up();
}

export function readLocalStorage({ page }) {
  return page.evaluate(() => ({ ...localStorage }));
}

/** Waits until the list of drafts has exactly the titles in `expected`, in any order. */
export async function expectDrafts(driver, expected) {
  await clickButton(driver, "Drafts");
  const titles = driver.page.locator("#draft-list strong");
  // Another tab's writes arrive asynchronously.
  await driver.waitUntil(`the drafts ${expected}`, async () => {
    const actual = await titles.allTextContents();
    return JSON.stringify(actual.toSorted()) === JSON.stringify(expected.toSorted());
  });
  await clickButton(driver, "Close");
}

export async function openDraft(driver, title) {
  await clickButton(driver, "Drafts");
  await clickButton(driver, `Open ${title}`);
}

export async function renameDraft(driver, title, newTitle) {
  await clickButton(driver, "Drafts");
  await clickButton(driver, `Rename ${title}`);
  await driver.page.getByLabel("Draft name").fill(newTitle);
  await clickButton(driver, "Rename");
  await clickButton(driver, "Close");
}

export async function deleteDraft(driver, title) {
  for (const name of ["Drafts", `Delete ${title}`, "Delete", "Close"]) {
    await clickButton(driver, name);
  }
}

export async function createLevel(driver, game, name) {
  await driver.page.locator("#new").selectOption(game, { force: true });
  await setLevelName(driver, name);
}
