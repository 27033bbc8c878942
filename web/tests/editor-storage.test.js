/** The editor with data from release 0.1.0, and with storage that is full, blocked or damaged. */

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import {
  clickButton,
  createLevel,
  deleteDraft,
  expectDrafts,
  getLevelName,
  openDraft,
  openEditor,
  openTab,
  readLocalStorage,
  reloadEditor,
  setLevelName,
  waitForText,
} from "./support/editor-driver.js";
import { readFixture } from "./support/fixtures.js";
import { launchBrowser } from "./support/harness.js";

const browser = await launchBrowser();
after(() => browser.close());

const LEGACY_KEY = "raycade.1.editor";
const LOCAL_VALUE = JSON.parse(readFixture("local-storage.json"))[LEGACY_KEY];
const SESSION_VALUE = JSON.parse(readFixture("session-storage.json"))[LEGACY_KEY];
const FIXTURE_NAME = "Café closet, revised";
const OTHER_VALUE = JSON.stringify(["Tab 1", "Tab 2"].map((n) => `game: hunt\nname: ${n}\nS.E`));

function writeStorage({ page }, storageName, key, value) {
  return page.evaluate(
    ([storageName, key, value]) => window[storageName].setItem(key, value),
    [storageName, key, value],
  );
}

/** Uses up the real quota of `localStorage`. */
function fillLocalStorage({ page }) {
  return page.evaluate(() => {
    for (let length = 1 << 23; length >= 1; length >>= 1) {
      try {
        localStorage.setItem(`filler.${length}`, "x".repeat(length));
      } catch {
        // The next length is half of this one.
      }
    }
  });
}

function freeLocalStorage({ page }) {
  return page.evaluate(() => {
    const fillerKeys = Object.keys(localStorage).filter((key) => key.startsWith("filler."));
    for (const key of fillerKeys) localStorage.removeItem(key);
  });
}

async function openWithLegacyValues(t, localValue, sessionValue, { isFull = false } = {}) {
  const driver = await openEditor(t, browser);
  await writeStorage(driver, "localStorage", LEGACY_KEY, localValue);
  await writeStorage(driver, "sessionStorage", LEGACY_KEY, sessionValue);
  if (isFull) await fillLocalStorage(driver);
  await reloadEditor(driver);
  return driver;
}

test("different values in the two storages are each imported once, with their history", async (t) => {
  const driver = await openWithLegacyValues(t, LOCAL_VALUE, OTHER_VALUE);
  assert.equal(await getLevelName(driver), "Tab 2");
  await clickButton(driver, "Undo");
  await reloadEditor(driver);
  await expectDrafts(driver, ["Tab 1", FIXTURE_NAME]);
  await openDraft(driver, FIXTURE_NAME);
  for (const expected of ["Café closet", "My level"]) {
    await clickButton(driver, "Undo");
    assert.equal(await getLevelName(driver), expected);
  }
});

test("a value that several tabs hold is imported once, and stays deleted", async (t) => {
  const driver = await openWithLegacyValues(t, LOCAL_VALUE, SESSION_VALUE);
  await expectDrafts(driver, [FIXTURE_NAME]);
  await deleteDraft(driver, FIXTURE_NAME);
  const tab = await openTab(t, driver);
  await writeStorage(tab, "sessionStorage", LEGACY_KEY, SESSION_VALUE);
  await reloadEditor(tab);
  await expectDrafts(tab, []);
});

test("data that a tab of the old release stores later is imported too", async (t) => {
  const driver = await openWithLegacyValues(t, LOCAL_VALUE, SESSION_VALUE);
  await writeStorage(driver, "localStorage", LEGACY_KEY, OTHER_VALUE);
  await reloadEditor(driver);
  await expectDrafts(driver, [FIXTURE_NAME, "Tab 2"]);
});

test("the old release's data opens while storage is full, and is imported once there is space", async (t) => {
  const driver = await openWithLegacyValues(t, LOCAL_VALUE, OTHER_VALUE, { isFull: true });
  assert.equal(await getLevelName(driver), "Tab 2");
  await expectDrafts(driver, [FIXTURE_NAME, "Tab 2"]);
  await freeLocalStorage(driver);
  await reloadEditor(driver);
  await expectDrafts(await openTab(t, driver), [FIXTURE_NAME, "Tab 2"]);
});

test("full storage is reported, and unsaved drafts survive a reload until there is space", async (t) => {
  const driver = await openEditor(t, browser);
  await setLevelName(driver, "Stored");
  await fillLocalStorage(driver);
  await createLevel(driver, "hunt", "Unsaved 1");
  await createLevel(driver, "bounce", "Unsaved 2");
  await waitForText(driver, /^Not saved: .* storage is full/, "#storage-warning");
  await reloadEditor(driver);
  assert.equal(await getLevelName(driver), "Unsaved 2");
  await expectDrafts(driver, ["Stored", "Unsaved 1", "Unsaved 2"]);

  const tab = await openTab(t, driver);
  await freeLocalStorage(tab);
  await waitForText(driver, /^$/, "#storage-warning");
  await expectDrafts(tab, ["Stored", "Unsaved 1", "Unsaved 2"]);
});

test("a failed save leaves the stored revision intact", async (t) => {
  const driver = await openEditor(t, browser);
  await setLevelName(driver, "Stored");
  await fillLocalStorage(driver);
  await setLevelName(driver, "Edited");
  await waitForText(driver, /^Not saved$/, "#save-state");
  assert.equal(await getLevelName(await openTab(t, driver)), "Stored");
});

test("blocked storage is reported, drafts stay in memory, and leaving needs confirmation", async (t) => {
  const initScript = () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  };
  const driver = await openEditor(t, browser, { initScript });
  const isUnloadPrevented = () =>
    driver.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  assert.equal(await isUnloadPrevented(), false);
  await setLevelName(driver, "First");
  await createLevel(driver, "hunt", "Second");
  await waitForText(driver, /^Not saved: this browser blocks storage/, "#storage-warning");
  await openDraft(driver, "First");
  assert.equal(await getLevelName(driver), "First");
  await expectDrafts(driver, ["First", "Second"]);
  assert.equal(await isUnloadPrevented(), true);
});

test("a draft that is damaged while it is open is kept, and can be downloaded", async (t) => {
  const driver = await openEditor(t, browser);
  await setLevelName(driver, "Before");
  const [[key, value]] = Object.entries(await readLocalStorage(driver));
  const damagedValue = value.slice(0, -9);
  await writeStorage(driver, "localStorage", key, damagedValue);
  await setLevelName(driver, "After");
  await reloadEditor(driver);
  await waitForText(driver, /A stored draft is damaged/, "#notice");
  await expectDrafts(driver, ["After (copy)", "Damaged draft"]);
  await clickButton(driver, "Drafts");
  const [download] = await Promise.all([
    driver.page.waitForEvent("download"),
    clickButton(driver, "Download Damaged draft"),
  ]);
  assert.equal(await readFile(await download.path(), "utf8"), damagedValue);
  await clickButton(driver, "Close");
  await deleteDraft(driver, "Damaged draft");
  await expectDrafts(driver, ["After (copy)"]);
});

test("damaged values of the old release, and JSON of another shape, are kept", async (t) => {
  const driver = await openWithLegacyValues(t, '["game: hunt', "[1, null]");
  await writeStorage(driver, "localStorage", "raycade.2.draft.a.b", '{"history":{"text":7}}');
  await setLevelName(driver, "New");
  await reloadEditor(driver);
  await expectDrafts(driver, ["New", ...Array(3).fill("Damaged draft")]);
  const stored = await readLocalStorage(driver);
  assert.equal(stored[LEGACY_KEY], '["game: hunt');
  assert.ok(Object.values(stored).includes("[1, null]"));
});
