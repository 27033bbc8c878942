//! What a level's top-down map shows, and in which colours.
//!
//! `raycade check --png` and the editor differ only in how they rasterise it.

use raycade_engine::{Guide, IVec2, PaletteEntry, Rgb, Vec2};

use crate::report::Report;

/// The colour of the verifier's route.
pub const ROUTE_COLOUR: Rgb = Rgb(0xffdf4f);
/// The colour of a parse error, and of the cause of a failed verification.
pub const ERROR_COLOUR: Rgb = Rgb(0xff4040);
const WARNING_COLOUR: Rgb = Rgb(0xff9d00);

/// Consecutive route points this many cells apart are a respawn or a teleport, and are not joined.
const ROUTE_BREAK_DISTANCE: f32 = 4.0;

const WALL: &PaletteEntry = &Guide::COMMON_PALETTE[0];
const FLOOR: &PaletteEntry = &Guide::COMMON_PALETTE[1];

/// The colours of one cell.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct CellStyle {
    /// Fills the cell.
    pub terrain: Rgb,
    /// Fills a disc over the terrain, if an object stands in the cell.
    pub object: Option<Rgb>,
}

impl CellStyle {
    /// An empty floor cell.
    pub const FLOOR: Self = Self { terrain: FLOOR.colour, object: None };
    /// A letter that the editor does not recognise.
    pub const INVALID: Self = Self { object: Some(ERROR_COLOUR), ..Self::FLOOR };

    /// Returns the style of `letter` in `guide`. A digit without a palette entry is a plain wall.
    pub fn find(guide: &Guide, letter: u8) -> Option<Self> {
        let entry = guide.palette_entries().find(|entry| entry.letter == letter);
        let entry = entry.or(letter.is_ascii_digit().then_some(WALL))?;
        let terrain = if entry.is_terrain { entry.colour } else { FLOOR.colour };
        Some(Self { terrain, object: (!entry.is_terrain).then_some(entry.colour) })
    }
}

/// Splits `route` into the polylines to draw.
pub fn split_route(route: &[Vec2]) -> impl Iterator<Item = &[Vec2]> {
    route.chunk_by(|from, to| from.distance(*to) < ROUTE_BREAK_DISTANCE)
}

/// Returns each cell to outline and its colour, in drawing order: the cause covers any warning.
pub fn iter_markers(report: &Report) -> impl Iterator<Item = (IVec2, Rgb)> {
    let warnings = report.warnings.iter().map(|warning| (warning, WARNING_COLOUR));
    let cause = report.verdict.cause().map(|cause| (cause, ERROR_COLOUR));
    warnings.chain(cause).filter_map(|(diagnostic, colour)| Some((diagnostic.cell?, colour)))
}
