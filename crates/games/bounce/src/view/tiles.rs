//! Tile art, computed for the current tile size so that each shape is legible down to 4 pixels.

use raycade_engine::{Canvas, IVec2, Rect, Rgb, WAYS};

use super::layout::VIEWPORT_TILES;
use crate::physics::tile_map::Tile;
use crate::rules::Bounce;

const SKY: Rgb = Rgb(0x121c44);
const BLOCK: Rgb = Rgb(0x2468b8);
const BLOCK_EDGE: Rgb = Rgb(0x6cb8ff);
const SPIKE: Rgb = Rgb(0xffffff);
const HOOP: Rgb = Rgb(0xffd820);
const CRYSTAL: Rgb = Rgb(0xff60f0);
const CRYSTAL_HIGHLIGHT: Rgb = Rgb(0xffc0fa);
const INACTIVE: Rgb = Rgb(0x9098b0);
const ACTIVE: Rgb = Rgb(0x40ff70);
const CLOSED_DOOR: Rgb = Rgb(0xff8820);
const DOOR_STRIPE: Rgb = Rgb(0x703000);
const OPEN_DOOR: Rgb = Rgb(0x04240e);

/// Fills the viewport with tiles of `size` pixels. `scroll` is the level pixel at its top left.
pub fn draw_tiles(canvas: &mut Canvas, game: &Bounce, scroll: IVec2, size: i32) {
    let first = scroll.div_euclid(IVec2::splat(size));
    for cell in Rect::new(first, IVec2::splat(VIEWPORT_TILES + 1)).positions() {
        let (tile, start) = (game.map.get_tile(cell), cell * size - scroll);
        // Only a side that faces another kind of tile has an edge.
        let has_edges = WAYS.map(|direction| game.map.get_tile(cell + direction) != tile);
        let is_active =
            if tile == Tile::Door { game.is_door_open() } else { cell == game.checkpoint };
        canvas.map_pixels(Rect::new(start, IVec2::splat(size)), |position, _| {
            let pixel @ IVec2 { x, y } = position - start;
            let on_sides = [x == size - 1, y == size - 1, x == 0, y == 0];
            let is_edge = (0..WAYS.len()).any(|side| on_sides[side] && has_edges[side]);
            get_pixel(tile, pixel, size, is_edge, is_active).unwrap_or(SKY)
        });
    }
}

/// The colour of `pixel`, counted from the top left of `tile`, or `None` where it is transparent.
fn get_pixel(tile: Tile, pixel: IVec2, size: i32, is_edge: bool, is_active: bool) -> Option<Rgb> {
    let IVec2 { x, y } = pixel;
    // Twice the offset from the tile's centre, which is an integer at any size.
    let offset = (2 * pixel + 1 - size).abs();
    match tile {
        Tile::Air => None,
        Tile::Block => Some(if is_edge { BLOCK_EDGE } else { BLOCK }),
        Tile::Spike => {
            // An odd width gives a tip of one pixel.
            let from_axis = (x - (size - 1) / 2).abs();
            (from_axis * 2 <= y && from_axis <= (size - 1) / 2).then_some(SPIKE)
        }
        Tile::Hoop => {
            let inner = size - 2 - size / 7;
            (inner * inner + 1..=size * size).contains(&offset.length_squared()).then_some(HOOP)
        }
        Tile::Crystal if offset.element_sum() > size => None,
        Tile::Crystal => Some(if 2 * x < size { CRYSTAL_HIGHLIGHT } else { CRYSTAL }),
        Tile::Checkpoint { .. } => {
            // A triangular flag on a pole, raised while the checkpoint is active.
            let (from_pole, row) = (x - size / 4, if is_active { y } else { y - (size - 1) / 2 });
            let row_width = size - 1 - size / 4 - 2 * (row - size / 4).abs();
            let is_flag = (1..=row_width).contains(&from_pole) && (0..=size / 2).contains(&row);
            (from_pole == 0 || is_flag).then_some(if is_active { ACTIVE } else { INACTIVE })
        }
        Tile::Door if is_active => Some(if is_edge { ACTIVE } else { OPEN_DOOR }),
        Tile::Door => Some(if !is_edge && y % 2 == 1 { DOOR_STRIPE } else { CLOSED_DOOR }),
    }
}
