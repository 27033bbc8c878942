/** Chromium benchmarks for `cargo xtask bench`. Arguments: `frames|start|throttled-start GAME`. */

import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { launchBrowser, startServer } from "./support/harness.js";

/** 1.6 Mbit/s with a round trip of 150 ms. Throughput is in bytes a second. */
const THROTTLED_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 200_000,
};

const [benchmark, game] = process.argv.slice(2);

/** Returns the mean milliseconds per demo frame: two ticks, rendering and conversion to RGBA. */
async function measureFrameTime(game) {
  const { launchWasm } = await import("./wasm-driver.js");
  const bytes = await (await fetch("arcade.wasm")).arrayBuffer();
  let millis;
  // The first repetition warms up the JIT compiler.
  for (let repetition = 0; repetition < 2; repetition++) {
    const wasm = await launchWasm(
      bytes,
      { game, seed: "1", demo: "" },
      {
        "full-resolution": "1",
      },
    );
    const startTime = performance.now();
    for (let frame = 0; frame < 600; frame++) {
      wasm.step(2);
      wasm.draw(1280, 720);
    }
    millis = (performance.now() - startTime) / 600;
    if (wasm.latest.view.width !== 1280) throw new Error("the view's width is not 1280");
  }
  return millis;
}

function recordFirstFrameTime() {
  const { putImageData } = CanvasRenderingContext2D.prototype;
  window.firstFrameTime = new Promise((resolve) => {
    CanvasRenderingContext2D.prototype.putImageData = function (...args) {
      putImageData.apply(this, args);
      resolve(performance.now());
    };
  });
}

/** Returns the median milliseconds from navigation, with an empty cache, to the first frame. */
async function measureStartTime(browser, url) {
  const times = [];
  // Exclude the browser's own start-up from the measurement.
  await setTimeout(2000);
  for (let repetition = 0; repetition < 5; repetition++) {
    const page = await browser.newPage();
    await page.addInitScript(recordFirstFrameTime);
    // Start the renderer process with a blank page of the same origin.
    await page.goto(url);
    if (benchmark === "throttled-start") {
      const cdpSession = await page.context().newCDPSession(page);
      await cdpSession.send("Network.enable");
      await cdpSession.send("Network.emulateNetworkConditions", THROTTLED_NETWORK);
    }
    await page.goto(`${url}game.html`);
    times.push(await page.evaluate(() => window.firstFrameTime));
    await page.close();
  }
  return times.sort((a, b) => a - b)[2];
}

const cleanups = [];
const files = {
  "index.html": "",
  "game.html": `<script type="module" src="raycade.js"></script><raycade-game game="${game}">`,
  "wasm-driver.js": readFileSync(new URL("support/wasm-driver.js", import.meta.url)),
};
const url = await startServer({ after: (cleanup) => cleanups.push(cleanup) }, files, {
  gzip: benchmark === "throttled-start",
});
const browser = await launchBrowser();
const page = await browser.newPage();
await page.goto(url);
const millis = await (benchmark === "frames"
  ? page.evaluate(measureFrameTime, game)
  : measureStartTime(browser, url));
console.log(JSON.stringify({ millis }));
await browser.close();
for (const cleanup of cleanups) cleanup();
