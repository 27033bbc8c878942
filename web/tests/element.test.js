/** The element's loading, display and configuration errors. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  buildHostPage,
  launchBrowser,
  PageDriver,
  STRICT_CSP,
  startServer,
} from "./support/harness.js";

const browser = await launchBrowser();
after(() => browser.close());

const GAME = '<raycade-game game="escape" seed="0"></raycade-game>';

async function openMarkup(t, markup, options, serverOptions) {
  const url = await startServer(
    t,
    { "index.html": buildHostPage(markup), "page.wasm": "<p>", "empty.wasm": "\0asm\x01\0\0\0" },
    serverOptions,
  );
  return PageDriver.open(t, browser, url, options);
}

function countWasmRequests(driver) {
  return driver.requests.filter((url) => url.endsWith(".wasm")).length;
}

test("without a game attribute the element shows the menu", async (t) => {
  const driver = await openMarkup(t, "<raycade-game></raycade-game>");
  await driver.expectText("Choose a game");
  await driver.game.getByRole("button", { name: "Escape" }).click();
  await driver.expectText("Start");
});

test("the element loads when it scrolls into view, and stops when it scrolls out", async (t) => {
  const driver = await openMarkup(t, "<p>Text.</p>".repeat(60) + GAME.replace("seed", "demo seed"));
  await driver.page.screenshot();
  assert.equal(countWasmRequests(driver), 0);
  await driver.game.evaluate((game) => game.scrollIntoView());
  await driver.waitUntil("play", async () => (await driver.getState())?.tick > 0);
  await driver.page.evaluate(() => scrollTo(0, 0));
  await driver.waitUntil("the tick to stop", async () => {
    const { tick } = await driver.getState();
    await driver.advanceClock(100);
    return (await driver.getState()).tick === tick;
  });
});

test("a lazy element loads on a click, and then has the focus", async (t) => {
  const driver = await openMarkup(t, GAME.replace("seed", "lazy seed"));
  await driver.expectText("Play");
  assert.equal(countWasmRequests(driver), 0);
  await driver.game.getByRole("button", { name: "Play" }).click();
  await driver.expectText("Start");
  await driver.pressKey("Enter");
  assert.equal((await driver.getRunEvents()).length, 1);
});

test("changing an attribute restarts the game", async (t) => {
  const driver = await openMarkup(t, GAME);
  await driver.startGame();
  await driver.game.evaluate((game) => game.setAttribute("seed", "18446744073709551615"));
  await driver.startGame();
  assert.deepEqual(
    (await driver.getRunEvents()).map((run) => run.seed),
    ["0", "18446744073709551615"],
  );
});

test("wasm loads with the wrong content type", async (t) => {
  const types = { ".html": "text/html", ".js": "text/javascript" };
  await (await openMarkup(t, GAME, {}, { types })).startGame();
});

for (const [attributes, expected] of [
  [
    'game="zeroday"',
    /no game called zeroday\. Choose from: escape, hunt, zero-day, bounce, maze-lab/,
  ],
  ['wasm="absent.wasm"', /Cannot load absent\.wasm \(404\)/],
  ['wasm="empty.wasm"', /from different releases/],
  ['wasm="page.wasm"', /page\.wasm is not WebAssembly/],
  ['wasm="arcade.wasm" game="<b>pong"', /no game called <b>pong\. Choose from: escape, /],
  ['game="escape" seed="soon"', /seed must be a whole number/],
  ['game="escape" size="4000x4000"', /from 7x7 to 1023x1023/],
]) {
  test(`${attributes} shows an error message`, async (t) => {
    await (await openMarkup(t, `<raycade-game ${attributes}></raycade-game>`)).expectText(expected);
  });
}

test("an unknown game in the URL lists the games", async (t) => {
  const driver = await PageDriver.open(t, browser, `${await startServer(t)}?game=foo`);
  await driver.expectText("There is no game called foo. Choose from: escape, hunt");
});

test("if the CSP blocks wasm, the error names the missing source expression", async (t) => {
  const policy = STRICT_CSP.replace(" 'wasm-unsafe-eval'", "");
  await (await openMarkup(t, GAME, { allowErrors: true }, { policy })).expectText(
    "'wasm-unsafe-eval'",
  );
});

test("the game runs when localStorage throws", async (t) => {
  const initScript = () => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  };
  const driver = await openMarkup(t, GAME, { initScript });
  await driver.startGame();
  await driver.pressKey("m");
  await driver.expectText("will not keep settings");
  await driver.pressKey("m");
  await driver.expectText("Minimap: on");
});

test("at 144 Hz the tick rate is unchanged, and every frame differs", async (t) => {
  const initScript = () => {
    let [now, callbacks] = [0, []];
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => callbacks.push(callback);
    window.runAnimationFrame = () => {
      now += 1000 / 144;
      for (const callback of callbacks.splice(0)) callback(now);
    };
  };
  const driver = await openMarkup(t, GAME, { initScript });
  await driver.waitUntil("the title", () =>
    driver.page
      .evaluate(() => window.runAnimationFrame())
      .then(() => driver.isTextVisible("Start")),
  );
  await driver.startGame();
  await driver.page.keyboard.down("w");
  const frameCount = await driver.game.locator("canvas").evaluate((canvas) => {
    const captureFrame = () => {
      window.runAnimationFrame();
      return `${canvas.getContext("2d").getImageData(0, canvas.height - 60, canvas.width, 2).data}`;
    };
    return new Set(Array.from({ length: 144 }, captureFrame)).size;
  });
  assert.ok(
    frameCount >= 143 && Math.abs((await driver.getState()).tick - 120) <= 1,
    `${frameCount}`,
  );
});

test("at a fractional devicePixelRatio the canvas is scaled by an integer", async (t) => {
  for (const [deviceScaleFactor, scale] of [
    [1.25, 1],
    [2.625, 2],
  ]) {
    const driver = await openMarkup(t, GAME, { deviceScaleFactor });
    await driver.startGame();
    const getPixelScale = (canvas) =>
      (canvas.getBoundingClientRect().width * devicePixelRatio) / canvas.width;
    assert.ok(
      Math.abs((await driver.game.locator("canvas").evaluate(getPixelScale)) - scale) < 1e-4,
    );
  }
});

test("rendering continues after the wasm memory grows", async (t) => {
  const initScript = () => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      window.instance = await instantiate(...args);
      return window.instance;
    };
  };
  const driver = await openMarkup(t, GAME, { initScript });
  await driver.startGame();
  await driver.page.evaluate(() => window.instance.exports.memory.grow(1));
  await driver.page.setViewportSize({ width: 1500, height: 950 });
  const canvas = driver.game.locator("canvas");
  await driver.waitUntil("a resized canvas", () => canvas.evaluate(({ width }) => width > 1000));
  assert.ok((await driver.countColours()) > 1000);
});
