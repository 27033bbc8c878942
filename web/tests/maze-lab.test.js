/** Maze Lab, through its buttons and its keys. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchBrowser, openEmbedded, PHONE } from "./support/harness.js";

const browser = await launchBrowser();
after(() => browser.close());

async function openMazeLab(t, options) {
  const markup = '<raycade-game game="maze-lab" seed="7"></raycade-game>';
  const driver = await openEmbedded(t, browser, markup, {
    viewport: { width: 900, height: 700 },
    ...options,
  });
  await driver.expectText("Carving 25x15");
  return driver;
}

function getButton(driver, name) {
  return driver.game.getByRole("button", { name: new RegExp(`^${name}`) });
}

/** Clicks the buttons in `names` without advancing the clock between clicks. */
async function clickButtons(driver, ...names) {
  for (const name of names) {
    const { x, y, width, height } = await getButton(driver, name).boundingBox();
    await driver.page.mouse.click(x + width / 2, y + height / 2);
  }
  await driver.advanceClock(48);
}

/** Returns the canvas's pixels and the HUD and toolbar text, as one string. */
function captureScreen(driver) {
  return driver.game.evaluate(({ shadowRoot }) =>
    [
      shadowRoot.querySelector("canvas").toDataURL(),
      shadowRoot.querySelector(".hud").textContent,
      shadowRoot.querySelector(".bar").textContent,
    ].join(),
  );
}

async function advanceToPhase(driver, phase) {
  while ((await driver.getState()).phase !== phase) await driver.advanceClock(96);
}

for (const [name, phase] of [
  ["New Maze", "carving"],
  ["Replay Solver", "searching"],
]) {
  test(`${name}, pressed in any phase, fully resets the run`, async (t) => {
    const driver = await openMazeLab(t);
    await clickButtons(driver, name, "Pause");
    const initialScreen = await captureScreen(driver);
    for (const interruptedPhase of ["carving", "searching", "tracing", "done"]) {
      for (const delay of [0, 160]) {
        await driver.page.keyboard.type("7p");
        await advanceToPhase(driver, "carving");
        await advanceToPhase(driver, interruptedPhase);
        await driver.advanceClock(48 + delay);
        assert.notEqual(await captureScreen(driver), initialScreen);
        await clickButtons(driver, name, "Pause");
        const state = await driver.getState();
        assert.deepEqual([state.phase, state.explored], [phase, 0]);
        assert.ok((await captureScreen(driver)) === initialScreen, `during ${interruptedPhase}`);
      }
    }
  });
}

test("a toolbar button keeps the focus after a key activates it", async (t) => {
  const driver = await openMazeLab(t);
  await getButton(driver, "Solver").focus();
  for (const solver of ["astar", "bidirectional"]) {
    await driver.pressKey("Enter");
    assert.equal((await driver.getState()).solver, solver);
  }
  await driver.pressKey("Tab");
  await driver.pressKey("Space");
  await driver.expectText("Race over: bidirectional against bfs");
});

test("Walk it opens the maze in Escape by touch, and the menu leads back to it", async (t) => {
  const driver = await openMazeLab(t, PHONE);
  await driver.tapButton("Replay Solver");
  await advanceToPhase(driver, "done");
  const before = await captureScreen(driver);
  await driver.tapButton("Walk it");
  await driver.startGame();
  const { game, x, y } = await driver.getState();
  assert.deepEqual([game, x, y], ["escape", 1.5, 1.5]);
  await driver.tapButton("Menu");
  await driver.tapButton("Back to Maze Lab");
  await driver.waitUntil("the same screen", async () => (await captureScreen(driver)) === before);
});
