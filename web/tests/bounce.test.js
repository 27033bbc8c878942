/** Full playthroughs of Bounce. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchBrowser, openEmbedded, PHONE } from "./support/harness.js";

const browser = await launchBrowser();
after(() => browser.close());

/** The x positions, in tiles, at which to bounce in Level 1 while rolling right. */
const BOUNCE_POSITIONS = [10.5, 21.6, 30.3, 38.6, 45.3, 58.6, 63, 80.4, 86.6, 95.4];

async function openBounce(t, options) {
  const markup = '<raycade-game game="bounce"></raycade-game>';
  const driver = await openEmbedded(t, browser, markup, options);
  await driver.expectText("Bounce — Level 1");
  return driver;
}

/** Holds bounce from each x in `positions` until take-off. Returns the state when the life ends. */
async function playLife(driver, positions, setBounceHeld, lives = 3) {
  let [state, isHeld] = [await driver.getState(), false];
  while (state.status === "playing" && state.lives === lives && state.tick < 120 * 90) {
    if (isHeld ? state.vy < -9 : state.x >= positions[0]) {
      isHeld = !isHeld;
      if (isHeld) positions.shift();
      await setBounceHeld(isHeld);
    }
    await driver.advanceClock(isHeld || positions[0] - state.x < 1 ? 16 : 128);
    state = await driver.getState();
  }
  return state;
}

function createBounceKeySetter(driver) {
  return (isDown) => driver.page.keyboard[isDown ? "down" : "up"]("ArrowUp");
}

async function expectLevelComplete(driver) {
  await driver.waitUntil("the score", () =>
    driver.game.getByRole("heading", { name: "Level Complete" }).isVisible(),
  );
  // Six hoops, two checkpoints, the door and three lives.
  assert.match(await driver.game.locator(".panel").textContent(), /Score4500/);
  assert.ok(await driver.isTextVisible("00004500"));
  await driver.expectText("Bounce — Running Start");
}

test("the keyboard completes Level 1 with the expected score, and the title returns", async (t) => {
  const driver = await openBounce(t);
  await driver.game.evaluate((game) => game.focus());
  await driver.pressKey("Space");
  await driver.page.keyboard.down("ArrowRight");
  await playLife(driver, [...BOUNCE_POSITIONS], createBounceKeySetter(driver));
  await expectLevelComplete(driver);
});

test("touch input completes Level 1, and a tap anywhere starts it", async (t) => {
  const driver = await openBounce(t, PHONE);
  await driver.page.touchscreen.tap(30, 45);
  await driver.advanceClock();
  const [stick, button] = [
    await driver.getCentre(".stick"),
    await driver.getCentre(".buttons button"),
  ];
  await driver.setTouch(0, { ...stick, x: stick.x + 50 });
  await playLife(driver, [...BOUNCE_POSITIONS], (isDown) =>
    isDown ? driver.setTouch(1, button) : driver.endTouch(1),
  );
  await expectLevelComplete(driver);
});

test("three deaths end the game, and the next run starts from the initial state", async (t) => {
  const driver = await openBounce(t);
  await driver.startGame();
  await driver.page.keyboard.down("d");
  // In each life the ball clears the step and the wall, and rolls into the first spike.
  let end;
  for (const lives of [3, 2, 1])
    end = await playLife(driver, [10.5, 21.6], createBounceKeySetter(driver), lives);
  assert.deepEqual([end.status, end.lives, end.score], ["lost", 0, 200]);
  await driver.page.keyboard.up("d");
  await driver.expectText("Game Over");
  await driver.expectText("Bounce — Level 1");
  await driver.pressKey("Space");
  const { status, lives, hoops, score, x } = await driver.getState();
  assert.deepEqual([status, lives, hoops, score, x], ["playing", 3, 6, 0, 3.5]);
});
