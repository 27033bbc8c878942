//! A game's palette and starter level, for `raycade new` and the editor.

use crate::Rgb;

/// The description of one letter of a [`Legend`](crate::Legend).
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct PaletteEntry {
    /// The letter in a level file.
    pub letter: u8,
    /// The tile's name.
    pub label: &'static str,
    /// The tile's colour on a map.
    pub colour: Rgb,
    /// Whether the tile fills its cell, so that a map shows its colour without the letter.
    pub is_terrain: bool,
}

impl PaletteEntry {
    /// Creates the entry for a wall or floor.
    pub const fn terrain(letter: u8, label: &'static str, colour: u32) -> Self {
        Self { letter, label, colour: Rgb(colour), is_terrain: true }
    }

    /// Creates the entry for an object on the floor.
    pub const fn entity(letter: u8, label: &'static str, colour: u32) -> Self {
        Self { is_terrain: false, ..Self::terrain(letter, label, colour) }
    }
}

/// A game's palette and starter level.
#[derive(Clone, Copy, Debug)]
pub struct Guide {
    /// Lists of entries, so that games can share some. A letter without an entry is still valid.
    pub palettes: &'static [&'static [PaletteEntry]],
    /// The grid of a small level that can be won.
    pub starter_grid: &'static str,
}

impl Guide {
    /// The tiles that every game has.
    pub const COMMON_PALETTE: &[PaletteEntry] = &[
        PaletteEntry::terrain(b'#', "Wall", 0x7b7f94),
        PaletteEntry::terrain(b'.', "Empty", 0x1d1b2b),
        PaletteEntry::entity(b'S', "Start", 0xffffff),
        PaletteEntry::entity(b'E', "Exit", 0x5fff87),
    ];

    /// The common palette, and a straight corridor.
    pub const BARE: Self =
        Self { palettes: &[Self::COMMON_PALETTE], starter_grid: "#######\n#S...E#\n#######\n" };

    /// Iterates over the entries of all palettes.
    pub fn palette_entries(&self) -> impl Iterator<Item = &'static PaletteEntry> + Clone + use<> {
        self.palettes.iter().copied().flatten()
    }
}
