//! Handles the level editor's requests.

use alloc::format;
use alloc::string::{String, ToString};

use raycade_engine::level::{DIRECTION_NAMES, UNIQUE_TILES};
use raycade_engine::{Cartridge, IVec2, Level, PaletteEntry, Rgb, Size, Vec2};
use raycade_level_tools::map_style::{self, CellStyle, ERROR_COLOUR, ROUTE_COLOUR};
use raycade_level_tools::{DEFAULT_CHECK_SEED, LevelDocument, build_template, verify_level};
use raycade_runtime::replay::GameFile;

use crate::protocol::{
    self, CheckReport, EditorRequest, EditorResponse, GameEntry, LevelEdit, LevelGrid, Marker,
    PaletteItem, ParseError, ParsedLevel,
};

/// Handles `request` for a level of one of `games`.
pub fn handle_request(games: &[Cartridge], request: EditorRequest) -> EditorResponse {
    match request {
        EditorRequest::ListGames => {
            let specs = games.iter().map(|game| game.spec);
            let entries = specs.map(|spec| GameEntry { name: spec.name, title: spec.title });
            EditorResponse::ListGames { games: entries.collect() }
        }
        EditorRequest::Edit { text, edit } => {
            let text = apply_edit(games, &text, edit).unwrap_or(text);
            EditorResponse::Edit { document: parse_level(games, text) }
        }
        EditorRequest::Check { text, effort } => {
            EditorResponse::Check { report: check_level(games, &text, effort) }
        }
    }
}

/// Returns the edited text, or `None` if there is no edit or the header of `text` is invalid.
fn apply_edit(games: &[Cartridge], text: &str, edit: LevelEdit) -> Option<String> {
    let parse_text = || LevelDocument::parse(text, games).ok();
    Some(match edit {
        LevelEdit::None => return None,
        LevelEdit::New { game } => build_template(find_game(games, &game.unwrap_or_default())),
        LevelEdit::Paint { from, to, letter } => {
            parse_text()?.paint_line([from.into(), to.into()], letter)
        }
        LevelEdit::Resize { width, height } => parse_text()?.resize(Size::new(width, height)),
        LevelEdit::SetKey { key, value } => parse_text()?.set_key(&key, &value),
    })
}

/// Returns the game called `name`, or else the first one.
fn find_game<'a>(games: &'a [Cartridge], name: &str) -> &'a Cartridge {
    &games[Cartridge::find_index(games, name).unwrap_or(0)]
}

fn parse_level(games: &[Cartridge], text: String) -> ParsedLevel {
    let document = LevelDocument::parse(&text, games).ok();
    let error = Level::parse(&text, games).err().map(|error| {
        if error.is_missing_tile() {
            return ParseError { message: error.to_string(), marker: None };
        }
        let message = format!("Line {}, column {}: {error}", error.line, error.column);
        let cell = document.as_ref().and_then(|level| level.find_cell(error.line, error.column));
        ParseError { message, marker: cell.map(|cell| convert_marker((cell, ERROR_COLOUR))) }
    });
    let grid = document.map(|document| build_grid(games, &document));
    ParsedLevel { text, error, grid }
}

fn build_grid(games: &[Cartridge], document: &LevelDocument<'_>) -> LevelGrid {
    let (raw, size) = (&document.raw, document.size());
    let spec = raw.spec;
    let guide = &find_game(games, spec.name).guide;
    let find_style =
        |letter| Some((char::from(letter), convert_style(CellStyle::find(guide, letter)?)));
    LevelGrid {
        game: spec.name,
        name: raw.name.clone(),
        facing: spec.input.look_axes.map(|_| DIRECTION_NAMES[raw.facing]),
        width: size.width,
        height: size.height,
        max_size: [spec.legend.limit.width, spec.legend.limit.height],
        padding: spec.legend.padding.into(),
        rows: raw.rows.iter().map(|&(_, row)| row.into()).collect(),
        line_numbers: raw.rows.iter().map(|&(line_number, _)| line_number).collect(),
        indent: raw.indent,
        palette: guide.palette_entries().map(convert_palette_entry).collect(),
        cell_styles: (0..=u8::MAX).filter_map(find_style).collect(),
        unknown_cell_style: convert_style(CellStyle::INVALID),
    }
}

fn convert_palette_entry(entry: &PaletteEntry) -> PaletteItem {
    PaletteItem {
        letter: entry.letter.into(),
        label: entry.label,
        colour: format_colour(entry.colour),
        is_terrain: entry.is_terrain,
        is_unique: UNIQUE_TILES.contains(&entry.letter),
    }
}

fn check_level(games: &[Cartridge], text: &str, effort: u32) -> Option<CheckReport> {
    let mut file = GameFile::parse(text, games).ok()?;
    file.setup.seed = DEFAULT_CHECK_SEED;
    let report = verify_level(games, &file, effort.max(1));
    let convert_polyline = |points: &[Vec2]| points.iter().map(Vec2::to_array).collect();
    Some(CheckReport {
        verdict: report.verdict.name(),
        summary: report.verdict.to_string(),
        markers: map_style::iter_markers(&report).map(convert_marker).collect(),
        warnings: report.warnings.iter().map(|warning| warning.message.clone()).collect(),
        route: map_style::split_route(&report.route).map(convert_polyline).collect(),
        route_colour: format_colour(ROUTE_COLOUR),
        proof: report.verdict.replay().map(String::from),
    })
}

fn convert_style(CellStyle { terrain, object }: CellStyle) -> protocol::CellStyle {
    protocol::CellStyle { terrain: format_colour(terrain), object: object.map(format_colour) }
}

fn convert_marker((cell, colour): (IVec2, Rgb)) -> Marker {
    Marker { cell: cell.into(), colour: format_colour(colour) }
}

fn format_colour(colour: Rgb) -> String {
    format!("#{:06x}", colour.0)
}
