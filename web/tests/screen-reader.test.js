/** Playthroughs that use only the keyboard and the text of the ARIA live region. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchBrowser, openEmbedded } from "./support/harness.js";

const browser = await launchBrowser();
after(() => browser.close());

async function openGame(t, attributes) {
  const markup = `<raycade-game ${attributes}></raycade-game>`;
  const driver = await openEmbedded(t, browser, markup, { viewport: { width: 400, height: 380 } });
  await driver.expectText("Start");
  await driver.game.evaluate((element) => element.focus());
  return driver;
}

/**
 * Returns a function that presses `key`, waits until the live region's new text matches `expected`,
 * and returns that text.
 */
async function observeLiveRegion(driver) {
  await driver.game.locator("[aria-live=polite]").evaluate((region) => {
    window.announcements = [];
    const recordMutation = ({ addedNodes }) =>
      window.announcements.push(...[...addedNodes].map((node) => node.textContent));
    new MutationObserver((mutations) => mutations.forEach(recordMutation)).observe(region, {
      childList: true,
    });
  });
  return async (key, expected = /^/) => {
    await driver.page.keyboard.press(key);
    let narration = "";
    await driver.waitUntil(`${expected} after ${key}`, async () => {
      await driver.advanceClock(key === "KeyV" ? 16 : 500);
      narration += await driver.page.evaluate(() => ` ${window.announcements.splice(0).join(" ")}`);
      return expected.test(narration);
    });
    return narration;
  };
}

test("Zero Day's first episode is won from narration alone, and the win is shown, announced and stored", async (t) => {
  const driver = await openGame(t, 'game="zero-day" seed="1"');
  assert.ok(await driver.game.getByText("can be played without sight").count());
  for (const name of ["Assists", "Turn on all for play without sight", "Back", "Start"]) {
    await driver.chooseMenuItem(name);
  }
  const pressAndRead = await observeLiveRegion(driver);
  let [narration, hasAmmo] = ["", true];
  for (let turnCount = 0; !narration.includes("Threat contained!"); turnCount++) {
    assert.ok(turnCount < 400 && !narration.includes("terminated"), narration);
    narration = await pressAndRead("KeyV");
    const [key, expected] =
      narration.includes("Enemy:") && hasAmmo ? ["Space"] : ["KeyB", /Open |contained|terminated/];
    narration += await pressAndRead(key, expected);
    hasAmmo = (hasAmmo && !narration.includes("Out of ammo")) || narration.includes("Ammo up");
  }
  await driver.waitUntil("the win screen", () =>
    driver.game.getByRole("heading", { name: "Threat contained!" }).isVisible(),
  );
  const { ticks, replay } = (await driver.getRunEvents()).pop();
  const getRecord = () => localStorage["raycade.1.records.zero-day.1.normal"];
  assert.equal(await driver.page.evaluate(getRecord), `${ticks}`);
  assert.match(replay, /^note The world waits: on$/m);

  await driver.page.reload();
  await driver.expectText("Start");
  await driver.game.evaluate((element) => element.focus());
  await driver.waitUntil("the aids, in the help", async () => {
    await driver.pressKey("KeyH");
    return driver.isTextVisible("Face the way on");
  });
});

test("enabling the aids mid-run preserves the run's state, size and record", async (t) => {
  const driver = await openGame(t, 'game="escape" seed="5" size="9x7"');
  await driver.startGame();
  await driver.page.keyboard.down("KeyW");
  await driver.advanceClock(300);
  await driver.page.keyboard.up("KeyW");
  await driver.pressKey("Escape");
  const before = await driver.getState();
  for (const name of ["Settings", "Assists", "Spoken aids"]) await driver.chooseMenuItem(name);
  assert.deepEqual(await driver.getState(), before);
  for (const _ of ["Assists", "Settings", "Menu"]) await driver.pressKey("Escape");
  const pressAndRead = await observeLiveRegion(driver);
  for (let narration = ""; !narration.includes("escaped");) {
    await pressAndRead("KeyV");
    narration = await pressAndRead("KeyB", /Open |escaped/);
  }
  assert.ok(await driver.page.evaluate(() => localStorage["raycade.1.records.escape.1.9x7"]));
  assert.deepEqual(
    (await driver.getRunEvents()).map(({ name }) => name),
    ["raycade-start", "raycade-end"],
  );
});
