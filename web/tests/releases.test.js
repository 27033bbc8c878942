/** Compatibility with the browser storage and links of release 0.1.0. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { readFixture } from "./support/fixtures.js";
import { launchBrowser, openEmbedded, PageDriver, startServer } from "./support/harness.js";

const browser = await launchBrowser();
after(() => browser.close());

const STORED_VALUES = JSON.parse(readFixture("local-storage.json"));
const LEVEL_TITLE = "Zero Day — Café closet, revised";

async function openWithStorage(t, path) {
  const baseUrl = await startServer(t);
  const entries = Object.entries(STORED_VALUES).map(([name, value]) => ({ name, value }));
  const storageState = {
    cookies: [],
    origins: [{ origin: new URL(baseUrl).origin, localStorage: entries }],
  };
  return PageDriver.open(t, browser, baseUrl + path, { storageState });
}

test("the title has the stored best depth and key, and the settings apply", async (t) => {
  const driver = await openWithStorage(t, "?game=hunt");
  await driver.expectText(/Best depth\s*2/);
  await driver.expectText("T S or Down");
  await driver.pressKey("Escape");
  await driver.chooseMenuItem("Settings");
  await driver.expectText("72°");
  assert.deepEqual(await driver.page.evaluate(() => ({ ...localStorage })), STORED_VALUES);
});

test("stored progress is offered", async (t) => {
  await (await openWithStorage(t, "?game=zero-day")).expectText(/Continue\s*level 3/);
});

test("a stored record is shown after a win", async (t) => {
  const driver = await openWithStorage(t, "?game=escape&size=15x15");
  await driver.startGame();
  await driver.pressKey("Escape");
  await driver.chooseMenuItem("Autopilot");
  while ((await driver.getState()).status === "playing") await driver.advanceClock(1000);
  await driver.expectText(/Best\s*0:09.15/);
});

test("the editor opens the stored level, with its undo history", async (t) => {
  const driver = await openWithStorage(t, "editor.html");
  const name = driver.page.locator("#name");
  await driver.waitUntil(
    "the stored level",
    async () => (await name.inputValue()) === "Café closet, revised",
  );
  await driver.page.locator("#undo").dispatchEvent("click");
  assert.equal(await name.inputValue(), "Café closet");
});

test("a level link and a level tag play", async (t) => {
  const link = (await startServer(t)) + readFixture("level-link.txt").trim();
  await (await PageDriver.open(t, browser, link)).expectText(LEVEL_TITLE);
  await (await openEmbedded(t, browser, readFixture("level-tag.html"))).expectText(LEVEL_TITLE);
});
