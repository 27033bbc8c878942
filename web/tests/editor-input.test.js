/** The editor's painting, resizing, shortcuts and status display. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  clickButton,
  createLevel,
  dragBrush,
  getCellCentres,
  getLevelName,
  getLevelText,
  openEditor,
  readLocalStorage,
  reloadEditor,
  selectBrush,
  setLevelName,
  setLevelText,
  waitForSave,
  waitForText,
} from "./support/editor-driver.js";
import { launchBrowser, PHONE } from "./support/harness.js";

const browser = await launchBrowser();
after(() => browser.close());

const LEVEL = "game: zero-day\nname: Vault\n\n#######\n#S.t..#\n#..#..#\n#.DK.E#\n#######\n";

async function openLevel(t, options) {
  const driver = await openEditor(t, browser, options);
  await setLevelText(driver, LEVEL);
  await waitForSave(driver);
  await driver.page.locator("#grid").evaluate((grid) => grid.scrollIntoView({ block: "center" }));
  return driver;
}

async function enterSize(driver, selector, value) {
  await driver.page.locator(selector).fill(`${value}`);
  await driver.pressKey("Enter");
}

/** Sends a key as a layout other than US reports it. `modifiers` is 1 for Alt, 2 Ctrl, 8 Shift. */
async function pressLayoutKey(driver, key, code, modifiers = 0) {
  for (const type of ["rawKeyDown", "keyUp"]) {
    await driver.cdpSession.send("Input.dispatchKeyEvent", { type, key, code, modifiers });
  }
}

test("dragging the start or the exit moves only it, as one undo step", async (t) => {
  const driver = await openLevel(t);
  await dragBrush(driver, "Start", [1, 1], [3, 1], [3, 2], [3, 3], [5, 3], [5, 2]);
  const startMoved = LEVEL.replace("#S", "#.").replace("#..#..#", "#..#.S#");
  assert.equal(await getLevelText(driver), startMoved);
  await dragBrush(driver, "Exit", [3, 3], [2, 3], [0, 3], [1, 3]);
  assert.equal(await getLevelText(driver), startMoved.replace("#.DK.E#", "#EDK..#"));
  for (const expected of [startMoved, LEVEL]) {
    await clickButton(driver, "Undo");
    assert.equal(await getLevelText(driver), expected);
  }
  await dragBrush(driver, "Start", [3, 2], [5, 3]);
  assert.equal(await getLevelText(driver), LEVEL, "the start must not replace the exit");
});

test("Shift with the arrows moves the start without a trail, and a wall skips it", async (t) => {
  const driver = await openLevel(t);
  const pressWithShift = async (key, count) => {
    await driver.page.locator("#grid").focus();
    await driver.page.keyboard.down("Shift");
    for (let index = 0; index < count; index++) await driver.pressKey(key);
    await driver.page.keyboard.up("Shift");
  };
  await selectBrush(driver, "Start");
  await driver.page.locator("#grid").press("ArrowDown");
  await pressWithShift("ArrowRight", 4);
  assert.equal(await getLevelText(driver), LEVEL.replace("#S.t..#", "#..tS.#"));
  await selectBrush(driver, "Wall");
  await driver.page.locator("#grid").press("ArrowRight");
  await pressWithShift("ArrowLeft", 2);
  assert.equal(await getLevelText(driver), LEVEL.replace("#S.t..#", "#..#S##"));
});

test("a smaller size reports what it cropped, and a larger one restores it", async (t) => {
  const driver = await openLevel(t);
  await enterSize(driver, "#width", 6);
  await waitForText(driver, /^Cut 1 column, with Exit\./, "#notice");
  await enterSize(driver, "#height", 3);
  await waitForText(driver, /^Cut 1 column and 2 rows, with Door, Keycard and Exit\./, "#notice");
  await enterSize(driver, "#width", 7);
  await enterSize(driver, "#height", 6);
  assert.match(await getLevelText(driver), /\n#\.DK\.E#\n/);
  await waitForText(driver, /^$/, "#notice");
  await enterSize(driver, "#height", 5);
  assert.equal(await getLevelText(driver), LEVEL);
  await enterSize(driver, "#width", 0);
  await waitForText(driver, /^Width must be from 1 to 1024/, "#notice");
  assert.equal(await getLevelText(driver), LEVEL);
});

test("a typed size is applied by a click on the grid, by Ctrl-S and by a reload", async (t) => {
  const driver = await openLevel(t);
  const { page } = driver;
  const getRows = async () => (await getLevelText(driver)).trim().split("\n").slice(3);
  const [{ x, y }] = await getCellCentres(driver, [[2, 2]]);
  await page.locator("#width").fill("8");
  await page.mouse.click(x, y);
  await page.locator("#height").fill("6");
  await page.mouse.click(x, y);
  const expected = ["########", "#S.t...#", "#..#...#", "#.DK.E.#", "#......#", "########"];
  assert.deepEqual(await getRows(), expected);
  await page.locator("#width").fill("9");
  await Promise.all([page.waitForEvent("download"), driver.pressKey("Control+s")]);
  assert.equal((await getRows())[0].length, 9);
  await page.locator("#height").fill("7");
  await reloadEditor(driver);
  assert.equal((await getRows()).length, 7);
});

test("two touches paint nothing and keep the redo step, and one touch paints", async (t) => {
  const driver = await openLevel(t, PHONE);
  await setLevelName(driver, "Redone");
  await clickButton(driver, "Undo");
  await waitForSave(driver);
  const stored = await readLocalStorage(driver);
  const cells = [
    [2, 2],
    [1, 2],
    [4, 2],
    [5, 2],
  ];
  const [first, firstMoved, second, secondMoved] = await getCellCentres(driver, cells);
  await driver.setTouch(0, first);
  await driver.setTouch(0, firstMoved);
  await waitForSave(driver);
  await driver.setTouch(1, second);
  await driver.setTouch(1, secondMoved);
  for (const touchId of [1, 0]) await driver.endTouch(touchId);
  assert.equal(await getLevelText(driver), LEVEL);
  assert.deepEqual(await readLocalStorage(driver), stored);
  await clickButton(driver, "Redo");
  assert.equal(await getLevelName(driver), "Redone");

  await reloadEditor(driver);
  await driver.cdpSession.send("Emulation.setPageScaleFactor", { pageScaleFactor: 1 });
  await driver.page.locator("#grid").evaluate((grid) => grid.scrollIntoView({ block: "center" }));
  const [{ x, y }] = await getCellCentres(driver, [[4, 2]]);
  await driver.page.touchscreen.tap(x, y);
  assert.match(await getLevelText(driver), /\n#\.\.##\.#\n/);
});

test("shortcuts and letters work on a Cyrillic layout, and Latin layouts keep theirs", async (t) => {
  const driver = await openLevel(t);
  await driver.page.locator("#grid").focus();
  await pressLayoutKey(driver, "в", "KeyD");
  const painted = LEVEL.replace("#######", "D######");
  for (const [key, code, modifiers, expected] of [
    [";", "KeyZ", 2, painted],
    ["я", "KeyZ", 2, LEVEL],
    ["Я", "KeyZ", 10, painted],
    ["z", "KeyY", 2, LEVEL],
    ["н", "KeyY", 2, painted],
    ["#", "Digit3", 3, LEVEL],
  ]) {
    await pressLayoutKey(driver, key, code, modifiers);
    assert.equal(await getLevelText(driver), expected, `${key} on ${code}`);
  }
});

for (const [width, height] of [
  [390, 844],
  [320, 568],
  [844, 390],
]) {
  test(`the verdict and a notice are on screen at ${width}x${height}, at any scroll`, async (t) => {
    const driver = await openEditor(t, browser, { ...PHONE, viewport: { width, height } });
    await enterSize(driver, "#width", 5);
    await waitForText(driver, /^Cut/, "#notice");
    for (const scrollY of [0, 300, 9999]) {
      await driver.page.evaluate((y) => scrollTo(0, y), scrollY);
      for (const selector of ["#verdict", "#notice"]) {
        const isUncovered = await driver.page.locator(selector).evaluate((element) => {
          const { left, top, right, bottom } = element.getBoundingClientRect();
          const corners = [
            [left + 8, top + 2],
            [right - 8, bottom - 2],
          ];
          return corners.every((corner) => document.elementFromPoint(...corner) === element);
        });
        assert.ok(isUncovered, `${selector} at ${scrollY}`);
      }
    }
    assert.equal(await driver.page.evaluate(() => document.documentElement.scrollWidth), width);
  });
}

test("the preview shows the level that the verdict is about, or none", async (t) => {
  const driver = await openLevel(t);
  const previews = driver.page.locator("raycade-game");
  await driver.expectText("Zero Day — Vault");
  await setLevelText(driver, "game: hunt\nS?E");
  assert.equal(await previews.count(), 0);
  await waitForSave(driver);
  await waitForText(driver, /no error/, "#preview-message");
  assert.equal(await previews.count(), 0);

  await createLevel(driver, "hunt", "Small");
  await driver.expectText("Hunt — Small");
  await setLevelText(driver, `game: escape\nname: Large\nSE${`${".".repeat(130)}\n`.repeat(130)}`);
  await waitForSave(driver);
  await waitForText(driver, /Press Play/, "#preview-message");
  assert.equal(await previews.count(), 0);
  await clickButton(driver, "Play");
  await driver.waitUntil(
    "the large level",
    async () => (await driver.getState())?.game === "escape",
  );
});
