/** The list of drafts, in one tab and in several. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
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
  renameDraft,
  setLevelName,
  waitForText,
} from "./support/editor-driver.js";
import { launchBrowser, PHONE } from "./support/harness.js";

const browser = await launchBrowser();
after(() => browser.close());

/** Returns two tabs that have the draft "Shared" open. */
async function openTwoTabs(t, options) {
  const first = await openEditor(t, browser);
  await setLevelName(first, "Shared");
  const second = await openTab(t, first, options);
  assert.equal(await getLevelName(second), "Shared");
  return [first, second];
}

test("New level, Open and a link each start a draft, and each draft has its own history", async (t) => {
  const driver = await openEditor(t, browser);
  await driver.page.locator("#name").fill("First");
  await createLevel(driver, "bounce", "Second");
  const buffer = Buffer.from("game: hunt\nname: File\nS.E");
  await driver.page.locator("#file").setInputFiles({ name: "a.level", mimeType: "", buffer });
  await waitForText(driver, /^File$/, "#draft-title");
  const link = deflateSync("game: hunt\nname: Link\nS..E").toString("base64url");
  await driver.page.goto(`${driver.page.url()}#level=${link}`);
  await waitForText(driver, /^Link$/, "#draft-title");
  await reloadEditor(driver);
  await expectDrafts(driver, ["First", "Second", "File", "Link"]);

  await openDraft(driver, "First");
  await clickButton(driver, "Undo");
  await reloadEditor(driver);
  assert.equal(await getLevelName(driver), "My level");
  await clickButton(driver, "Redo");
  assert.equal(await getLevelName(driver), "First");
});

test("an idle tab does not write to storage", async (t) => {
  const first = await openEditor(t, browser);
  await reloadEditor(first);
  assert.deepEqual(await readLocalStorage(first), {});
  await setLevelName(first, "Old");
  const idle = await openTab(t, first);
  await setLevelName(first, "New");
  const expected = await readLocalStorage(first);
  await waitForText(idle, /Another tab has changed/, "#storage-warning");
  await reloadEditor(idle);
  assert.equal(await getLevelName(idle), "New");
  await openDraft(idle, "New");
  assert.deepEqual(await readLocalStorage(idle), expected);
});

test("closing an older tab keeps the work of a newer one that was closed mid-edit", async (t) => {
  const [older, newer] = await openTwoTabs(t);
  const observer = await openTab(t, older);
  await newer.page.locator("#name").fill("Newer");
  for (const { page } of [newer, older]) {
    await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
  }
  await expectDrafts(observer, ["Newer"]);
});

for (const isDuplicate of [false, true]) {
  test(`a ${isDuplicate ? "duplicated" : "new"} tab forks a draft that has since changed`, async (t) => {
    const [first, second] = await openTwoTabs(t, { isDuplicate });
    await setLevelName(first, "Left");
    await waitForText(second, /Another tab has changed/, "#storage-warning");
    await setLevelName(second, "Right");
    await waitForText(second, /your edit is in a copy/, "#notice");
    await setLevelName(first, "Left 2");
    await setLevelName(second, "Right 2");
    for (const [tab, expected] of [
      [first, "Left 2"],
      [second, "Right 2"],
    ]) {
      await reloadEditor(tab);
      assert.equal(await getLevelName(tab), expected);
      await expectDrafts(tab, ["Left 2", "Right 2 (copy)"]);
    }
  });
}

test("two tabs that save before either reads the other's write both keep their work", async (t) => {
  const [first, second] = await openTwoTabs(t);
  await second.page.evaluate(() => {
    const [snapshot, { getItem }] = [{ ...localStorage }, Storage.prototype];
    Storage.prototype.getItem = function (key) {
      return snapshot[key] ?? getItem.call(this, key);
    };
  });
  await setLevelName(first, "Left");
  await setLevelName(second, "Right");
  await expectDrafts(first, ["Left", "Right"]);
});

test("a rename is shown as text, and does not fork the draft in another tab", async (t) => {
  const title = "<img src=x> & co";
  const [first, second] = await openTwoTabs(t);
  await renameDraft(first, "Shared", title);
  await waitForText(second, /^<img src=x> & co$/, "#draft-title");
  await setLevelName(second, "Edited");
  await expectDrafts(second, [title]);
  await renameDraft(second, title, "");
  await expectDrafts(first, ["Edited"]);
});

test("a draft deleted in another tab stays open, and only an edit restores it", async (t) => {
  const [first, second] = await openTwoTabs(t);
  await deleteDraft(first, "Shared");
  assert.equal(await getLevelName(first), "My level");
  await waitForText(second, /Another tab has deleted/, "#storage-warning");
  await expectDrafts(second, []);
  assert.equal(await getLevelName(second), "Shared");
  await setLevelName(second, "Restored");
  await expectDrafts(first, ["Restored"]);
});

test("a draft that changes while the delete confirmation is open is not deleted", async (t) => {
  const [first, second] = await openTwoTabs(t);
  await clickButton(first, "Drafts");
  await clickButton(first, "Delete Shared");
  await setLevelName(second, "Changed");
  await waitForText(first, /Another tab has changed/, "#storage-warning");
  await clickButton(first, "Delete");
  await waitForText(first, /was not deleted/, "#draft-status");
  await expectDrafts(second, ["Changed"]);
});

test("the list works by keyboard, and the focus is never lost", async (t) => {
  const driver = await openEditor(t, browser);
  await setLevelName(driver, "First");
  await createLevel(driver, "hunt", "Second");
  const pressAndExpectFocus = async (keys, expected) => {
    for (const key of keys) await driver.pressKey(key);
    const name = await driver.page.evaluate(
      () => document.activeElement.ariaLabel ?? document.activeElement.textContent,
    );
    assert.equal(name, expected);
  };
  await driver.page.locator("#drafts").focus();
  await pressAndExpectFocus(["Enter"], "Open Second");
  await pressAndExpectFocus(["Tab", "Enter"], "Draft name");
  await pressAndExpectFocus(["x", "Control+z", "Escape"], "Rename Second");
  assert.equal(await getLevelName(driver), "Second");
  await pressAndExpectFocus(["Enter", "B", "Enter"], "Open B");
  await pressAndExpectFocus(["Tab", "Tab", "Enter"], "Cancel");
  await pressAndExpectFocus(["Enter"], "Delete B");
  await pressAndExpectFocus(["Enter", "Shift+Tab", "Enter"], "Open First");
  await pressAndExpectFocus(["Enter"], "Drafts");
  assert.equal(await getLevelName(driver), "First");
  await expectDrafts(driver, ["First"]);
});

test("the list works by touch on a screen 320 pixels wide", async (t) => {
  const driver = await openEditor(t, browser, { ...PHONE, viewport: { width: 320, height: 568 } });
  const { page } = driver;
  const longName = "W".repeat(40);
  await setLevelName(driver, "First");
  await createLevel(driver, "hunt", longName);
  const tapButton = async (name) => {
    const target = page.getByRole("button", { name, exact: true });
    await target.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const { x, y, width, height } = await target.boundingBox();
    assert.ok(width >= 44 && height >= 44 && x >= 0 && x + width <= 320, name);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await driver.advanceClock();
  };
  for (const name of ["Drafts", "Rename First"]) await tapButton(name);
  await page.keyboard.insertText("Kept");
  for (const name of ["Rename", `Delete ${longName}`, "Delete", "Open Kept"]) await tapButton(name);
  assert.equal(await getLevelName(driver), "First");
  await expectDrafts(driver, ["Kept"]);
});
