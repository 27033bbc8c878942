/** Firefox and WebKit, through WebDriver. `cargo xtask test` runs it under a virtual display. */

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { Key, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { listFrozenReplays } from "./support/fixtures.js";
import { buildHostPage, startServer } from "./support/harness.js";

const TIMEOUT = 60_000;
const BROWSERS = {
  Firefox: {
    driverPath: process.env.RAYCADE_GECKODRIVER,
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: {
    driverPath: process.env.RAYCADE_WEBKIT_DRIVER,
    capabilities: { browserName: "MiniBrowser" },
  },
};
/** For each game, a key and the field of the state that holding it changes. */
const KEY_EFFECTS = {
  escape: [Key.ARROW_RIGHT, "heading"],
  hunt: [Key.ARROW_RIGHT, "heading"],
  "zero-day": [Key.SPACE, "ammo"],
  bounce: [Key.ARROW_RIGHT, "x"],
  "maze-lab": ["g", "generator"],
};

for (const [name, { driverPath, capabilities }] of Object.entries(BROWSERS)) {
  describe(name, { skip: !driverPath && "the WebDriver is not installed" }, () => {
    let service;
    let driver;
    before(async () => {
      const port = await findFreePort("127.0.0.1");
      service = new DriverService(driverPath, {
        port,
        hostname: "127.0.0.1",
        args: [`--port=${port}`],
      });
      driver = WebDriver.createSession(
        new Executor(new HttpClient(await service.start())),
        capabilities,
      );
      await driver.getSession();
    });
    after(() => driver.quit().finally(() => service.kill()));

    const getState = () =>
      driver.executeScript("return document.querySelector('raycade-game').state");
    const waitForState = (description, predicate) =>
      driver.wait(
        async () => {
          const state = await getState();
          return state && predicate(state) && state;
        },
        TIMEOUT,
        description,
        50,
      );
    const pressKey = (key) => driver.actions().keyDown(key).keyUp(key).perform();

    async function openGame(t, attributes, files) {
      const page = buildHostPage(`<raycade-game ${attributes}></raycade-game>`);
      await driver.get(await startServer(t, { "index.html": page, ...files }));
      await driver.wait(
        () => driver.executeScript(countColours).then((count) => count > 2),
        TIMEOUT,
        "the first frame",
        50,
      );
      await driver.executeScript("document.querySelector('raycade-game').focus()");
    }

    for (const [game, [key, field]] of Object.entries(KEY_EFFECTS)) {
      test(`${game} loads, draws and handles keys`, async (t) => {
        await openGame(t, `game="${game}" seed="1"`);
        if (game !== "maze-lab") await pressKey(Key.RETURN);
        const start = await waitForState("the first tick", ({ tick }) => tick > 0);
        await driver.actions().keyDown(key).perform();
        await waitForState(`a change of ${field}`, (state) => state[field] !== start[field]);
        await driver.actions().clear();
      });

      test(`${game} plays a frozen replay to its checksum`, async (t) => {
        const replays = listFrozenReplays().filter((replay) => replay.game === game);
        const { text, checksum } = replays.toSorted((a, b) => b.text.length - a.text.length)[0];
        await openGame(t, `wasm="${game}.wasm" src="a.replay"`, { "a.replay": text });
        // Page Down skips a minute.
        for (let minute = 0; minute < 4; minute++) await pressKey(Key.PAGE_DOWN);
        const end = await waitForState("the end", ({ status }) => status !== "playing");
        assert.equal(end.checksum, checksum);
      });
    }
  });
}

/** Runs in the page. */
function countColours() {
  const canvas = document.querySelector("raycade-game").shadowRoot?.querySelector("canvas");
  const image = canvas
    ?.getContext("2d", { alpha: false })
    .getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(image?.data.buffer)).size;
}
