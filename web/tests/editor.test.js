/** End-to-end tests of the editor: create, verify, save and share a level. */

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import {
  clickButton,
  dragBrush,
  getLevelText,
  openEditor,
  setLevelText,
  waitForText,
} from "./support/editor-driver.js";
import { buildHostPage, launchBrowser, PageDriver, startServer } from "./support/harness.js";

const browser = await launchBrowser();
after(() => browser.close());

const MARKUP = '<img src=x onerror=alert(1)>"</script>';

async function clickAndReadClipboard(driver, name) {
  await clickButton(driver, name);
  await waitForText(driver, /has been copied/, "#notice");
  return driver.page.evaluate(() => navigator.clipboard.readText());
}

async function playToWin(driver) {
  await driver.expectText(`Zero Day — ${MARKUP}`);
  await driver.startGame();
  await driver.page.keyboard.down("w");
  await driver.waitUntil("a win", async () => (await driver.getState()).status === "won");
}

test("a level is drawn and verified, and can be won from its link and from its tag", async (t) => {
  const driver = await openEditor(t, browser);
  await driver.page.locator("#new").selectOption("zero-day", { force: true });
  await driver.page.locator("#name").fill(MARKUP);
  for (const [id, value] of [
    ["#height", "5"],
    ["#width", "9"],
  ]) {
    await driver.page.locator(id).fill(value);
    await driver.page.keyboard.press("Enter");
  }
  await waitForText(driver, /^Expected a grid with one E/);
  await dragBrush(driver, "Empty", [2, 3], [7, 3]);
  await dragBrush(driver, "Exit", [7, 3]);
  await dragBrush(driver, "Wall", [5, 1], [5, 3]);
  await waitForText(driver, /^Unwinnable: the exit at line 18, column 8 is sealed off/);
  await dragBrush(driver, "Locked door", [5, 3]);
  await waitForText(driver, /locked door .* has no keycard/);
  await dragBrush(driver, "Keycard", [3, 3]);
  await waitForText(driver, /^Winnable in 0:0/);
  assert.match(await getLevelText(driver), /\n#S\.K\.L\.E#\n#########\n$/);
  await driver.expectText(`Zero Day — ${MARKUP}`);

  const [link, tag] = [
    await clickAndReadClipboard(driver, "Copy link"),
    await clickAndReadClipboard(driver, "Copy tag"),
  ];
  await playToWin(await PageDriver.open(t, browser, link));
  await playToWin(
    await PageDriver.open(t, browser, await startServer(t, { "index.html": buildHostPage(tag) })),
  );
});

test("a stroke is one undo step, and the text and undo history survive a reload", async (t) => {
  const driver = await openEditor(t, browser);
  const first = await getLevelText(driver);
  await setLevelText(driver, "game: hunt\n\n.....\nS...E\n");
  await dragBrush(driver, "Wall", [0, 0], [4, 0]);
  await driver.page.locator("#grid").focus();
  for (const key of ["ArrowLeft", "ArrowDown", "m"]) await driver.pressKey(key);
  await driver.page.reload();
  await waitForText(driver, /^Winnable/);
  assert.equal(await getLevelText(driver), "game: hunt\n\n#####\nS..mE\n");
  for (const expected of ["game: hunt\n\n#####\nS...E\n", "game: hunt\n\n.....\nS...E\n", first]) {
    await driver.pressKey("Control+z");
    assert.equal(await getLevelText(driver), expected);
  }
  await clickButton(driver, "Redo");
  assert.match(await getLevelText(driver), /hunt/);
});

test("a UTF-16 file with CRLF opens, shows its error's position, and can be saved", async (t) => {
  const driver = await openEditor(t, browser);
  const buffer = Buffer.from("\ufeffGame: Bounce\r\nname: Up & away\r\nS.?E\r\n", "utf16le");
  await driver.page.locator("#file").setInputFiles({ name: "a.level", mimeType: "", buffer });
  await waitForText(driver, /^Line 3, column 3: '\?' means nothing in Bounce/);
  await dragBrush(driver, "Hoop", [2, 0]);
  await waitForText(driver, /^Winnable/);
  const [download] = await Promise.all([
    driver.page.waitForEvent("download"),
    clickButton(driver, "Save"),
  ]);
  assert.equal(download.suggestedFilename(), "up-away.level");
  assert.equal(
    await readFile(await download.path(), "utf8"),
    "Game: Bounce\nname: Up & away\nS.oE\n",
  );
  await clickButton(driver, "Watch the proof");
  await driver.expectText("Level Complete");
});

test("a long search blocks neither the page nor the next verdict", async (t) => {
  const driver = await openEditor(t, browser);
  await setLevelText(
    driver,
    `game: hunt\nS${`${"m.".repeat(60)}\n${".".repeat(120)}\n`.repeat(60)}E`,
  );
  await waitForText(driver, /^Checking/);
  await setLevelText(driver, "game: hunt\nS#E");
  await waitForText(driver, /^Unwinnable/);
});

test("a truncated or oversized link shows an error", async (t) => {
  const encodeFragment = (level) => `#level=${deflateSync(level).toString("base64url")}`;
  const url = await startServer(t);
  for (const [fragment, expected] of [
    [encodeFragment("game: hunt\nS...E").slice(0, -6), /cut short/],
    [encodeFragment(".".repeat(5 << 20)), /at most 4 MiB/],
  ]) {
    await waitForText(await PageDriver.open(t, browser, url + fragment), expected, "#player");
  }
  const driver = await openEditor(t, browser, { fragment: encodeFragment("game: hunt\nS...E") });
  await waitForText(driver, /^Untitled$/, "#draft-title");
  assert.equal(await getLevelText(driver), "game: hunt\nS...E");
});

test("Play starts the level immediately, with keyboard focus", async (t) => {
  const driver = await openEditor(t, browser);
  await driver.expectText("Start");
  await clickButton(driver, "Play");
  await driver.waitUntil("play", async () => (await driver.getState())?.tick > 0);
  const { x } = await driver.getState();
  await driver.page.keyboard.down("w");
  await driver.waitUntil("movement", async () => (await driver.getState()).x > x);
});
