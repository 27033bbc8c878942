/** Launches Chromium, serves the site under a strict CSP, and drives a page with a fake clock. */

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

export const DIST_DIRECTORY = new URL("../../../dist/web/", import.meta.url);
export const STRICT_CSP =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; style-src 'self'";
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const CONTENT_TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
};

export function launchBrowser() {
  return chromium.launch({ executablePath: process.env.RAYCADE_BROWSER || undefined });
}

/** Serves `files`, falling back to dist/web, until `test` ends. Returns the base URL. */
export async function startServer(
  test,
  files = {},
  { policy = STRICT_CSP, types = CONTENT_TYPES, gzip = false } = {},
) {
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, DIST_DIRECTORY).pathname.slice(1) || "index.html";
    const body =
      files[name] ?? (await readFile(new URL(name, DIST_DIRECTORY)).catch(() => undefined));
    const type = types[extname(name)] ?? "text/plain";
    const headers = { "content-type": type, "content-security-policy": policy };
    if (body === undefined) response.writeHead(404, headers).end();
    else if (!gzip) response.writeHead(200, headers).end(body);
    else response.writeHead(200, { ...headers, "content-encoding": "gzip" }).end(gzipSync(body));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  test.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Returns a scrollable HTML page that loads raycade.js and contains `markup`. */
export function buildHostPage(markup) {
  return `<!doctype html><html lang="en"><title>A site</title>
    <meta name="viewport" content="width=device-width">
    <script type="module" src="raycade.js"></script>
    <a href="#before">Before</a>${markup}<a href="#after">After</a>${"<p>More.</p>".repeat(200)}`;
}

/** Serves `files` and a host page with `markup`, and opens it. See `PageDriver.open`. */
export async function openEmbedded(test, browser, markup, { files, ...options } = {}) {
  const url = await startServer(test, { "index.html": buildHostPage(markup), ...files });
  return PageDriver.open(test, browser, url, options);
}

/** Runs in the page. Records run events, and turns CSP violations into page errors. */
function installPageListeners() {
  window.runEvents = [];
  for (const name of ["raycade-start", "raycade-end"]) {
    addEventListener(name, ({ detail }) => window.runEvents.push({ name, ...detail }));
  }
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => {
    throw new Error(`violated ${violatedDirective}`);
  });
}

export class PageDriver {
  errors = [];
  requests = [];
  #touchPoints = new Map();

  /**
   * Opens `url` in a new browser context with `options`, after running `initScript` in the page.
   * `test` fails on a cross-origin request and, unless `allowErrors` is set, on an uncaught error
   * or a CSP violation.
   */
  static async open(test, browser, url, { initScript, allowErrors, ...options } = {}) {
    const context = await browser.newContext({ viewport: { width: 640, height: 520 }, ...options });
    const page = await context.newPage();
    const driver = new PageDriver(page, await context.newCDPSession(page));
    test.after(async () => {
      await context.close();
      if (!allowErrors) assert.deepEqual(driver.errors, []);
      const origins = [new URL(url).origin, "null"];
      assert.ok(driver.requests.every((request) => origins.includes(new URL(request).origin)));
    });
    await page.addInitScript(installPageListeners);
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1e6);
    if (initScript) await page.addInitScript(initScript);
    await page.goto(url);
    return driver;
  }

  constructor(page, cdpSession) {
    this.page = page;
    this.cdpSession = cdpSession;
    this.game = page.locator("raycade-game").first();
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("request", (request) => this.requests.push(request.url()));
  }

  advanceClock(milliseconds = 32) {
    return this.page.clock.runFor(milliseconds);
  }

  /** Polls `predicate` for up to 30 s of real time, advancing the clock 16 ms between polls. */
  async waitUntil(description, predicate) {
    for (const startTime = Date.now(); !(await predicate()); await this.advanceClock(16)) {
      assert.ok(Date.now() - startTime < 30_000, `timed out waiting for ${description}`);
    }
  }

  isTextVisible(text, game = this.game) {
    return game.getByText(text).first().isVisible();
  }

  expectText(text, game = this.game) {
    return this.waitUntil(text, () => this.isTextVisible(text, game));
  }

  getState(game = this.game) {
    return game.evaluate((element) => element.state);
  }

  /** Returns the `raycade-start` and `raycade-end` events so far, as `{ name, ...detail }`. */
  getRunEvents() {
    return this.page.evaluate(() => window.runEvents);
  }

  async pressKey(key) {
    await this.page.keyboard.press(key);
    await this.advanceClock();
  }

  /** Starts a run from the title screen, by touch on a touch screen and otherwise with Enter. */
  async startGame(game = this.game) {
    await this.expectText("Start", game);
    if (await this.isTextVisible("Left thumb", game)) return this.tapButton("Start");
    await game.evaluate((element) => element.focus());
    await this.pressKey("Enter");
  }

  /** Moves the menu cursor down to the item `name`, and presses Enter. */
  async chooseMenuItem(name) {
    const selected = this.game.locator(".panel .selected span");
    for (let pressCount = 0; (await selected.textContent()) !== name; pressCount++) {
      assert.ok(pressCount < 50, `no menu item is named ${name}`);
      await this.pressKey("ArrowDown");
    }
    await this.pressKey("Enter");
  }

  async getCentre(selector) {
    const { x, y, width, height } = await this.game.locator(selector).first().boundingBox();
    return { x: x + width / 2, y: y + height / 2, width };
  }

  /** Starts the touch `id` at (`x`, `y`), or moves it there if it is active. */
  setTouch(id, { x, y }) {
    const type = this.#touchPoints.has(id) ? "touchMove" : "touchStart";
    this.#touchPoints.set(id, { id, x, y });
    const touchPoints = [...this.#touchPoints.values()];
    return this.cdpSession.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async endTouch(id) {
    const point = this.#touchPoints.get(id);
    if (!this.#touchPoints.delete(id)) return;
    await this.cdpSession.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [point],
    });
  }

  async tapButton(name) {
    const { x, y, width, height } = await this.game
      .getByRole("button", { name, exact: true })
      .boundingBox();
    await this.page.touchscreen.tap(x + width / 2, y + height / 2);
    await this.advanceClock();
  }

  /** Mocks gamepad 1 with button indices `pressed` (`null` disconnects), and advances the clock. */
  async holdGamepad(
    pressed,
    { axes = [0, 0, 0, 0], mapping = "standard", milliseconds = 48 } = {},
  ) {
    await this.page.evaluate(
      ([pressed, axes, mapping]) => {
        const buttons = Array.from({ length: 17 }, (_, index) => ({
          pressed: pressed?.includes(index),
        }));
        navigator.getGamepads = () => [null, pressed && { buttons, axes, mapping }];
        dispatchEvent(new Event("gamepadconnected"));
      },
      [pressed, axes, mapping],
    );
    await this.advanceClock(milliseconds);
  }

  /** Returns the number of distinct colours on the canvas. */
  countColours() {
    return this.game.locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
  }
}
