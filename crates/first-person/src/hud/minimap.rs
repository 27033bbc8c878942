//! The minimap: the explored cells around the player, with north at the top.

use raycade_engine::{Anchor, Canvas, Frame, IVec2, Rect, Rgb, Role, Size, Vec2, centre_of, ivec2};

use crate::player::Visibility;
use crate::{Item, Player, Pose, Tile, TileMap};

/// The minimap's side, as a fraction of the frame's shorter side.
const SIDE_FRACTION: f32 = 0.38;
/// The number of cells across, if each can have at least 2 pixels.
const TARGET_CELLS: i32 = 31;
/// If fewer cells than this fit at 2 pixels each, the scale drops to 1.
const MIN_CELLS: i32 = 15;

const BACKGROUND: Rgb = Rgb(0x0c0a14);
const WALL: Rgb = Rgb(0x77708c);
const FLOOR: Rgb = Rgb(0x242034);
const TRAIL: Rgb = Rgb(0x5c3a1e);
const ITEM: Rgb = Rgb(0xe0f0ff);
const DOOR: Rgb = Rgb(0x3aa0d8);
const LOCK: Rgb = Rgb(0xff9420);
const EXIT: Rgb = Rgb(0x5fff87);
const PLAYER: Rgb = Rgb(0xffe14a);

/// The layout of a drawn minimap. It scrolls with the player if the level does not fit.
#[derive(Clone, Copy, Debug)]
pub struct Minimap {
    viewport: Rect,
    /// Pixels per cell.
    scale: i32,
    /// The frame position of the level's top left corner, in pixels.
    origin: IVec2,
}

impl Minimap {
    /// Draws the cells that `player` has seen, the exit and `pose`, at the top right of `frame`.
    pub fn draw(frame: &mut Frame, map: &TileMap, player: &Player, pose: &Pose) -> Self {
        let get_visibility = |cell| player.fog_of_war().get_visibility(cell);
        let get_colour = |cell| match map.get_tile(cell) {
            _ if get_visibility(cell) == Visibility::Unseen => None,
            Tile::Door { is_locked: true, .. } | Tile::Item(Item::Keycard) => Some(LOCK),
            Tile::Door { .. } => Some(DOOR),
            Tile::Exit => Some(EXIT),
            Tile::Item(_) => Some(ITEM),
            _ if get_visibility(cell) == Visibility::Visited => Some(TRAIL),
            tile if tile.is_walkable(true) => Some(FLOOR),
            _ => Some(WALL),
        };
        let minimap = Self::compute_layout(frame.pixels.size(), map.size(), pose.position);
        let Self { viewport, scale, origin } = minimap;
        let canvas = &mut frame.pixels;
        canvas.blend_rect(viewport.inflate((scale / 3).max(1)), BACKGROUND, 0.85);
        let first = (viewport.start - origin) / scale;
        let last = (viewport.end - 1 - origin) / scale;
        for cell in (Rect { start: first, end: last + 1 }).positions() {
            if let Some(colour) = get_colour(cell) {
                let Rect { start, end } = Rect::new(origin + cell * scale, IVec2::splat(scale));
                let (start, end) = (start.max(viewport.start), end.min(viewport.end));
                canvas.fill(Rect { start, end }, colour);
            }
        }

        let (pixel, direction) = (minimap.get_pixel(pose.position), pose.heading.direction());
        // Snap to a pixel centre at small scales, where antialiasing would blur it into the walls.
        let pixel = if scale < 3 { centre_of(pixel.as_ivec2()) } else { pixel };
        let radius = (scale as f32 * 0.42).max(0.55);
        let tip = pixel + direction * (radius * 2.2 + 0.6);
        canvas.draw_line([pixel, tip], [radius, 0.2], PLAYER, 0.75);
        canvas.disc(pixel, radius, PLAYER, 1.0);
        let exit = minimap.get_pixel(centre_of(map.exit())).as_ivec2();
        let anchor = Anchor::At(exit.min(viewport.end - 1).max(viewport.start));
        frame.text.push_line(anchor, Role::Goal, 'E');
        minimap
    }

    /// Draws a dot at `point`, in cells, if that is inside the viewport.
    pub fn draw_dot(&self, canvas: &mut Canvas, point: Vec2, colour: Rgb) {
        let pixel = self.get_pixel(point);
        if self.viewport.contains(pixel.as_ivec2()) {
            canvas.disc(pixel, (self.scale as f32 * 0.36).max(0.7), colour, 1.0);
        }
    }

    fn compute_layout(frame_size: Size, map_size: Size, focus: Vec2) -> Self {
        let side = (frame_size.end().min_element() as f32 * SIDE_FRACTION) as i32;
        let scale = (side / TARGET_CELLS).max((side / MIN_CELLS).clamp(1, 2));
        let extent = (map_size.end() * scale).min(IVec2::splat(side));
        let margin = scale + 1;
        let viewport = Rect::new(ivec2(frame_size.end().x - margin - extent.x, margin), extent);
        let scroll = (focus * scale as f32).as_ivec2() - extent / 2;
        let scroll = scroll.clamp(IVec2::ZERO, map_size.end() * scale - extent);
        Self { viewport, scale, origin: viewport.start - scroll }
    }

    fn get_pixel(&self, point: Vec2) -> Vec2 {
        self.origin.as_vec2() + point * self.scale as f32
    }
}
