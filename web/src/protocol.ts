// Generated from crates/web/src/protocol.rs. Do not edit.

export type Button = { name: string, label: string, };

/** The colour that fills a cell, and that of the object in it. */
export type CellStyle = { terrain: string, object: string | null, };

export type CheckReport = { verdict: "winnable" | "unwinnable" | "unproven", summary: string, warnings: Array<string>, markers: Array<Marker>,
/** The player's positions in cells, as polylines. */
route: Array<Array<[number, number]>>, routeColour: string,
/** The text of the winning replay. */
proof: string | null, };

/** The response is the `EditorResponse` whose `type` is the name of the request. */
export type EditorRequest = "listGames" | { "edit": { text: string, edit: LevelEdit, } } | { "check": { text: string, effort: number, } };

export type EditorResponse = { "type": "listGames", games: Array<GameEntry>, } | { "type": "edit", document: ParsedLevel, } | { "type": "check", report: CheckReport | null, };

export type GameEntry = { name: string, title: string, };

/** A `Gamepad` of the browser. A disconnected one has no buttons and no axes. */
export type GamepadState = { index: number,
/** Whether its `mapping` is "standard". */
isStandard: boolean, buttons: Array<boolean>,
/** From -1 to 1. */
axes: Array<number>, };

export type InputEvent = { "keyDown": { code: string, isRepeat: boolean, } } | { "keyUp": { code: string, } } | { "keyLabel": { code: string, character: string, } } | { "mouseMove": { x: number, y: number, } } | { "drag": { x: number, y: number, } } | { "stick": { x: number, y: number, } } | { "button": { name: string, isDown: boolean, } } | { "hoverItem": { index: number, } } | { "activateItem": { index: number, } } | { "adjustItem": { index: number, steps: number, } } | { "setTouchMode": { isTouch: boolean, } } | "blur" | { "gamepad": GamepadState };

export type LaunchOptions = {
/** Every attribute of the element. */
attributes: Record<string, string>,
/** The option names of all games, including those that are not in this wasm file. */
optionNames: Array<string>,
/** The text of a level or a replay. */
file: string | null, prefersReducedMotion: boolean,
/** The UTC date, as the decimal number YYYYMMDD. */
date: number,
/** Seeds the generator of new seeds. */
entropy: number, };

export type LevelEdit = "none" | { "new": { game: string | null, } } | { "paint": { from: [number, number], to: [number, number], letter: string, } } | { "resize": { width: number, height: number, } } | { "setKey": { key: string, value: string, } };

export type LevelGrid = { game: string, name: string,
/** Null in a game that is not in 3D. */
facing: string | null, width: number, height: number, maxSize: [number, number],
/** The letter that fills short rows. */
padding: string, rows: Array<string>,
/** The line of the text that each row is on. */
lineNumbers: Array<number>,
/** The number of text columns before the grid. */
indent: number, palette: Array<PaletteItem>, cellStyles: Array<[string, CellStyle]>,
/** For a letter that is not in `cellStyles`. */
unknownCellStyle: CellStyle, };

/** The `detail` of `raycade-change`: the attributes and level that reopen the current game. */
export type Location = {
/** The game's title, or null in the menu of games. */
title: string | null,
/** Names and values of the element's attributes. There are none for the menu or a replay. */
attributes: Array<[string, string]>,
/** The text of the level, or null for a built-in level. */
level: string | null, };

/** An outline around a cell. */
export type Marker = { cell: [number, number], colour: string, };

/** From the game to the page. An `address` is in wasm memory, and is valid until the next request. */
export type Message = { "type": "launchError", message: string, } | { "type": "view" } & View | { "type": "picture", address: number, width: number, height: number, scale: number, } | { "type": "location", location: Location, } | { "type": "description", text: string, } | { "type": "announcement", text: string, } | { "type": "sound" } & Sound | { "type": "runStarted", run: RunSummary, } | { "type": "runEnded", run: RunSummary, } | { "type": "inputHandled" } | { "type": "state", state: Record<string, unknown>, };

export type PaletteItem = { letter: string, label: string, colour: string,
/** Whether it fills its cell. If not, it is an object on the floor. */
isTerrain: boolean,
/** Whether a level has exactly one, so that painting it moves it. */
isUnique: boolean, };

export type ParseError = {
/** Starts with the line and column, unless the error is a missing tile. */
message: string,
/** Null if the error is not in the grid. */
marker: Marker | null, };

/** A level's text, and as much of it as could be parsed. */
export type ParsedLevel = { text: string, error: ParseError | null, grid: LevelGrid | null, };

/** From the page to the game. The response is a list of `Message`s. */
export type Request = { "launch": LaunchOptions } | { "advance": { milliseconds: number, } } | { "draw": { width: number, height: number, lineHeight: number, } } | { "input": InputEvent } | { "setDate": number } | "getState";

/** The `detail` of `raycade-start` and `raycade-end`. */
export type RunSummary = { game: string, level: number,
/** Decimal digits, because a JavaScript number cannot hold every `u64`. */
seed: string, result: "playing" | "won" | "lost", ticks: number, usedAutopilot: boolean, size?: string, difficulty?: "easy" | "normal" | "hard", replay?: string, };

export type ScreenKind = "play" | "logo" | "menu";

/** Mono `f32` samples, to play immediately. */
export type Sound = {
/** The sound replaces any other that is playing on this voice. */
voice: number, address: number, sampleCount: number, sampleRate: number,
/** Left and right, from 0 to 1. */
gains: [number, number], };

/** A synchronous request from the game to the page's `localStorage`. */
export type StorageRequest = { "type": "read", key: string, } | { "type": "write", key: string, value: string | null, };

export type StorageResponse = {
/** The value of the key after the request. */
value: string | null,
/** Whether a write failed, so that the value lasts only until the page closes. */
hasFailed: boolean, };

/** Each serialises as the CSS classes that position a line. */
export type TextAnchor = "top left" | "top" | "top right" | "centre" | "bottom left" | "bottom" | "bottom right" | "bar" | "at";

export type TextLine = { anchor: TextAnchor, role: TextRole, text: string,
/** A second column, such as a setting's value. */
detail: string, isSelected: boolean,
/** The line's centre in the picture's pixels, if `anchor` is "at". */
position: [number, number], };

export type TextRole = "hud" | "goal" | "message" | "title" | "body" | "hint" | "item" | "adjustableItem";

export type View = { title: string,
/** The size of the picture, in its own pixels. */
width: number, height: number, screen: ScreenKind,
/** The first text that a screen reader announces. */
accessibilityNote: string,
/** If false, the picture stays the same until the next input event. */
isAnimating: boolean, isMuted: boolean, hasMouseLook: boolean, hasStick: boolean, lines: Array<TextLine>, toolbarButtons: Array<Button>, touchButtons: Array<Button>, };
