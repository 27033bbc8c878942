/** Full playthroughs of Escape on the arcade page. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { followRoute, KeyboardController, TouchController } from "./support/bot.js";
import {
  DIST_DIRECTORY,
  launchBrowser,
  PageDriver,
  PHONE,
  startServer,
} from "./support/harness.js";
import { getAutopilotRoute } from "./support/native.js";

const browser = await launchBrowser();
after(() => browser.close());

const QUERY = "?game=escape&seed=12&size=11x11";
const NATIVE_OPTIONS = "escape --seed 12 --size 11x11";
const DEPLOYMENTS = {
  "under the strict CSP": async (t) => (await startServer(t)) + QUERY,
  "from a file: URL": () => new URL(`offline.html${QUERY}`, DIST_DIRECTORY).href,
};

async function expectWin(driver) {
  await driver.waitUntil("the win", () =>
    driver.game.getByRole("heading", { name: "You escaped!" }).isVisible(),
  );
  const events = (await driver.getRunEvents()).map((event) => [
    event.name,
    event.seed,
    event.result,
    event.usedAutopilot,
  ]);
  assert.deepEqual(events, [
    ["raycade-start", "12", "playing", false],
    ["raycade-end", "12", "won", false],
  ]);
  assert.ok(await driver.isTextVisible("Best"));
  assert.equal(await driver.game.locator("[aria-live]").textContent(), "You escaped!");
}

for (const [deployment, getUrl] of Object.entries(DEPLOYMENTS)) {
  test(`the keyboard wins ${deployment}`, async (t) => {
    const driver = await PageDriver.open(t, browser, await getUrl(t));
    await driver.expectText("Start");
    await driver.pressKey("Enter");
    assert.ok((await driver.countColours()) > 1000);
    await followRoute(driver, new KeyboardController(driver), getAutopilotRoute(NATIVE_OPTIONS));
    await expectWin(driver);
  });

  test(`touch alone wins ${deployment}, moving and turning at once`, async (t) => {
    const driver = await PageDriver.open(t, browser, await getUrl(t), PHONE);
    await driver.expectText("Left thumb");
    await driver.tapButton("Start");
    const controller = new TouchController(driver);
    assert.ok((await followRoute(driver, controller, getAutopilotRoute(NATIVE_OPTIONS))) >= 5);
    await controller.releaseAll();
    await expectWin(driver);
    await driver.tapButton("New maze");
    assert.equal((await driver.getState()).status, "playing");
  });
}

test("a card runs a demo, and links to a game whose URL then has the seed", async (t) => {
  const driver = await PageDriver.open(t, browser, await startServer(t));
  await driver.waitUntil("a demo", async () => (await driver.getState())?.tick > 20);
  await driver.page.getByRole("link", { name: "Escape" }).click();
  await driver.startGame();
  const [{ seed }] = await driver.getRunEvents();
  assert.equal(new URL(driver.page.url()).searchParams.get("seed"), seed);
});
