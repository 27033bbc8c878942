//! The text of a new level.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Write;

use raycade_engine::Cartridge;

const LEGEND_COLUMNS: usize = 4;

/// Returns the text of a small winnable level of `game`, with its legend in comments.
pub fn build_template(game: &Cartridge) -> String {
    let mut text = format!("game: {}\nname: My level\n", game.spec.name);
    if game.spec.input.look_axes.is_some() {
        text.push_str("facing: east\n");
    }
    let entries: Vec<_> = game.guide.palette_entries().collect();
    for row in entries.chunks(LEGEND_COLUMNS) {
        text.push_str("\n//");
        for entry in row {
            _ = write!(text, " {}  {:<15}", char::from(entry.letter), entry.label);
        }
        text.truncate(text.trim_end().len());
    }
    let note = "// A level has one S and one E. All outside the grid is wall.";
    format!("{}\n{note}\n\n{}", text.trim_end(), game.guide.starter_grid)
}
