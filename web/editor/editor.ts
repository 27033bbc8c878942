/** The editor page. The grid, the verdict and the preview are all derived from the level's text. */

import { decodeLevel, hasLevel, LEVEL_SIZE_MESSAGE, MAX_LEVEL_BYTES } from "../arcade/level-link";
import { listenForFiles, readText } from "../src/files";
import type { CheckReport, LevelEdit } from "../src/protocol";
import { loadModule } from "../src/wasm/loader";
import { CheckerClient } from "./checker-client";
import { DraftDialog } from "./drafts/dialog";
import type { Draft } from "./drafts/draft";
import { DraftManager } from "./drafts/manager";
import { CONFLICT_NOTICES, showSaveStatus } from "./drafts/save-status";
import { getButton, getElement, getInput, getSelect, getTextArea } from "./elements";
import { copyLink, copyTag, downloadLevel } from "./export";
import { GridEditor } from "./grid/grid-editor";
import type { Point } from "./grid/grid-renderer";
import { Palette } from "./grid/palette";
import { describeCrop, SizeFields } from "./grid/size-fields";
import { getShortcut } from "./keyboard";
import { LevelTools } from "./level-tools";
import { Preview } from "./preview";
import { appendNotice, showNotice, showVerdict } from "./status-bar";

/** Milliseconds from the last edit until the text box, the preview and storage are updated. */
const DEBOUNCE_DELAY = 300;
/** Typing in the text box within one interval of this many milliseconds is one undo step. */
const TYPING_INTERVAL = 2000;
/** Each press of "Search longer" multiplies the effort by this. */
const EFFORT_FACTOR = 4;

const module = await loadModule("full.wasm").catch((error: Error) => {
  showNotice(error.message);
  throw error;
});
const tools = await LevelTools.create(module);
const drafts = new DraftManager(tools.createTemplate(null));
const draftDialog = new DraftDialog(drafts, tools, showCurrentDraft);
const nameField = getInput("name");
const facingField = getSelect("facing");
const sourceField = getTextArea("source");
const palette = new Palette(getElement("palette"));
const preview = new Preview();
const sizeFields = new SizeFields(resizeLevel);
const checker = new CheckerClient(module, showReport);
const gridEditor = new GridEditor(getElement("grid"), getElement("cursor-label"), {
  // A new size moves the cells under the pointer, so the click that applies it paints nothing.
  acceptStroke: () => !sizeFields.commit(),
  paintLine,
  cancelStroke: (gesture) => applyEdit("none", gesture, getBaseText(gesture)),
});
let shownDraft: Draft | undefined;
let level = tools.parseLevel(drafts.current.history.state.text);
let report: CheckReport | undefined;
let effort = 1;
let debounceTimer = 0;

const getBaseText = (gesture: unknown): string => drafts.current.history.getBaseText(gesture);

/** Applies `change` to `text`. Consecutive edits with the same `gesture` are one undo step. */
function applyEdit(change: LevelEdit, gesture?: unknown, text = level.text): void {
  const previousText = level.text;
  level = tools.editLevel(text, change);
  drafts.current.history.setText(level.text, gesture);
  if (level.text !== previousText) showLevel();
  showFields();
}

function paintLine(from: Point, to: Point, letter = palette.brush, gesture?: unknown): void {
  const isUnique = level.grid?.palette.find((item) => item.letter === letter)?.isUnique;
  // A unique letter is painted on the text from before the stroke, so dragging it erases nothing.
  const text = isUnique ? getBaseText(gesture) : level.text;
  applyEdit({ paint: { from, to, letter } }, gesture, text);
}

/** Consecutive resizes all apply to the text from before the first, so growing reverts a crop. */
function resizeLevel(width: number, height: number): void {
  const { text, grid } = tools.parseLevel(getBaseText("resize"));
  const isBaseSize = width === grid?.width && height === grid.height;
  applyEdit(isBaseSize ? "none" : { resize: { width, height } }, "resize", text);
  if (grid && level.grid) showNotice(describeCrop(grid, level.grid));
}

function stepHistory(direction: "undo" | "redo"): void {
  const { history } = drafts.current;
  history[direction]();
  applyEdit("none", undefined, history.state.text);
  sourceField.value = level.text;
}

function showCurrentDraft(): void {
  if (shownDraft !== drafts.current) {
    shownDraft = drafts.current;
    level = tools.parseLevel(shownDraft.history.state.text);
    report = undefined;
    sourceField.value = level.text;
    showLevel();
  }
  showFields();
}

function showLevel(): void {
  const { text, error, grid } = level;
  effort = 1;
  checker.requestCheck(error ? undefined : text);
  if (error) showVerdict("invalid", error.message);
  else showVerdict("pending", "Checking…");
  // The previous overlay stays until the next report arrives, to avoid flicker.
  if (error) report = undefined;
  gridEditor.update(level, report);
  preview.invalidate(level);
  if (grid) palette.update(grid.palette);
  for (const id of ["play", "link", "tag"]) getButton(id).disabled = !!error;
  getInput("share-field").hidden = true;
  showNotice("");
  scheduleUpdate();
}

function showFields(): void {
  const { name = "", facing } = level.grid ?? {};
  const { undoStack, redoStack } = drafts.current.history.state;
  // The parser trims the name, which must not delete a space that has just been typed.
  if (nameField.value.trim() !== name) nameField.value = name;
  nameField.disabled = !level.grid;
  sizeFields.update(level.grid);
  facingField.value = facing ?? "";
  getElement("facing-field").hidden = !facing;
  getButton("undo").disabled = !undoStack.length;
  getButton("redo").disabled = !redoStack.length;
  showSaveStatus(drafts, level);
}

function scheduleUpdate(): void {
  clearTimeout(debounceTimer);
  debounceTimer = setTimeout(() => {
    if (gridEditor.hasTouchStroke) return scheduleUpdate();
    saveDrafts();
    showSource();
    preview.refresh();
  }, DEBOUNCE_DELAY);
}

function saveDrafts(): void {
  const conflict = drafts.save();
  if (conflict) appendNotice(CONFLICT_NOTICES[conflict]);
  showSaveStatus(drafts, level);
}

/** Saves immediately, including a size that is still being typed. */
function flushEdits(): void {
  sizeFields.commit();
  saveDrafts();
}

function createDraft(text: string): void {
  flushEdits();
  const hasPreviousDraft = drafts.current.restoreKey !== undefined;
  drafts.create(text);
  draftDialog.close();
  showCurrentDraft();
  if (hasPreviousDraft) showNotice("This is a new draft. The previous one is under Drafts.");
}

function showSource(): void {
  const isExpanded = getElement("text").hasAttribute("open");
  if (isExpanded && sourceField.value !== level.text) sourceField.value = level.text;
}

function showReport(newReport: CheckReport | undefined): void {
  report = newReport;
  if (report) showVerdict(report.verdict, report.summary, report.warnings);
  else showVerdict("invalid", "The checker has failed.");
  gridEditor.update(level, report);
}

async function importFile(file: Promise<Blob> | Blob): Promise<void> {
  try {
    if ((await file).size > MAX_LEVEL_BYTES) throw new Error(LEVEL_SIZE_MESSAGE);
    createDraft((await readText(await file)).replace(/\r\n?/g, "\n"));
  } catch (error) {
    showNotice((error as Error).message);
  }
}

async function importLink(): Promise<void> {
  const { hash } = location;
  if (!hasLevel(hash)) return;
  await importFile(decodeLevel(hash));
  // A reload must open the draft, not import the link again.
  if (location.hash === hash) history.replaceState(null, "", location.pathname);
}

for (const { name, title } of tools.listGames()) getSelect("new").add(new Option(title, name));
getSelect("new").onchange = () => {
  createDraft(tools.createTemplate(getSelect("new").value));
  getSelect("new").value = "";
};
nameField.oninput = () => applyEdit({ setKey: { key: "name", value: nameField.value } }, "name");
facingField.onchange = () => applyEdit({ setKey: { key: "facing", value: facingField.value } });
sourceField.oninput = ({ timeStamp }) =>
  applyEdit("none", Math.floor(timeStamp / TYPING_INTERVAL), sourceField.value);
sourceField.onfocus = getElement("text").ontoggle = showSource;
listenForFiles(getInput("file"), importFile);

const actions: Record<string, () => void> = {
  drafts: () => {
    flushEdits();
    draftDialog.open();
  },
  open: () => getInput("file").click(),
  save: () => downloadLevel(level),
  undo: () => stepHistory("undo"),
  redo: () => stepHistory("redo"),
  link: () => copyLink(level),
  tag: () => copyTag(level),
  play: () => preview.playFile(level.text),
  proof: () => preview.playFile(report?.proof ?? level.text),
  "search-longer": () => {
    effort *= EFFORT_FACTOR;
    showVerdict("pending", "Searching…");
    checker.requestCheck(level.text, effort);
  },
};
for (const [id, action] of Object.entries(actions)) {
  getButton(id).onclick = () => {
    // A tap on a button does not blur the field in every browser.
    sizeFields.commit();
    if (!getButton(id).disabled) action();
  };
}
addEventListener("keydown", (event) => {
  const action = actions[getShortcut(event) ?? ""];
  if (!action || draftDialog.isOpen) return;
  event.preventDefault();
  sizeFields.commit();
  action();
});
addEventListener("hashchange", importLink);
addEventListener("pagehide", flushEdits);
// A phone may discard a hidden tab without `pagehide`.
document.addEventListener("visibilitychange", saveDrafts);
addEventListener("beforeunload", (event) => {
  flushEdits();
  if (drafts.saveError) event.preventDefault();
});
addEventListener("storage", () => {
  // Another tab may have freed some space.
  if (drafts.saveError) saveDrafts();
  showSaveStatus(drafts, level);
  draftDialog.refresh();
});

showCurrentDraft();
if (drafts.listDrafts().damagedValues.length) {
  showNotice("A stored draft is damaged. It is kept under Drafts, where you can download it.");
}
importLink();
