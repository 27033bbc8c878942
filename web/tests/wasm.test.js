/** The wasm files under Node: the self-test, bit-exact parity with the native build, and sizes. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { listFrozenReplays } from "./support/fixtures.js";
import { DIST_DIRECTORY } from "./support/harness.js";
import { getNativeStates, runNative } from "./support/native.js";
import { launchWasm } from "./support/wasm-driver.js";

const readDistFile = (name) => readFileSync(new URL(name, DIST_DIRECTORY));

test("the self-test passes, with every check that the native one has", async () => {
  const wasm = await launchWasm(readFileSync(process.env.RAYCADE_SELFTEST));
  const results = wasm
    .runSelfTest()
    .map(([name, error]) => (error ? `${name}: ${error}` : `ok    ${name}`));
  assert.deepEqual(results, runNative("selftest").split("\n\n")[0].split("\n"));
});

/** Computes the same `pixel checksum` as the native executable. */
function computePixelChecksum(rgba, width) {
  let sum = 0x243f6a8885a308d3n;
  for (let start = 0; start < rgba.length; start += 4 * width) {
    let row = 0;
    for (let x = 0; x < width; x++) {
      const [red, green, blue] = rgba.subarray(start + 4 * x);
      row = (row + Math.imul((red << 16) | (green << 8) | blue, 2 * x + 1)) >>> 0;
    }
    sum = BigInt.asUintN(64, (sum ^ BigInt(row)) * 0x9e3779b97f4a7c15n);
    sum = BigInt.asUintN(64, (sum << 29n) | (sum >> 35n));
  }
  return sum.toString(16).padStart(16, "0");
}

test("the exported pixels are opaque, and match the native build's", async () => {
  const wasm = await launchWasm(readDistFile("arcade.wasm"), {
    game: "escape",
    seed: "3",
    demo: "",
  });
  // At an exact tick boundary, interpolation renders the previous tick.
  for (let milliseconds = 25; milliseconds <= 7025; milliseconds += 25) wasm.advance(milliseconds);
  wasm.advance(7025);
  const rgba = wasm.draw(641, 361);
  assert.equal(wasm.getState().tick, 843);
  const output = runNative("escape --seed 3 --demo --headless --frames 421 --resolution 641x361");
  assert.ok(rgba.every((value, index) => index % 4 < 3 || value === 255));
  assert.equal(computePixelChecksum(rgba, 641), output.trim().split(" ").pop());
});

test("the exported text is the title, and then the HUD and a description", async () => {
  const wasm = await launchWasm(readDistFile("escape.wasm"), { game: "escape", seed: "3" });
  const getLines = () => wasm.draw(320, 200) && wasm.latest.view.lines.map((line) => line.text);
  assert.deepEqual(getLines().slice(0, 2), ["Escape", "Find the green gate in the outer wall."]);
  wasm.setKey("Enter", true);
  assert.deepEqual(getLines(), ["E", "Gate 26", "0:00"]);
  assert.match(wasm.latest.description.text, /^Column 1, row 1, facing/);
});

test("the same seed and keys give the native checksums", async () => {
  const actionsByKey = {
    KeyW: "forward",
    KeyA: "strafe-left",
    KeyD: "strafe-right",
    ShiftLeft: "sprint",
  };
  const wasm = await launchWasm(readDistFile("escape.wasm"), { game: "escape", seed: "77" });
  wasm.setKey("Enter", true);
  const [script, checksums] = [[], []];
  for (let round = 0; round < 200; round++) {
    const codes = Object.keys(actionsByKey).filter((_, bit) => ((round * 7) >> bit) & 1);
    const [key, turn] = round % 3 ? ["ArrowRight", 41] : ["ArrowLeft", -41];
    for (const code of [...codes, key]) wasm.setKey(code, true);
    // A turning key starts at a third of its speed.
    wasm.setKey(key, false);
    wasm.step(25);
    for (const code of codes) wasm.setKey(code, false);
    const held = codes.map((code) => actionsByKey[code]).join(" ");
    script.push(`1 ${held} turn=${turn}`, `24 ${held}`);
    checksums.push(wasm.getState().checksum);
  }
  const native = getNativeStates("escape --seed 77", script.join("\n")).filter(
    (_, line) => line % 2,
  );
  assert.deepEqual(
    checksums,
    native.map((state) => state.checksum),
  );
});

test("the autopilot's whole run has the native checksum", async () => {
  for (const [seed, game] of ["escape", "hunt", "zero-day", "bounce", "maze-lab"].entries()) {
    const { tick, checksum } = getNativeStates(`${game} --seed ${seed} --demo`, "20000").pop();
    const wasm = await launchWasm(readDistFile(`${game}.wasm`), {
      game,
      seed: `${seed}`,
      demo: "",
    });
    wasm.step(tick);
    assert.equal(wasm.getState().checksum, checksum);
  }
});

for (const { name, game, text, checksum } of listFrozenReplays()) {
  test(`${game}.wasm alone plays ${name} to its checksum`, async () => {
    const wasm = await launchWasm(readDistFile(`${game}.wasm`), { file: text });
    // Page Down skips a minute.
    for (let minute = 0; minute < 5; minute++) wasm.setKey("PageDown", true);
    assert.equal(wasm.getState().checksum, checksum);
  });
}

test("with no game attribute a single-game wasm file starts that game", async () => {
  for (const game of ["hunt", "maze-lab"]) {
    const wasm = await launchWasm(readDistFile(`${game}.wasm`));
    wasm.setKey("Escape", true);
    wasm.draw(640, 400);
    const texts = wasm.latest.view.lines.map((line) => line.text);
    assert.equal(wasm.getState().game, game);
    assert.ok(texts.includes("Settings") && !texts.includes("Other games"), `${texts}`);
  }
});

test("a game with the script is within 200 KB by gzip -9, and the arcade within 320 KB", () => {
  const measureGzip = (name) => execFileSync("gzip", ["-9"], { input: readDistFile(name) }).length;
  const files = readdirSync(DIST_DIRECTORY).filter((name) => name.endsWith(".wasm"));
  assert.equal(files.length, 7);
  for (const name of files) {
    const size = measureGzip(name) + measureGzip("raycade.js");
    const limit = ["arcade.wasm", "full.wasm"].includes(name) ? 320 : 200;
    assert.ok(size <= limit * 1024, `${name} is ${size} bytes`);
  }
});
