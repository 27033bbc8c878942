/** Once a game has loaded, it never needs the network again. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { listFrozenReplays } from "./support/fixtures.js";
import { launchBrowser, openEmbedded } from "./support/harness.js";

const browser = await launchBrowser();
after(() => browser.close());

function storeProgress() {
  localStorage["raycade.1.progress.hunt.2"] = 1;
}

/** Loads `game` and goes offline. The test fails if the page makes another request. */
async function openOffline(t, game) {
  const markup = `<raycade-game game="${game}" seed="1"></raycade-game>`;
  const driver = await openEmbedded(t, browser, markup, { initScript: storeProgress });
  await driver.expectText(game === "maze-lab" ? "Walk it" : "Start");
  await driver.page.context().setOffline(true);
  const requests = [...driver.requests];
  assert.deepEqual(
    requests.map((url) => url.split("/").pop()),
    ["", "raycade.js", `${game}.wasm`],
  );
  t.after(() => assert.deepEqual(driver.requests, requests));
  await driver.game.evaluate((element) => element.focus());
  return driver;
}

for (const game of ["escape", "hunt", "zero-day", "bounce", "maze-lab"]) {
  test(`${game} has its settings, assists, gamepad and replays offline`, async (t) => {
    const driver = await openOffline(t, game);
    if (game !== "maze-lab") await driver.chooseMenuItem("Start");
    for (const pressed of [[], [9], []]) await driver.holdGamepad(pressed);
    for (const item of ["Settings", "Assists", "Spoken aids"]) await driver.chooseMenuItem(item);
    for (const _ of ["Assists", "Settings", "Menu"]) await driver.pressKey("Escape");
    await driver.pressKey("Slash");
    await driver.expectText("Play by turns");

    const { text, checksum } = listFrozenReplays().find((replay) => replay.game === game);
    await driver.game.evaluate((element, text) => element.open(new Blob([text])), text);
    await driver.expectText("Replay");
    await driver.game.evaluate((element) => element.focus());
    for (let minute = 0; minute < 3; minute++) await driver.pressKey("PageDown");
    assert.equal((await driver.getState()).checksum, checksum);
  });
}

for (const [game, level] of [
  ["hunt", 2],
  ["zero-day", 3],
  ["bounce", 2],
]) {
  test(`${game} starts level ${level} offline`, async (t) => {
    const driver = await openOffline(t, game);
    await driver.chooseMenuItem("Level");
    await driver.chooseMenuItem("Start");
    const state = await driver.getState();
    assert.ok(state.level === level && state.tick > 0, JSON.stringify(state));
  });
}

test("Maze Lab's Walk it opens Escape offline", async (t) => {
  const driver = await openOffline(t, "maze-lab");
  await driver.pressKey("w");
  await driver.startGame();
  assert.equal((await driver.getState()).game, "escape");
});
