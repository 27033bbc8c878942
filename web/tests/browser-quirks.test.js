/** Input quirks of Safari, iPadOS and macOS, emulated in Chromium. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchBrowser, openEmbedded, PHONE } from "./support/harness.js";

const browser = await launchBrowser();
after(() => browser.close());

async function openTitle(t, options) {
  const markup = '<raycade-game game="zero-day" seed="1"></raycade-game>';
  const driver = await openEmbedded(t, browser, markup, options);
  await driver.expectText("Start");
  return driver;
}

async function clickStart(driver) {
  const { x, y } = await driver.getCentre(".panel .selected");
  await driver.page.mouse.click(x, y);
  await driver.advanceClock(48);
}

test("without requestPointerLock the mouse turns the view by dragging", async (t) => {
  const initScript = () => delete Element.prototype.requestPointerLock;
  const driver = await openTitle(t, { initScript });
  await clickStart(driver);
  const [{ heading }, { x, y }] = [await driver.getState(), await driver.getCentre(".viewport")];
  await driver.page.mouse.move(x, y);
  await driver.page.mouse.down();
  await driver.page.mouse.move(x + 60, y, { steps: 3 });
  await driver.page.mouse.up();
  await driver.advanceClock(100);
  assert.notEqual((await driver.getState()).heading, heading);
});

test("a click that has no pointerType still captures the mouse", async (t) => {
  const initScript = () => {
    const removeType = (event) => Object.defineProperty(event, "pointerType", { value: undefined });
    addEventListener("click", removeType, { capture: true });
  };
  const driver = await openTitle(t, { initScript });
  await clickStart(driver);
  await driver.waitUntil("pointer lock", () =>
    driver.page.evaluate(() => !!document.pointerLockElement),
  );
});

test("releasing Meta releases a key whose keyup was never delivered", async (t) => {
  const driver = await openTitle(t);
  await driver.startGame();
  const start = await driver.getState();
  await driver.page.keyboard.down("ArrowRight");
  await driver.advanceClock(100);
  await driver.pressKey("Meta");
  const { heading } = await driver.getState();
  await driver.advanceClock(300);
  assert.notEqual(heading, start.heading);
  assert.equal((await driver.getState()).heading, heading);
});

test("buttons work while a touch holds the stick", async (t) => {
  const driver = await openTitle(t, PHONE);
  await driver.startGame();
  const stick = await driver.getCentre(".stick");
  await driver.setTouch(0, { ...stick, y: stick.y - 30 });
  for (const [selector, expected] of [
    [".toolbar .menu", "Resume"],
    [".item:has-text('Help')", "Left thumb"],
  ]) {
    await driver.setTouch(1, await driver.getCentre(selector));
    await driver.endTouch(1);
    await driver.setTouch(0, { ...stick, y: stick.y - 40 });
    await driver.expectText(expected);
  }
});
