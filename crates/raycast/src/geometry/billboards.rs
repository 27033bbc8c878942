//! Sprite projection, culling and back-to-front sorting.

use alloc::vec::Vec;
use core::ops::Range;

use raycade_engine::Rgb;

use crate::scene::camera::{Projection, ceil_to_pixel};
use crate::stepper::Stepper;
use crate::texture::atlas::Phase;
use crate::texture::mipmap::{TEXTURE_SIDE, select_mip_level};
use crate::{Scene, Texture};

/// Sprites nearer than this depth, in cells, are culled.
const NEAR_CLIP: f32 = 0.1;
/// Capacity reserved for visible sprites, so that a typical frame does not allocate.
const RESERVED_COUNT: usize = 256;

/// A visible sprite in screen space.
#[derive(Clone, Debug)]
pub struct Billboard {
    pub depth: f32,
    /// Breaks depth ties: the sprite later in the scene is drawn on top.
    index: usize,
    pub columns: Range<u32>,
    pub rows: Range<u32>,
    /// The level-0 texture coordinates of `columns` and `rows`.
    pub u: Stepper,
    pub v: Stepper,
    pub mip_level: u32,
    pub texture: Texture,
    pub phase: Phase,
    pub light: Rgb,
}

/// Replaces `billboards` with the scene's sprites that are not occluded by walls at `depths`.
pub fn project_sprites(
    scene: &Scene<'_>,
    projection: &Projection,
    depths: &[f32],
    billboards: &mut Vec<Billboard>,
) {
    billboards.clear();
    billboards.reserve(RESERVED_COUNT);
    for (index, sprite) in scene.sprites.iter().enumerate() {
        let depth = projection.get_depth(sprite.position);
        let Some(x) = projection.project_x(sprite.position).filter(|_| depth >= NEAR_CLIP) else {
            continue;
        };
        let scale = projection.focal_length / depth;
        let side = sprite.size * scale;
        let (left, top) = (x - side / 2.0, projection.project_y(sprite.height, scale) - side / 2.0);

        let get_span = |edge, count| ceil_to_pixel(edge, count)..ceil_to_pixel(edge + side, count);
        let is_visible = |&x: &u32| depths[x as usize] > depth;
        let mut visible = get_span(left, projection.size.width).filter(is_visible);
        let Some(first) = visible.next() else { continue };
        let columns = first..visible.next_back().unwrap_or(first) + 1;
        let rows = get_span(top, projection.size.height);

        let step = TEXTURE_SIDE as f32 / side;
        let make_stepper = |edge: f32, pixels: &Range<u32>| {
            let start = (pixels.start as f32 + 0.5 - edge) * step;
            Stepper::new_clamped(start, step, pixels.len() as u32, TEXTURE_SIDE)
        };
        billboards.push(Billboard {
            depth,
            index,
            u: make_stepper(left, &columns),
            v: make_stepper(top, &rows),
            columns,
            rows,
            mip_level: select_mip_level(step),
            texture: sprite.texture,
            phase: Phase::new(sprite.phase),
            light: scene.map.sample_light(sprite.position),
        });
    }
    // A stable sort would allocate.
    billboards.sort_unstable_by(|a, b| b.depth.total_cmp(&a.depth).then(a.index.cmp(&b.index)));
}
