//! The level editor's messages. A cell is `[x, y]` from the top left. A colour is a CSS string.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

/// The response is the `EditorResponse` whose `type` is the name of the request.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum EditorRequest {
    /// Asks for the name and title of each game.
    ListGames,
    /// Applies `edit` to `text`, and parses the result.
    Edit { text: String, edit: LevelEdit },
    /// `effort` multiplies the search budget, as `raycade check --effort` does.
    Check { text: String, effort: u32 },
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum LevelEdit {
    /// Only parses the text.
    None,
    /// Replaces the text with the template of `game`, or of the first game.
    New { game: Option<String> },
    /// Paints the line of cells between `from` and `to`.
    Paint { from: [i32; 2], to: [i32; 2], letter: char },
    /// Sets the size in cells, clamped to the game's limit.
    Resize { width: u32, height: u32 },
    /// Sets `key` in the header to `value`.
    SetKey { key: String, value: String },
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum EditorResponse {
    /// The games in this wasm file.
    ListGames { games: Vec<GameEntry> },
    /// If the header is invalid, only `LevelEdit::New` changes the text.
    Edit { document: ParsedLevel },
    /// `report` is null if the text is not a valid level.
    Check { report: Option<CheckReport> },
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameEntry {
    pub name: &'static str,
    pub title: &'static str,
}

/// A level's text, and as much of it as could be parsed.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ParsedLevel {
    pub text: String,
    pub error: Option<ParseError>,
    pub grid: Option<LevelGrid>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ParseError {
    /// Starts with the line and column, unless the error is a missing tile.
    pub message: String,
    /// Null if the error is not in the grid.
    pub marker: Option<Marker>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LevelGrid {
    pub game: &'static str,
    pub name: String,
    /// Null in a game that is not in 3D.
    pub facing: Option<&'static str>,
    pub width: u32,
    pub height: u32,
    pub max_size: [u32; 2],
    /// The letter that fills short rows.
    pub padding: char,
    pub rows: Vec<String>,
    /// The line of the text that each row is on.
    pub line_numbers: Vec<u32>,
    /// The number of text columns before the grid.
    pub indent: usize,
    pub palette: Vec<PaletteItem>,
    pub cell_styles: Vec<(char, CellStyle)>,
    /// For a letter that is not in `cellStyles`.
    pub unknown_cell_style: CellStyle,
}

/// The colour that fills a cell, and that of the object in it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CellStyle {
    pub terrain: String,
    pub object: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PaletteItem {
    pub letter: char,
    pub label: &'static str,
    pub colour: String,
    /// Whether it fills its cell. If not, it is an object on the floor.
    pub is_terrain: bool,
    /// Whether a level has exactly one, so that painting it moves it.
    pub is_unique: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CheckReport {
    #[cfg_attr(test, ts(type = r#""winnable" | "unwinnable" | "unproven""#))]
    pub verdict: &'static str,
    pub summary: String,
    pub warnings: Vec<String>,
    pub markers: Vec<Marker>,
    /// The player's positions in cells, as polylines.
    pub route: Vec<Vec<[f32; 2]>>,
    pub route_colour: String,
    /// The text of the winning replay.
    pub proof: Option<String>,
}

/// An outline around a cell.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Marker {
    pub cell: [i32; 2],
    pub colour: String,
}
