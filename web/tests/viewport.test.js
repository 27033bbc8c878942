/** Screens that must fit their viewport. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { readFixture } from "./support/fixtures.js";
import { launchBrowser, PageDriver, PHONE, startServer } from "./support/harness.js";

const browser = await launchBrowser();
after(() => browser.close());

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

async function openArcade(t, query, options) {
  return PageDriver.open(t, browser, (await startServer(t)) + query, options);
}

/** Returns the text of each overlapping pair of HUD lines, and of each line outside the picture. */
function findHudOverlaps(driver) {
  return driver.game.locator(".picture").evaluate((picture) => {
    const { left, right } = picture.getBoundingClientRect();
    const lines = [...picture.querySelectorAll("p")].map((line) => [
      line.textContent,
      line.getBoundingClientRect(),
    ]);
    const isOverlapping = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return lines.flatMap(([text, box], index) => [
      ...(box.left < left - 1 || box.right > right + 1 ? [text] : []),
      ...lines
        .slice(0, index)
        .filter(([, other]) => isOverlapping(box, other))
        .map(([other]) => `${other} / ${text}`),
    ]);
  });
}

test("a title screen with stored progress fits a phone in landscape", async (t) => {
  const initScript = () => {
    const stored = {
      "progress.zero-day.latest": 3,
      "progress.zero-day.difficulty": 1,
      "records.zero-day.1.normal": 6000,
    };
    for (const [name, value] of Object.entries(stored)) localStorage[`raycade.1.${name}`] = value;
  };
  const driver = await openArcade(t, "?game=zero-day", {
    ...PHONE,
    viewport: { width: 844, height: 390 },
    initScript,
  });
  await driver.expectText(/Best\s*0:50\.00/);
  const checkFit = (panel) => [
    panel.scrollHeight <= panel.clientHeight,
    panel.getBoundingClientRect().bottom <= innerHeight,
  ];
  assert.deepEqual(await driver.game.locator(".panel").evaluate(checkFit), [true, true]);
});

test("Zero Day's picture fills the height of a 1280x800 window", async (t) => {
  const driver = await openArcade(t, "?game=zero-day", { viewport: { width: 1280, height: 800 } });
  await driver.startGame();
  const [picture, viewport] = await Promise.all(
    ["canvas", ".viewport"].map((selector) => driver.game.locator(selector).boundingBox()),
  );
  assert.ok(
    picture.height > 0.9 * viewport.height && picture.height < viewport.height + 1,
    `${picture.height} of ${viewport.height}`,
  );
  assert.ok((await driver.countColours()) > 1000);
});

for (const options of [{ viewport: { width: 640, height: 520 } }, PHONE]) {
  test(`Zero Day's level message does not cover its statistics at ${options.viewport.width} pixels`, async (t) => {
    const driver = await openArcade(t, "?game=zero-day", options);
    await driver.expectText("Start");
    await driver.game.evaluate(
      (game, text) => game.open(new Blob([text])),
      readFixture("zero-day-browser.replay"),
    );
    await driver.expectText("Replay");
    await driver.game.evaluate((game) => game.focus());
    while ((await driver.getState()).tick < 2400) await driver.pressKey("ArrowRight");
    while ((await driver.getState()).level === 1) await driver.advanceClock(250);
    await driver.expectText("Level cleared");
    await driver.expectText("Secrets");
    assert.deepEqual(await findHudOverlaps(driver), []);
  });
}

for (const options of [PHONE, SMALL_PHONE]) {
  test(`Maze Lab's captions, status and legend do not overlap at ${options.viewport.width} pixels`, async (t) => {
    const driver = await openArcade(
      t,
      "?game=maze-lab&seed=7&solver=bidirectional&race=wall-follower",
      options,
    );
    await driver.expectText("Carving");
    while ((await driver.getState()).phase !== "done") await driver.advanceClock(1000);
    assert.deepEqual(await findHudOverlaps(driver), []);
  });
}

test("Maze Lab on a phone has help, and accepts a seed from the keypad", async (t) => {
  const driver = await openArcade(t, "?game=maze-lab&seed=7", PHONE);
  await driver.expectText("Carving");
  await driver.game.getByRole("button", { name: /^Seed/ }).dispatchEvent("click");
  await driver.expectText("Current seed");
  for (const name of ["3", "0", "8", "Use this seed"]) await driver.tapButton(name);
  await driver.waitUntil("the seed", () => driver.page.url().includes("seed=308&"));
  for (const name of ["Menu", "Help"]) await driver.tapButton(name);
  await driver.expectText("Tap it to type one");
});
