//! Colour schemes.

use raycade_engine::Rgb;

/// The colour of each element of a maze image.
#[derive(Debug)]
#[expect(missing_docs, reason = "the names are self-explanatory")]
pub struct Palette {
    pub wall: Rgb,
    pub floor: Rgb,
    pub explored: Rgb,
    pub frontier: Rgb,
    pub route: Rgb,
    pub current: Rgb,
    pub start: Rgb,
    pub finish: Rgb,
    /// The letters on the start and the finish.
    pub letter: Rgb,
}

/// A dark scheme. Luma rises from `wall` to `current`, so they differ without colour vision.
pub const SCREEN_PALETTE: Palette = Palette {
    wall: Rgb(0x121212),
    floor: Rgb(0x3e3e52),
    explored: Rgb(0x2f6fe8),
    frontier: Rgb(0xd787ff),
    route: Rgb(0xffdf4f),
    current: Rgb::WHITE,
    start: Rgb(0x00d75f),
    finish: Rgb(0xff4040),
    letter: Rgb(0x121212),
};

/// A light scheme.
pub const PRINT_PALETTE: Palette = Palette {
    wall: Rgb(0x16161d),
    floor: Rgb::WHITE,
    route: Rgb(0xf59f00),
    start: Rgb(0x14833b),
    finish: Rgb(0xd1242f),
    letter: Rgb::WHITE,
    ..SCREEN_PALETTE
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_screen_palette_gives_each_cell_state_a_distinct_luma() {
        let Palette { wall, floor, explored, frontier, route, current, .. } = SCREEN_PALETTE;
        let lumas = [wall, floor, explored, frontier, route, current].map(Rgb::luma);
        assert!(lumas.is_sorted_by(|darker, lighter| darker + 35 <= *lighter), "{lumas:?}");
    }
}
