//! Projects the wall in each screen column, and shades the strip of texels that it shows.

use alloc::vec::Vec;

use fearless_simd::prelude::*;
use raycade_engine::ivec2;

use super::faces::Face;
use crate::Scene;
use crate::scene::camera::{Projection, ceil_to_pixels};
use crate::shading::{Channels, FogFactors};
use crate::simd::{MAX_LANES, lane_count, load_vector, store_vector, to_f32s, to_u32s};
use crate::stepper::{FIXED_ONE, Stepper};
use crate::texture::atlas::Phase;
use crate::texture::mipmap::{MIP_CHAIN_SIDE, MipLayout, TEXTURE_SIDE, select_mip_levels};

/// Light multiplier for faces whose normal is along y, so that corners are visible.
const Y_FACE_SHADE: f32 = 0.72;
/// Wall depths are clamped to this range, in cells.
const MIN_DEPTH: f32 = 1e-3;
const MAX_DEPTH: f32 = 1e6;
/// The maximum texels per pixel along a strip.
const MAX_TEXEL_STEP: f32 = 1.5;
/// A tile that a wall only partly covers reads up to this many texels outside its strip.
const PADDING: usize = 2 * MAX_LANES;

/// Summary of the adjacent columns that share one SIMD vector.
#[derive(Clone, Copy, Debug, Default)]
pub struct ColumnGroup {
    /// The half-open range of rows in which any of the columns shows wall.
    pub any_wall: (u32, u32),
    /// The half-open range of rows in which all of them do.
    pub all_wall: (u32, u32),
    /// Whether any of them steps more than one texel per pixel.
    pub is_minified: bool,
}

/// The walls of one frame, as a structure of arrays indexed by screen column and then padded.
#[derive(Debug, Default)]
pub struct WallColumns {
    pub groups: Vec<ColumnGroup>,
    pub depths: Vec<f32>,
    /// Each wall covers the rows `top..bottom`.
    pub tops: Vec<u32>,
    pub bottoms: Vec<u32>,
    /// The index in `texels` of each column's strip.
    pub strip_offsets: Vec<u32>,
    /// The v coordinate at screen row 0, in 16.16 texels, modulo 2^32.
    pub v_starts: Vec<u32>,
    /// The v increment per row, in 16.16 texels.
    pub v_steps: Vec<u32>,
    /// The shaded strips. Adjacent columns that show the same texel column share one.
    pub texels: Vec<u32>,
    /// The start and end of the last strip in `texels`.
    last_strip: (usize, usize),
}

impl WallColumns {
    /// Recomputes every column. Allocates only when the frame width has grown.
    #[inline(always)]
    pub fn cast_walls<S: Simd>(&mut self, simd: S, scene: &Scene<'_>, projection: &Projection) {
        let (width, lanes) = (projection.size.width as usize, lane_count::<S>());
        self.groups.resize(width.div_ceil(lanes), ColumnGroup::default());
        self.depths.resize(width + PADDING, 0.0);
        let Self { tops, bottoms, strip_offsets, v_starts, v_steps, .. } = self;
        for buffer in [tops, bottoms, strip_offsets, v_starts, v_steps] {
            buffer.resize(width + PADDING, 0);
        }
        self.texels.resize(width * TEXTURE_SIDE as usize + 2 * PADDING, 0);
        self.last_strip = (PADDING, PADDING);

        let mut x = 0;
        while x < projection.size.width {
            let (face, mut previous_id) = (Face::from_column(x, scene, projection), u32::MAX);
            // Lanes past the end of this face are overwritten by the next face.
            while x < face.columns.end {
                let columns = self.project_columns(simd, projection, &face, x as usize);
                self.shade_strips(simd, scene, &face, x as usize, &columns, previous_id);
                (previous_id, x) = (columns.ids[lanes - 1], x + lanes as u32);
            }
            x = face.columns.end;
        }
        for (x, group) in (0..).step_by(lanes).zip(&mut self.groups) {
            let tops = load_vector(simd, &self.tops[x..]);
            let bottoms = load_vector(simd, &self.bottoms[x..]);
            *group = ColumnGroup {
                any_wall: (tops.reduce_min(), bottoms.reduce_max()),
                all_wall: (tops.reduce_max(), bottoms.reduce_min()),
                is_minified: load_vector(simd, &self.v_steps[x..]).simd_gt(FIXED_ONE).any_true(),
            };
        }
    }

    /// Computes the depth, rows and v stepping of one vector of columns, starting at `x`.
    #[inline(always)]
    fn project_columns<S: Simd>(
        &mut self,
        simd: S,
        projection: &Projection,
        face: &Face,
        x: usize,
    ) -> TexelColumns<S> {
        let Projection { camera, size, focal_length, centre_x, horizon_y } = *projection;
        let (side, one) = (TEXTURE_SIDE as f32, FIXED_ONE as f32);
        let [forward, right] = face.camera_axes;
        let columns = to_f32s::<S>(Stepper { start: x as u32, step: 1 }.to_vector(simd));
        let view_x = (columns + (0.5 - centre_x)) / focal_length;
        let ray_x = (view_x * right.x + forward.x).abs().max(1e-20);
        let ray_y = view_x * right.y + forward.y;
        let distance = (S::f32s::splat(simd, face.uv_origin.x.abs()) / ray_x).min(MAX_DEPTH);
        let depth = distance.max(MIN_DEPTH);
        let wall_height = S::f32s::splat(simd, focal_length) / depth;
        let step = depth * (side / focal_length);
        depth.store_slice(&mut self.depths[x..][..lane_count::<S>()]);

        let edge = wall_height * (camera.eye_height - 1.0) + horizon_y;
        let top = ceil_to_pixels::<S>(edge, size.height);
        let bottom = ceil_to_pixels::<S>(edge + wall_height, size.height);
        let (level, mip_scale) = select_mip_levels::<S>(step);
        // As in `Stepper::new_clamped`, rounding must not take the last row past the strip's end.
        let (max_v, fixed_step) = (mip_scale * (side * one) - 1.0, step * mip_scale * one);
        let start = ((top + 0.5 - edge) * fixed_step).max(0.0).min(max_v).floor();
        let max_step = ((max_v - start) / (bottom - top - 1.0).max(1.0)).min(MAX_TEXEL_STEP * one);
        let (top, fixed_step) = (to_u32s::<S>(top), to_u32s::<S>((fixed_step + 0.5).min(max_step)));
        store_vector::<S>(top, &mut self.tops[x..]);
        store_vector::<S>(to_u32s::<S>(bottom), &mut self.bottoms[x..]);
        store_vector::<S>(to_u32s::<S>(start) - top * fixed_step, &mut self.v_starts[x..]);
        store_vector::<S>(fixed_step, &mut self.v_steps[x..]);

        // Texels per pixel along u grow by `1 / ray_x` as the wall turns away from the camera.
        let count = select_mip_levels::<S>(step / ray_x).1 * side;
        let u = ray_y * distance - face.uv_origin.y;
        let column = (u * count).floor().max(0.0).min(count - 1.0);
        let u_centres = (column + 0.5) / count;
        // Mirror u where needed, so that textures read from left to right on every face.
        let is_mirrored = (face.uv_origin.x < 0.0) == face.has_x_normal;
        let column = if is_mirrored { count - 1.0 - column } else { column };
        let column = to_u32s::<S>(column - (count + count) + MIP_CHAIN_SIDE as f32);
        TexelColumns { ids: level * MIP_CHAIN_SIDE + column, u_centres }
    }

    /// Shades a strip for each lane whose id differs from the one before it, or from `previous_id`.
    #[inline(always)]
    fn shade_strips<S: Simd>(
        &mut self,
        simd: S,
        scene: &Scene<'_>,
        face: &Face,
        x: usize,
        &TexelColumns { ids, u_centres }: &TexelColumns<S>,
        previous_id: u32,
    ) {
        let (forward, lanes, layout) =
            (face.camera_axes[0], lane_count::<S>(), MipLayout::Anisotropic);
        let depths = u_centres * forward.y + face.uv_origin.dot(forward);
        let exposure = if face.has_x_normal { 1.0 } else { Y_FACE_SHADE };
        let fog = FogFactors::<S>::new(scene, depths, exposure);
        let weights = to_u32s::<S>((u_centres + face.u_offset).max(0.0).min(1.0) * 256.0);
        let start_light = Channels::splat(simd, face.lights[0]);
        let end_light = Channels::splat(simd, face.lights[1]);
        let lights = fog.attenuate(start_light.lerp(end_light, weights)).pack();
        let phase = Phase::new(scene.phase);
        let (image, is_emissive) = scene.atlas.get_mip_chain(face.texture, phase, layout);

        let face_mask = !(u64::MAX << (face.columns.end as usize - x).min(lanes));
        let previous_ids = ids.shift_elements_right::<1>(previous_id);
        let mut changes = ids.simd_ne(previous_ids).to_bitmask() & face_mask;
        let (mut start, mut end) = self.last_strip;
        store_vector::<S>(S::u32s::splat(simd, start as u32), &mut self.strip_offsets[x..]);
        while changes != 0 {
            let lane = changes.trailing_zeros() as usize % lanes;
            changes &= changes - 1;
            let (level, column) = (ids[lane] / MIP_CHAIN_SIDE, ids[lane] % MIP_CHAIN_SIDE);
            let count = ((TEXTURE_SIDE >> level) as usize).max(lanes);
            (start, end) = (end, end + count);
            let offsets = S::u32s::splat(simd, start as u32);
            store_vector::<S>(offsets, &mut self.strip_offsets[x + lane..]);
            let texels = &image[layout.get_index([0, level], ivec2(column as i32, 0))..][..count];
            let fog = fog.broadcast_lane(lane);
            let light = Channels::unpack(S::u32s::splat(simd, lights[lane]));
            let strip = &mut self.texels[start..end];
            for (texels, output) in texels.chunks_exact(lanes).zip(strip.chunks_exact_mut(lanes)) {
                fog.shade_texels(load_vector(simd, texels), light, is_emissive).store_slice(output);
            }
        }
        self.last_strip = (start, end);
    }
}

/// The texel column that each screen column of a vector shows.
struct TexelColumns<S: Simd> {
    /// `v_level * MIP_CHAIN_SIDE + column`, where `column` counts through the u levels in order.
    ids: S::u32s,
    /// The u coordinate of the texel column's centre, from 0 to 1.
    u_centres: S::f32s,
}
