/** Keyboard, mouse and touch input, including bugs that are common in browser games. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchBrowser, openEmbedded, PHONE } from "./support/harness.js";

const browser = await launchBrowser();
after(() => browser.close());

/** This maze starts at the west end of a long passage. */
const GAME = '<raycade-game game="escape" seed="0"></raycade-game>';
const CELLS_PER_TICK = 3.2 / 120;

async function openAndStart(t, options, markup = GAME) {
  const driver = await openEmbedded(t, browser, markup, options);
  await driver.startGame();
  return driver;
}

/** Returns the Manhattan distance in cells from the start at (1.5, 1.5). */
async function getDistanceWalked(driver, game) {
  const { x, y } = await driver.getState(game);
  return x + y - 3;
}

const INTERRUPTIONS = {
  "Alt-Tab": () => dispatchEvent(new Event("blur")),
  "a hidden tab": () => {
    for (const value of [true, false]) {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }
  },
  "a click elsewhere": () => {
    document.querySelector("a").focus();
    document.querySelector("raycade-game").focus();
  },
};
for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name} releases the keys and pauses until a key`, async (t) => {
    const driver = await openAndStart(t);
    await driver.page.keyboard.down("w");
    await driver.advanceClock(200);
    await driver.page.evaluate(interrupt);
    const { tick, x, y } = await driver.getState();
    await driver.advanceClock(1000);
    assert.ok((await driver.isTextVisible("Paused")) && (await driver.getState()).tick === tick);
    await driver.pressKey("x");
    await driver.advanceClock(500);
    const resumed = await driver.getState();
    assert.deepEqual([resumed.x, resumed.y], [x, y]);
    assert.ok(Math.abs(resumed.tick - tick - 63) <= 3, "ticks must not advance during the pause");
  });
}

test("a tap anywhere ends a pause", async (t) => {
  const driver = await openAndStart(t, PHONE);
  await driver.page.evaluate(INTERRUPTIONS["Alt-Tab"]);
  await driver.expectText("Paused");
  await driver.page.touchscreen.tap(30, 50);
  await driver.advanceClock();
  assert.ok(!(await driver.isTextVisible("Paused")));
});

test("AZERTY keys are bound by position, and labelled by the layout", async (t) => {
  const initScript = () => {
    const keyboard = { getLayoutMap: async () => new Map([["KeyW", "z"]]) };
    Object.defineProperty(navigator, "keyboard", { value: keyboard });
  };
  const driver = await openAndStart(t, { initScript });
  await driver.cdpSession.send("Input.dispatchKeyEvent", {
    type: "keyDown",
    code: "KeyW",
    key: "z",
  });
  await driver.advanceClock(500);
  assert.ok((await getDistanceWalked(driver)) > 1.5);
  await driver.pressKey("h");
  assert.ok(await driver.isTextVisible("Z S"));
});

test("a press and its release within one tick count once", async (t) => {
  const driver = await openAndStart(t);
  await driver.pressKey("w");
  await driver.advanceClock(200);
  assert.ok(Math.abs((await getDistanceWalked(driver)) - CELLS_PER_TICK) < 1e-3);
});

test("arrows and Space scroll the page only when the game lacks the focus", async (t) => {
  const driver = await openAndStart(t);
  await driver.page.evaluate(() => {
    window.unhandledKeys = [];
    addEventListener(
      "keydown",
      (event) => event.defaultPrevented || window.unhandledKeys.push(event.key),
    );
  });
  const getScrollY = () => driver.page.evaluate(() => scrollY);
  for (const key of ["ArrowDown", "Space", "PageDown", "h", "ArrowDown", "F2", "Control+a"]) {
    await driver.pressKey(key);
  }
  assert.deepEqual(await driver.page.evaluate(() => window.unhandledKeys), ["F2", "Control", "a"]);
  assert.equal(await getScrollY(), 0);
  await driver.pressKey("Shift+Tab");
  assert.equal(await driver.page.evaluate(() => document.activeElement.textContent), "Before");
  await driver.pressKey("Space");
  await driver.waitUntil("a scroll", getScrollY);
});

test("Tab focuses each toolbar button and then leaves, and Enter activates the button", async (t) => {
  const driver = await openAndStart(t);
  await driver.pressKey("Tab");
  await driver.pressKey("Enter");
  assert.equal(await driver.game.getByRole("button", { name: "Mute", pressed: true }).count(), 1);
  for (let tabCount = 0; tabCount < 5; tabCount++) await driver.pressKey("Tab");
  assert.equal(await driver.page.evaluate(() => document.activeElement.textContent), "After");
});

test("fast taps and drags neither zoom, scroll nor select", async (t) => {
  const driver = await openAndStart(t, PHONE);
  for (const selector of [".viewport", ".stick", ".buttons button"]) {
    const centre = await driver.getCentre(selector);
    for (let tapCount = 0; tapCount < 3; tapCount++)
      await driver.page.touchscreen.tap(centre.x, centre.y);
    for (let offset = 0; offset <= 60; offset += 20) {
      await driver.setTouch(0, { x: centre.x, y: centre.y - offset });
      await driver.setTouch(1, { x: centre.x + 9, y: centre.y + offset / 2 });
    }
    await driver.endTouch(0);
    await driver.endTouch(1);
  }
  const getPageState = () => [visualViewport.scale, scrollY, `${getSelection()}`];
  assert.deepEqual(await driver.page.evaluate(getPageState), [1, 0, ""]);
});

test("a touch drag over a demo scrolls the page", async (t) => {
  const driver = await openEmbedded(t, browser, GAME.replace("seed", "demo seed"), PHONE);
  await driver.expectText("Autopilot");
  for (let y = 300; y > 100; y -= 20) await driver.setTouch(0, { x: 200, y });
  await driver.waitUntil("a scroll", () => driver.page.evaluate(() => scrollY));
});

test("the stick and the main button work together", async (t) => {
  const driver = await openAndStart(t, PHONE);
  const stick = await driver.getCentre(".stick");
  await driver.setTouch(0, { ...stick, y: stick.y - 60 });
  await driver.setTouch(1, await driver.getCentre(".buttons button"));
  await driver.advanceClock(1000);
  assert.ok(Math.abs((await getDistanceWalked(driver)) - 5) < 0.2);
});

test("a locked pointer turns the view, movement spikes are ignored, and losing the lock opens the menu", async (t) => {
  const driver = await openAndStart(t);
  await driver.page.mouse.click(300, 200);
  await driver.waitUntil("pointer lock", () =>
    driver.page.evaluate(() => !!document.pointerLockElement),
  );
  await driver.advanceClock(200);
  const before = await driver.getState();
  await driver.game.locator(".viewport").evaluate((element) => {
    for (const movementX of [50, 600, -600, 50]) {
      element.dispatchEvent(new MouseEvent("mousemove", { movementX: Math.sign(movementX) }));
      element.dispatchEvent(new MouseEvent("mousemove", { movementX }));
    }
  });
  await driver.advanceClock(200);
  assert.ok(Math.abs((await driver.getState()).heading - before.heading - 12.24) < 0.01);
  await driver.page.evaluate(() => document.exitPointerLock());
  await driver.expectText("Settings");
});

test("the full screen button enters and exits full screen", async (t) => {
  const driver = await openAndStart(t, PHONE);
  const isFullScreen = () => driver.page.evaluate(() => !!document.fullscreenElement);
  await driver.tapButton("Full screen");
  await driver.waitUntil("full screen", isFullScreen);
  await driver.waitUntil(
    "a full height",
    async () => (await driver.game.locator(".frame").boundingBox()).height === 844,
  );
  await driver.tapButton("Full screen");
  await driver.waitUntil("the end of full screen", async () => !(await isFullScreen()));
});

test("two elements have separate state and input, and a removed one stops", async (t) => {
  const viewport = { width: 400, height: 700 };
  const driver = await openAndStart(t, { viewport }, GAME + GAME.replace("seed", "demo seed"));
  const other = await driver.page.locator("raycade-game").last().elementHandle();
  await driver.waitUntil("the second game", async () => (await driver.getState(other))?.tick > 60);
  assert.ok(
    (await getDistanceWalked(driver, other)) > 1 && (await getDistanceWalked(driver)) === 0,
  );
  await driver.pressKey("p");
  assert.equal(await driver.page.getByText("Paused").count(), 1);

  await other.evaluate((element) => {
    element.remove();
    window.frameRequestCount = 0;
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => ++window.frameRequestCount && request(callback);
  });
  await driver.advanceClock(500);
  assert.ok((await driver.page.evaluate(() => window.frameRequestCount)) <= 1);
});
