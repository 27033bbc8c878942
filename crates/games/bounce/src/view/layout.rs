//! Fits a viewport of up to 16 by 16 tiles, and the HUD below it, to the frame.

use raycade_engine::{IVec2, Size, ivec2};

pub const VIEWPORT_TILES: i32 = 16;
/// The range of a tile's side length, in unscaled pixels.
pub const MIN_TILE_SIZE: i32 = 4;
pub const MAX_TILE_SIZE: i32 = 8;
/// In a short frame, tiles shrink only as far as is needed to show this many rows.
const MIN_VISIBLE_ROWS: i32 = 10;
const MAX_HUD_HEIGHT: u32 = 12;
const NATIVE_WIDTH: u32 = (VIEWPORT_TILES * MAX_TILE_SIZE) as u32;
pub const NATIVE_SIZE: Size = Size::new(NATIVE_WIDTH, NATIVE_WIDTH + MAX_HUD_HEIGHT);

/// Sizes in unscaled pixels, and the integer factor that scales them to the frame.
pub struct Layout {
    pub scale: i32,
    pub tile_size: i32,
    pub viewport: IVec2,
    pub hud_height: i32,
}

impl Layout {
    pub fn with_hud(frame: Size) -> Self {
        let scale = frame.get_integer_scale(NATIVE_SIZE).max(1) as i32;
        let available = frame.end() / scale;
        let fit = (available - ivec2(0, MIN_TILE_SIZE)) / ivec2(VIEWPORT_TILES, MIN_VISIBLE_ROWS);
        let tile_size = fit.min_element().clamp(MIN_TILE_SIZE, MAX_TILE_SIZE);
        let is_full_height = available.y >= NATIVE_SIZE.end().y;
        let hud_height = if is_full_height { MAX_HUD_HEIGHT as i32 } else { (tile_size + 1) & !1 };
        let max_viewport = IVec2::splat(VIEWPORT_TILES * tile_size);
        let viewport = (available - ivec2(0, hud_height)).clamp(IVec2::ZERO, max_viewport);
        Self { scale, tile_size, viewport, hud_height }
    }

    /// Covers the whole `frame`, for a demo behind a menu.
    pub fn without_hud(frame: Size) -> Self {
        let scale = frame.width.max(frame.height).div_ceil(NATIVE_WIDTH);
        let viewport = frame.div_ceil(scale);
        let fit = viewport.width.max(viewport.height).div_ceil(VIEWPORT_TILES as u32);
        let tile_size = MIN_TILE_SIZE.max(fit as i32);
        Self { scale: scale as i32, tile_size, viewport: viewport.end(), hud_height: 0 }
    }
}
