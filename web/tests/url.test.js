/** The arcade's URL and document title track the current game and options. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { readFixture } from "./support/fixtures.js";
import { launchBrowser, openEmbedded, PageDriver, PHONE, startServer } from "./support/harness.js";

const browser = await launchBrowser();
after(() => browser.close());

async function openArcade(t, query, options) {
  return PageDriver.open(t, browser, (await startServer(t)) + query, options);
}

function waitForUrl(driver, pattern) {
  return driver.waitUntil(pattern, () => pattern.test(driver.page.url()));
}

/** Runs Maze Lab to the `done` phase, and returns the canvas as a data URL. */
async function finishLab(driver) {
  await driver.waitUntil("the lab", async () => (await driver.getState())?.game === "maze-lab");
  while ((await driver.getState()).phase !== "done") await driver.advanceClock(1000);
  return driver.game.locator("canvas").evaluate((canvas) => canvas.toDataURL());
}

test("a shared link reproduces Maze Lab's state, even after Walk it", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const driver = await openArcade(t, "?game=maze-lab&seed=7", { permissions });
  await driver.expectText("Carving");
  for (const key of "gsvz42") await driver.pressKey(key);
  const expected = await finishLab(driver);
  await driver.pressKey("w");
  await driver.startGame();
  await driver.pressKey("Escape");
  await driver.chooseMenuItem("Back to Maze Lab");
  await driver.page.getByRole("button", { name: "Share" }).dispatchEvent("click");
  await driver.waitUntil("the clipboard write", () =>
    driver.page.getByText("has been copied").isVisible(),
  );
  const link = await driver.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, driver.page.url());
  assert.equal(
    new URL(link).search,
    "?game=maze-lab&seed=42&size=15x9&generator=prim&solver=astar&race=bfs",
  );
  assert.equal(await driver.page.title(), "Maze Lab — Raycade");
  assert.ok((await finishLab(await PageDriver.open(t, browser, link))) === expected);
});

test("the URL tracks the options chosen on the title screen", async (t) => {
  const driver = await openArcade(t, "?game=zero-day&seed=1");
  await driver.expectText("Start");
  for (const item of ["Level", "Difficulty"]) await driver.chooseMenuItem(item);
  await waitForUrl(driver, /\?game=zero-day&level=3&seed=1&difficulty=hard$/);
});

test("a game's options are attributes, and another game rejects them", async (t) => {
  const driver = await openEmbedded(
    t,
    browser,
    '<raycade-game game="maze-lab" generator="wilson"></raycade-game>',
  );
  await driver.expectText("with wilson");
  for (const [name, value, expected] of [
    ["generator", "eller", "with eller"],
    ["race", "bfs", "race must differ from the solver"],
    ["race", "quick", "race must be one of bfs, astar"],
  ]) {
    await driver.game.evaluate((game, pair) => game.setAttribute(...pair), [name, value]);
    await driver.expectText(expected);
  }
  await (await openArcade(t, "?game=escape&solver=dfs")).expectText("solver has no use in Escape");
});

test("a phone can open a level file, which is then stored in the URL, and a replay", async (t) => {
  const driver = await openArcade(t, "", PHONE);
  const openFile = async (name) => {
    const button = driver.page.getByRole("button", { name: "Open a level or a replay" });
    const [chooser] = await Promise.all([
      driver.page.waitForEvent("filechooser"),
      button.dispatchEvent("click"),
    ]);
    await chooser.setFiles({ name, mimeType: "", buffer: Buffer.from(readFixture(name)) });
  };
  await openFile("editor.level");
  await waitForUrl(driver, /#level=/);
  await driver.page.reload();
  await driver.expectText("Café closet");
  await openFile("zero-day-file.replay");
  await driver.expectText("Replay");
  await waitForUrl(driver, /\?$/);
});

test("the daily maze uses the current date, not the date of the page load", async (t) => {
  const driver = await openArcade(t, "?game=escape");
  await driver.expectText("Start");
  await driver.page.clock.fastForward("24:00:00");
  await driver.chooseMenuItem("Today's maze");
  await waitForUrl(driver, /seed=19700102/);
});

test("the front page's demos are paused under prefers-reduced-motion", async (t) => {
  const driver = await openArcade(t, "", { reducedMotion: "reduce" });
  await driver.waitUntil("a demo", async () => (await driver.getState())?.tick > 0);
  await driver.advanceClock(100);
  const { tick } = await driver.getState();
  await driver.advanceClock(1000);
  assert.equal((await driver.getState()).tick, tick);
  assert.ok((await driver.countColours()) > 100);
});
