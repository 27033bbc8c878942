/** Keyboard navigation to every screen, and an axe-core audit of each. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import axe from "axe-core";
import {
  DIST_DIRECTORY,
  launchBrowser,
  PageDriver,
  PHONE,
  startServer,
} from "./support/harness.js";

const browser = await launchBrowser();
after(() => browser.close());

const buildPage = (attributes) => `<!doctype html><html lang="en"><title>A site</title>
  <meta name="viewport" content="width=device-width"><script type="module" src="raycade.js"></script>
  <main><h1>A site</h1><raycade-game ${attributes}></raycade-game><a href="#after">After</a></main>`;

async function openGame(t, attributes, options) {
  return PageDriver.open(
    t,
    browser,
    await startServer(t, { "index.html": buildPage(attributes) }),
    options,
  );
}

async function expectNoViolations(driver, screen) {
  await driver.page.evaluate(axe.source);
  let actual;
  const audit = driver.page.evaluate(async () => {
    const { violations } = await window.axe.run({ preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
  audit.then((list) => {
    actual = list;
  });
  // axe-core uses timers, so the fake clock must advance while it runs.
  await driver.waitUntil("axe-core's result", () => actual);
  assert.deepEqual(actual, [], screen);
}

for (const game of ["escape", "hunt", "zero-day", "bounce", "maze-lab"]) {
  test(`${game}: each screen passes axe-core, and can be opened and closed by keyboard`, async (t) => {
    const driver = await openGame(t, `game="${game}"`);
    const isPlaying = () => driver.game.locator("[data-screen=play]").isVisible();
    if (game === "maze-lab") {
      await driver.waitUntil("the animation", isPlaying);
      await driver.game.evaluate((element) => element.focus());
    } else {
      await driver.expectText("Start");
      await expectNoViolations(driver, "title");
      await driver.startGame();
    }
    await expectNoViolations(driver, "play");
    await driver.pressKey("Escape");
    await expectNoViolations(driver, "menu");
    for (const path of [
      ["Help"],
      ["Settings"],
      ["Settings", "Assists"],
      ["Settings", "Change keys"],
      ["Settings", "Change keys", "Help"],
    ]) {
      for (const name of path) await driver.chooseMenuItem(name);
      await expectNoViolations(driver, path.at(-1));
      for (const _ of path) await driver.pressKey("Escape");
      await driver.expectText("Resume");
    }
    await driver.pressKey("Escape");
    assert.ok(await isPlaying());
    await driver.pressKey("KeyP");
    await expectNoViolations(driver, "pause");

    const hasLeft = () => driver.page.evaluate(() => document.activeElement.hash === "#after");
    for (let pressCount = 0; !(await hasLeft()); pressCount++) {
      assert.ok(pressCount < 30, "Tab does not leave the game");
      await driver.pressKey("Tab");
    }
  });
}

test("the touch controls, the end screen and the error screen pass axe-core", async (t) => {
  const phone = await openGame(t, 'game="zero-day"', PHONE);
  await phone.startGame();
  await expectNoViolations(phone, "touch");

  const run = await openGame(t, 'game="escape" size="7x7" seed="1"');
  await run.startGame();
  await run.pressKey("KeyG");
  await run.waitUntil("the end", () =>
    run.advanceClock(500).then(() => run.isTextVisible("Same seed again")),
  );
  await expectNoViolations(run, "end");

  const invalid = await openGame(t, 'game="escape" size="1x1"');
  await invalid.expectText("must be");
  await expectNoViolations(invalid, "error");
});

test("the game list, command menu, restart dialog and replay viewer pass axe-core", async (t) => {
  const driver = await openGame(t, "");
  await driver.expectText("Choose a game");
  await expectNoViolations(driver, "the list of games");
  await driver.game.evaluate((element) => element.focus());
  for (const name of ["Escape", "Assists", "Spoken aids"]) await driver.chooseMenuItem(name);
  await driver.pressKey("Escape");
  await driver.chooseMenuItem("Start");
  await driver.pressKey("Slash");
  await driver.chooseMenuItem("look");
  await expectNoViolations(driver, "the command menu");
  await driver.chooseMenuItem("rest");
  for (let index = 0; index < 60; index++) await driver.pressKey("ArrowRight");
  await driver.pressKey("Enter");
  await driver.pressKey("Escape");
  await driver.pressKey("KeyR");
  await driver.expectText("Give up this run?");
  await expectNoViolations(driver, "the restart dialog");
  await driver.pressKey("Escape");
  assert.ok(await driver.game.locator("[data-screen=play]").isVisible());

  const replay = readFileSync(
    new URL("../../crates/raycade/tests/replays/hunt-lost.replay", import.meta.url),
  );
  const files = { "index.html": buildPage('src="a.replay"'), "a.replay": replay };
  const viewer = await PageDriver.open(t, browser, await startServer(t, files));
  await viewer.expectText("Speed");
  await expectNoViolations(viewer, "the replay viewer");
});

test("the arcade, its offline copy and the editor pass axe-core", async (t) => {
  const baseUrl = await startServer(t);
  for (const url of [baseUrl, new URL("offline.html", DIST_DIRECTORY).href]) {
    const arcade = await PageDriver.open(t, browser, url);
    await arcade.waitUntil("a demo", async () => (await arcade.getState())?.tick > 20);
    await expectNoViolations(arcade, url);
    await arcade.page.getByRole("link", { name: "Escape" }).press("Enter");
    await arcade.expectText("Start");
    await expectNoViolations(arcade, `a game in ${url}`);
  }
  const editor = await PageDriver.open(t, browser, `${baseUrl}editor.html`);
  await editor.waitUntil("a verdict", () => editor.page.getByText(/^Winnable/).isVisible());
  await expectNoViolations(editor, "editor");
  await editor.page.evaluate(() => localStorage.setItem("raycade.1.editor", "damaged"));
  await editor.page.locator("#name").fill("Cellar");
  for (const name of ["Drafts", "Rename Cellar", "Cancel", "Delete Cellar", "Cancel", "Close"]) {
    await editor.page.getByRole("button", { name, exact: true }).press("Enter");
    await expectNoViolations(editor, `the editor after ${name}`);
  }

  await editor.page.evaluate(() => document.body.append(document.createElement("button")));
  await assert.rejects(expectNoViolations(editor, "an unlabelled button"), ({ actual }) =>
    /button-name/.test(actual),
  );
});
