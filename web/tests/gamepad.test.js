/** Gamepad input, through a mock of the Gamepad API. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchBrowser, PageDriver, startServer } from "./support/harness.js";

const browser = await launchBrowser();
after(() => browser.close());

test("a hot-plugged gamepad starts, walks, turns and fires, and stops on disconnection", async (t) => {
  const driver = await PageDriver.open(t, browser, `${await startServer(t)}?game=zero-day&seed=1`);
  await driver.expectText("Start");
  await driver.holdGamepad([]);
  for (const buttons of [[0], [], [7], []]) await driver.holdGamepad(buttons);
  const start = await driver.getState();
  assert.equal(start.ammo, 23);

  await driver.holdGamepad([], { axes: [0.05, -0.05, 0.1, 0], milliseconds: 500 });
  const { x, y, heading } = await driver.getState();
  assert.deepEqual([x, y, heading], [start.x, start.y, start.heading]);
  await driver.holdGamepad([], { axes: [0, -1, -1, 0], milliseconds: 250 });
  await driver.holdGamepad(null);
  const moved = await driver.getState();
  assert.ok(Math.hypot(moved.x - x, moved.y - y) > 0.5);
  assert.ok(Math.abs(((heading - moved.heading + 360) % 360) - 45) < 6);
  await driver.advanceClock(300);
  const later = await driver.getState();
  assert.deepEqual([later.x, later.heading], [moved.x, moved.heading]);
});

test("a non-standard gamepad with axes that rest at -1 causes no movement, and its stick turns", async (t) => {
  const driver = await PageDriver.open(t, browser, `${await startServer(t)}?game=escape&seed=1`);
  await driver.startGame();
  const start = await driver.getState();
  for (const axes of [
    [0, -1, -1, -1],
    [0.02, -1, -1, -1],
  ]) {
    await driver.holdGamepad([], { axes, mapping: "", milliseconds: 300 });
  }
  const { x, y, heading } = await driver.getState();
  assert.deepEqual([x, y, heading], [start.x, start.y, start.heading]);
  await driver.holdGamepad([], { axes: [1, -1, -1, -1], mapping: "", milliseconds: 200 });
  assert.notEqual((await driver.getState()).heading, heading);
});
