//! The only definition of the messages between the page's script and the wasm.
//!
//! Incoming enums are externally tagged, which serde parses in one pass. Outgoing enums have a
//! `type` field, which TypeScript can switch on.
//!
//! `web/src/protocol.ts` is generated from these types, and a test fails if it is out of date.
//! `UPDATE_PROTOCOL=1 cargo test -p raycade-web` rewrites it.
#![expect(missing_docs, reason = "only fields whose unit or range is not evident are documented")]

mod editor;
#[cfg(test)]
mod typescript;
mod view;

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use raycade_runtime::StateLine;
use serde::{Deserialize, Serialize};

pub use self::editor::*;
pub use self::view::*;

/// From the page to the game. The response is a list of `Message`s.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Request {
    /// Must come first. Other requests are ignored until one succeeds.
    Launch(LaunchOptions),
    /// Runs the ticks that are due at this value of `performance.now()`.
    Advance { milliseconds: f64 },
    /// Draws for a viewport of this size. All three values are in device pixels.
    Draw { width: u32, height: u32, line_height: u32 },
    /// The response is `InputHandled`, or empty if games do not use the event.
    Input(InputEvent),
    /// The UTC date, as the decimal number YYYYMMDD.
    SetDate(u32),
    /// The response is `State`.
    GetState,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LaunchOptions {
    /// Every attribute of the element.
    #[cfg_attr(test, ts(type = "Record<string, string>"))]
    pub attributes: BTreeMap<String, String>,
    /// The option names of all games, including those that are not in this wasm file.
    pub option_names: Vec<String>,
    /// The text of a level or a replay.
    pub file: Option<String>,
    pub prefers_reduced_motion: bool,
    /// The UTC date, as the decimal number YYYYMMDD.
    pub date: u32,
    /// Seeds the generator of new seeds.
    pub entropy: u32,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum InputEvent {
    /// `code` is a `KeyboardEvent.code`, or `Mouse0`, `Mouse2`, `WheelUp` or `WheelDown`.
    KeyDown { code: String, is_repeat: bool },
    /// `code` is as in `KeyDown`.
    KeyUp { code: String },
    /// The key with this `code` types `character` in the player's keyboard layout.
    KeyLabel { code: String, character: String },
    /// A locked pointer moved, in CSS pixels.
    MouseMove { x: f32, y: f32 },
    /// A pointer dragged the view, in whole CSS pixels.
    Drag { x: i32, y: i32 },
    /// The offset of a finger from the centre of the touch stick, in percent of its radius.
    Stick { x: f32, y: f32 },
    /// A toolbar or touch button of the `View`.
    Button { name: String, is_down: bool },
    /// `index` counts only the items among the `View`'s lines with the same anchor.
    HoverItem { index: usize },
    /// The menu item at `index` was clicked. `index` is as in `HoverItem`.
    ActivateItem { index: usize },
    /// Changes the value of the menu item at `index`. `steps` is -1 for previous, or 1 for next.
    AdjustItem { index: usize, steps: i8 },
    /// The player switched between a touch screen and a keyboard.
    SetTouchMode { is_touch: bool },
    /// The element lost the focus or went out of view.
    Blur,
    /// The current state of one gamepad.
    Gamepad(GamepadState),
}

/// A `Gamepad` of the browser. A disconnected one has no buttons and no axes.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GamepadState {
    pub index: u32,
    /// Whether its `mapping` is "standard".
    pub is_standard: bool,
    pub buttons: Vec<bool>,
    /// From -1 to 1.
    pub axes: Vec<f32>,
}

/// From the game to the page. An `address` is in wasm memory, and is valid until the next request.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Message {
    /// `Launch` failed. `message` is for the user.
    LaunchError { message: String },
    /// Sent only when it has changed.
    View(View),
    /// RGBA bytes. `scale` is in device pixels per picture pixel. It is fractional only if an
    /// integer would leave much of the viewport unused.
    Picture { address: usize, width: u32, height: u32, scale: f32 },
    /// Sent only when it has changed.
    Location { location: Location },
    /// The accessible name of the picture.
    Description { text: String },
    /// For the live region.
    Announcement { text: String },
    /// A sound starts.
    Sound(Sound),
    /// A run that is neither a demo nor a replay took its first tick.
    RunStarted { run: RunSummary },
    /// That run was won or lost.
    RunEnded { run: RunSummary },
    /// The game handled the input event, so the page must prevent the default action.
    InputHandled,
    /// The response to `GetState`.
    State {
        #[cfg_attr(test, ts(type = "Record<string, unknown>"))]
        state: StateLine,
    },
}

/// The `detail` of `raycade-change`: the attributes and level that reopen the current game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Location {
    /// The game's title, or null in the menu of games.
    pub title: Option<&'static str>,
    /// Names and values of the element's attributes. There are none for the menu or a replay.
    pub attributes: Vec<(&'static str, String)>,
    /// The text of the level, or null for a built-in level.
    pub level: Option<String>,
}

/// Mono `f32` samples, to play immediately.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Sound {
    /// The sound replaces any other that is playing on this voice.
    pub voice: usize,
    pub address: usize,
    pub sample_count: usize,
    pub sample_rate: u32,
    /// Left and right, from 0 to 1.
    pub gains: [f32; 2],
}

/// The `detail` of `raycade-start` and `raycade-end`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct RunSummary {
    pub game: &'static str,
    pub level: u32,
    /// Decimal digits, because a JavaScript number cannot hold every `u64`.
    pub seed: String,
    #[cfg_attr(test, ts(type = r#""playing" | "won" | "lost""#))]
    pub result: &'static str,
    pub ticks: u32,
    pub used_autopilot: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = r#""easy" | "normal" | "hard""#))]
    pub difficulty: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replay: Option<String>,
}

/// A synchronous request from the game to the page's `localStorage`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum StorageRequest {
    /// The value of `key` is returned in the `StorageResponse`.
    Read { key: String },
    /// A `value` of null removes the key.
    Write { key: String, value: Option<String> },
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct StorageResponse {
    /// The value of the key after the request.
    pub value: Option<String>,
    /// Whether a write failed, so that the value lasts only until the page closes.
    pub has_failed: bool,
}
