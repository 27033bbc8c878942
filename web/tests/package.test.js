/** The npm package, used as docs/embedding.md describes. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { build, createServer, preview } from "vite";
import { buildHostPage, DIST_DIRECTORY, launchBrowser, PageDriver } from "./support/harness.js";

const NODE_MODULES = fileURLToPath(new URL("../node_modules/", import.meta.url));
const TAG = '<raycade-game game="escape"></raycade-game>';

const browser = await launchBrowser();
const temporaryDirectory = mkdtempSync(join(tmpdir(), "raycade-"));
after(() => browser.close().then(() => rmSync(temporaryDirectory, { recursive: true })));

function runCommand(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, encoding: "utf8" }).trim();
}

const tarball = join(
  temporaryDirectory,
  runCommand(temporaryDirectory, "npm", "pack", "--silent", fileURLToPath(DIST_DIRECTORY)),
);

/** Creates an app with `files` and installs the package in it. Returns its directory. */
function createApp(name, files) {
  const root = join(temporaryDirectory, name);
  mkdirSync(root);
  for (const [file, text] of Object.entries({ "package.json": '{"type":"module"}', ...files })) {
    writeFileSync(join(root, file), text);
  }
  runCommand(root, "npm", "install", "--offline", "--no-audit", tarball);
  return root;
}

test("the package can be imported in Node", () => {
  const root = createApp("node", {
    "main.js": 'import { RaycadeGame } from "raycade"; console.log(typeof RaycadeGame);',
  });
  assert.equal(runCommand(root, process.execPath, "main.js"), "function");
});

test("the package runs from Vite's dev server and from Vite's build", async (t) => {
  const root = createApp("vite", {
    "index.html": buildHostPage(TAG).replace("raycade.js", "/main.js"),
    "main.js": 'import "raycade";',
  });
  const address = { host: "127.0.0.1", port: 0 };
  const config = { root, logLevel: "error", server: address, preview: address };
  const devServer = await (await createServer(config)).listen();
  await build(config);
  for (const server of [devServer, await preview(config)]) {
    t.after(() => server.close());
    const driver = await PageDriver.open(t, browser, server.resolvedUrls.local[0]);
    await driver.startGame();
    assert.equal((await driver.getRunEvents()).length, 1);
  }
});

const USAGE = `import type { Run } from "raycade";
  document.addEventListener("raycade-end", ({ detail }) => detail satisfies Run);
  document.createElement("raycade-game").open(new Blob());`;
const JSX_USAGE = `<raycade-game game="hunt" demo key="a" className="wide" onraycade-end={({ detail }) => detail.ticks} />;
  // @ts-expect-error
  <raycade-game difficulty="brutal" />;`;

for (const [framework, packages] of [
  ["none", []],
  ["react", ["@types/react", "csstype"]],
  ["preact", ["preact"]],
]) {
  test(`the package's types compile with the JSX framework: ${framework}`, () => {
    const compilerOptions = {
      strict: true,
      noEmit: true,
      module: "preserve",
      jsx: "react-jsx",
      jsxImportSource: framework,
    };
    const root = createApp(`types-${framework}`, {
      "tsconfig.json": JSON.stringify({ compilerOptions }),
      ...(packages.length ? { "main.tsx": `${USAGE}\n${JSX_USAGE}` } : { "main.ts": USAGE }),
    });
    for (const name of packages) {
      cpSync(join(NODE_MODULES, name), join(root, "node_modules", name), { recursive: true });
    }
    assert.equal(runCommand(root, join(NODE_MODULES, ".bin/tsc")), "");
  });
}
