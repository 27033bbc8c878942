/** Full playthroughs of Hunt and Zero Day, and their audio, files and stored progress. */

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { followRoute, KeyboardController, TouchController } from "./support/bot.js";
import { launchBrowser, openEmbedded, PageDriver, PHONE, startServer } from "./support/harness.js";
import { getAutopilotRoute, getNativeStates, runNative } from "./support/native.js";

const browser = await launchBrowser();
const temporaryDirectory = mkdtempSync(join(tmpdir(), "raycade-"));
after(() => browser.close().then(() => rmSync(temporaryDirectory, { recursive: true })));

const END_HEADINGS = {
  hunt: { won: "The hunt is over!", lost: "The monsters got you." },
  "zero-day": { won: "Threat contained!", lost: "You have been terminated." },
};
const SMALL_WINDOW = { viewport: { width: 400, height: 380 } };

function openGame(t, attributes, options, files) {
  const markup = `<raycade-game ${attributes}></raycade-game>`;
  return openEmbedded(t, browser, markup, { ...options, files });
}

function expectHeading(driver, name) {
  return driver.waitUntil(name, () => driver.game.getByRole("heading", { name }).isVisible());
}

for (const [game, headings] of Object.entries(END_HEADINGS)) {
  for (const [inputMethod, Controller, options] of [
    ["the keyboard", KeyboardController, SMALL_WINDOW],
    ["touch alone", TouchController, PHONE],
  ]) {
    for (const [result, heading] of Object.entries(headings)) {
      test(`${game} is ${result} by ${inputMethod}, and its replay verifies on the command line`, async (t) => {
        const driver = await openGame(t, `game="${game}" seed="1"`, options);
        await driver.startGame();
        const controller = new Controller(driver);
        await followRoute(driver, controller, getAutopilotRoute(game), result === "won");
        await controller.releaseAll();
        await expectHeading(driver, heading);

        const [end, { replay }] = [await driver.getState(), (await driver.getRunEvents()).pop()];
        writeFileSync(join(temporaryDirectory, "a.replay"), replay);
        const verified = JSON.parse(
          runNative(["replay", join(temporaryDirectory, "a.replay"), "--verify", "--json"]),
        );
        assert.deepEqual([verified.status, verified.checksum], [result, end.checksum]);
        const record = await driver.page.evaluate(() =>
          Object.entries(localStorage).find(([name]) => name.includes("records")),
        );
        if (game === "zero-day" && result === "won") {
          const getLatestLevel = () => localStorage["raycade.1.progress.zero-day.latest"];
          assert.equal(await driver.page.evaluate(getLatestLevel), "3");
        }
        assert.equal(record?.[1], result === "won" ? `${end.tick}` : undefined);

        await (Controller === KeyboardController
          ? driver.pressKey("Enter")
          : driver.game.locator(".item").first().tap());
        await driver.waitUntil("a new run", async () => (await driver.getState()).tick < 30);
      });
    }
  }
}

test("a replay from the command line plays to the same end in the browser", async (t) => {
  const file = join(temporaryDirectory, "b.replay");
  const end = JSON.parse(
    runNative(["zero-day", "--headless", "--demo", "--json", "--record", file]),
  );
  const text = readFileSync(file, "utf8");
  const files = { "good.replay": text, "bad.replay": text.replace(" fire", " sprint") };
  const driver = await openGame(t, 'src="good.replay"', SMALL_WINDOW, files);
  await driver.expectText("Replay");
  await driver.advanceClock((end.tick * 1000) / 120);
  await expectHeading(driver, "Threat contained!");
  assert.equal((await driver.getState()).checksum, end.checksum);
  assert.equal(await driver.page.evaluate(() => localStorage.length), 0);

  await driver.game.evaluate((game) => game.setAttribute("src", "bad.replay"));
  await expectHeading(driver, "does not play as it was recorded");
});

test("a UTF-16 level file with CRLF plays, and its name is not parsed as HTML", async (t) => {
  const text = "\ufeffGame: Zero-Day\r\nname: <b>Mine</b>\r\n\r\nS.E\r\n";
  const files = { "a.level": Buffer.from(text, "utf16le"), "b.level": "game: hunt\nS?E" };
  const driver = await openGame(t, 'src="a.level"', {}, files);
  await driver.startGame();
  await driver.expectText("<b>Mine</b>. Find");
  for (const [name, expected] of [
    ["b.level", "Line 2, column 2: '?' means nothing"],
    ["c.level", "c.level (404)"],
  ]) {
    await driver.game.evaluate((game, name) => game.setAttribute("src", name), name);
    await driver.expectText(expected);
  }
});

test("a level that is dropped on the arcade plays, and its replay can be saved", async (t) => {
  const driver = await PageDriver.open(t, browser, await startServer(t));
  await driver.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["game: hunt\nSE"], "a.level"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await driver.startGame();
  await driver.page.keyboard.down("w");
  await expectHeading(driver, "The hunt is over!");
  const [download] = await Promise.all([
    driver.page.waitForEvent("download"),
    driver.page.getByText("Save the replay").click(),
  ]);
  assert.match(runNative(["replay", await download.path(), "--verify"]), /^verified: Hunt, won/);
});

test("a tap on Fire fires once, and Zero Day is 320x200 unless Full resolution is on", async (t) => {
  const driver = await openGame(t, 'game="zero-day"', {
    ...PHONE,
    viewport: { width: 844, height: 390 },
    deviceScaleFactor: 2.625,
  });
  await driver.startGame();
  await driver.tapButton("Fire");
  await driver.advanceClock(1000);
  assert.equal((await driver.getState()).ammo, 23);
  const getCanvasSizes = (canvas) => [
    canvas.width,
    canvas.height,
    Math.round(canvas.getBoundingClientRect().width * devicePixelRatio),
  ];
  assert.deepEqual(await driver.game.locator("canvas").evaluate(getCanvasSizes), [320, 200, 1600]);
  await driver.tapButton("Menu");
  await driver.tapButton("Settings");
  await driver.expectText("Full resolution");
  await driver.tapButton("Full resolution off");
  assert.ok((await driver.game.locator("canvas").evaluate(getCanvasSizes))[0] > 960);
});

/** Runs in the page. Records Web Audio calls in `window.audioLog`. */
function installAudioSpy() {
  window.audioLog = { contextCount: 0, started: [], stopCount: 0 };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.audioLog.contextCount++;
      window.audioContext = this;
    }
  };
  const { start, stop } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    const peak = this.buffer.getChannelData(1).reduce((max, sample) => Math.max(max, sample));
    window.audioLog.started.push({ seconds: this.buffer.duration, peak });
    start.call(this);
  };
  AudioBufferSourceNode.prototype.stop = function () {
    window.audioLog.stopCount++;
    stop.call(this);
  };
}

test("audio starts on a key press without a CSP violation, and mute is immediate and stored", async (t) => {
  const driver = await openGame(t, 'game="zero-day"', { initScript: installAudioSpy });
  const getAudioLog = () => driver.page.evaluate(() => window.audioLog);
  await driver.expectText("Start");
  assert.equal((await getAudioLog()).contextCount, 0);
  await driver.startGame();
  await driver.waitUntil("audio", () =>
    driver.page.evaluate(() => window.audioContext.state === "running"),
  );
  await driver.pressKey("Space");
  const shot = (await getAudioLog()).started.pop();
  assert.ok(shot.seconds === 0.15 && shot.peak > 0.1, JSON.stringify(shot));
  await driver.pressKey("m");
  assert.ok((await getAudioLog()).stopCount > 0);

  await driver.page.reload();
  await driver.startGame();
  await driver.pressKey("Space");
  assert.deepEqual([(await driver.getState()).ammo, (await getAudioLog()).started], [23, []]);
});

test("a gamepad alone starts the sound", async (t) => {
  const driver = await openGame(t, 'game="zero-day"', { initScript: installAudioSpy });
  await driver.expectText("Start");
  // Playwright evaluates with a user gesture, which a real gamepad's button also counts as.
  await driver.game.evaluate((element) => element.focus());
  for (const pressed of [[], [0], []]) await driver.holdGamepad(pressed);
  await driver.waitUntil("audio", () =>
    driver.page.evaluate(() => window.audioContext?.state === "running"),
  );
  await driver.holdGamepad([7]);
  const { started } = await driver.page.evaluate(() => window.audioLog);
  assert.ok(started.some(({ seconds }) => seconds === 0.15));
});

test("Reduce motion defaults to prefers-reduced-motion", async (t) => {
  const driver = await openGame(t, 'game="hunt"', { reducedMotion: "reduce" });
  await driver.startGame();
  await driver.pressKey("Escape");
  await driver.game.getByRole("button", { name: "Settings" }).click();
  await driver.waitUntil("the setting", () =>
    driver.game.getByRole("button", { name: "Reduce motion on" }).isVisible(),
  );
});

test("a later episode can be chosen, and is offered again after a reload", async (t) => {
  const driver = await openGame(t, 'game="zero-day" seed="1"', SMALL_WINDOW);
  await driver.expectText("Start");
  await driver.game.evaluate((element) => element.focus());
  await driver.chooseMenuItem("Level");
  await driver.expectText("3 Cold Storage");
  await driver.chooseMenuItem("Start");
  await driver.page.keyboard.down("KeyW");
  await driver.expectText("shredder");
  await driver.pressKey("Digit1");
  assert.equal((await driver.getState()).weapon, 1);

  await driver.page.evaluate(() => {
    localStorage["raycade.1.progress.zero-day.latest"] = 4;
    localStorage["raycade.1.progress.zero-day.difficulty"] = 2;
  });
  await driver.page.reload();
  await driver.expectText("Continue");
  await driver.game.evaluate((element) => element.focus());
  await driver.chooseMenuItem("Continue");
  await driver.expectText("Loading Bay");
  const { level, difficulty } = (await driver.getRunEvents()).pop();
  assert.deepEqual([level, difficulty], [4, "hard"]);
});

test("Hunt's daily maze matches the native build's with the date as the seed", async (t) => {
  const driver = await openGame(t, 'game="hunt" daily', SMALL_WINDOW);
  await driver.expectText("Start");
  const native = getNativeStates("hunt --level 2 --seed 19700101", "0")[0];
  assert.equal((await driver.getState()).checksum, native.checksum);
});
