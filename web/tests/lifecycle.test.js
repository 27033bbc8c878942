/** Moving, removing and reconfiguring the element from a script. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { readFixture } from "./support/fixtures.js";
import { launchBrowser, openEmbedded } from "./support/harness.js";

const browser = await launchBrowser();
after(() => browser.close());

function openGame(t, attributes, options) {
  return openEmbedded(
    t,
    browser,
    `<raycade-game ${attributes}></raycade-game><div></div>`,
    options,
  );
}

function openFile(driver, text) {
  return driver.game.evaluate((game, text) => game.open(new Blob([text])), text);
}

test("a run continues, with keyboard focus, when its element moves to another parent", async (t) => {
  const driver = await openGame(t, 'game="escape" seed="0"');
  await driver.startGame();
  await driver.advanceClock(200);
  const before = await driver.getState();
  await driver.game.evaluate((game) => document.querySelector("div").append(game));
  await driver.page.screenshot();
  await driver.advanceClock(200);
  assert.ok((await driver.getState()).tick > before.tick);
  await driver.pressKey("ArrowRight");
  assert.notEqual((await driver.getState()).heading, before.heading);
  assert.equal((await driver.getRunEvents()).length, 1);
});

test("a removed element stops, and is paused in the same run when it is reinserted", async (t) => {
  const driver = await openGame(t, 'game="escape" seed="0"');
  await driver.startGame();
  await driver.advanceClock(200);
  const { tick } = await driver.getState();
  const element = await driver.game.elementHandle();
  await element.evaluate((game) => game.remove());
  await driver.advanceClock(500);
  await element.evaluate((game) => document.body.prepend(game));
  await driver.expectText("Paused");
  assert.equal((await driver.getState()).tick, tick);
});

test('a boolean attribute of "false" is off', async (t) => {
  const driver = await openGame(
    t,
    'game="escape" seed="7" demo="false" lazy="false" daily="false"',
  );
  await driver.startGame();
  await driver.game.evaluate((game) => game.removeAttribute("demo"));
  await driver.advanceClock(100);
  assert.ok((await driver.getState()).tick > 0);
  assert.deepEqual(
    (await driver.getRunEvents()).map(({ seed }) => seed),
    ["7"],
  );
});

test("an element that stops being lazy loads", async (t) => {
  const driver = await openGame(t, 'game="escape" lazy');
  await driver.expectText("Play");
  await driver.game.evaluate((game) => game.setAttribute("lazy", "false"));
  await driver.expectText("Start");
});

test("a new game or src replaces an opened file", async (t) => {
  const driver = await openGame(t, 'game="escape"');
  await driver.expectText("Start");
  for (const [name, value, title] of [
    ["game", "bounce", "Bounce — "],
    ["src", "data:,game: hunt%0Aname: From src%0ASE", "From src"],
  ]) {
    await openFile(driver, "game: hunt\nname: Opened\nSE");
    await driver.expectText("Opened");
    await driver.game.evaluate(
      (game, [name, value]) => game.setAttribute(name, value),
      [name, value],
    );
    await driver.expectText(title);
  }
});

test("a replay fires no events", async (t) => {
  const files = { "won.replay": readFixture("zero-day-file.replay") };
  const driver = await openGame(t, 'src="won.replay"', { files });
  await driver.expectText("Threat contained!");
  await driver.advanceClock(2000);
  assert.deepEqual([(await driver.getState()).status, await driver.getRunEvents()], ["won", []]);
});
