//! Floor and ceiling rasterisation, by scanline, where no wall covers them.
//!
//! A scanline is a straight line in texture space. With the axes mirrored so that it runs towards
//! +u and +v, `n = floor(u) + floor(v)` increases by 1 at each texel that it enters. The line is
//! inside texel `n` where it crosses `u + v = n + 1`, and those crossings are evenly spaced.
//! Sampling there shades each texel once, into a strip, and each pixel is `strip[n]`.

use fearless_simd::prelude::*;
use raycade_engine::{IVec2, Vec2, cell_of, ivec2};

use super::{Band, PreparedFrame};
use crate::geometry::columns::ColumnGroup;
use crate::shading::{BilinearLight, FogFactors};
use crate::simd::{
    MAX_LANES, broadcast_byte_2, gather_texels, lane_count, permute_strip, store_partial, to_f32s,
};
use crate::stepper::{FIXED_ONE, FRACTION_BITS, Stepper};
use crate::texture::atlas::Phase;
use crate::texture::mipmap::{MAX_MIP_LEVEL, MipLayout, TEXTURE_SIDE, select_mip_level};
use crate::{Projection, Scene};

/// The maximum pixels drawn from one strip.
const MAX_SPAN: usize = 1024;
/// The texels of one span, plus padding.
pub const STRIP_LENGTH: usize = MAX_SPAN + 2 * MAX_LANES;
/// The maximum `du + dv` per pixel, in 16.16, for which one permute reaches a vector's texels.
const MAX_STEP_SUM: u32 = 2 * FIXED_ONE / 3;

#[inline(always)]
pub fn draw_planes<S: Simd>(
    simd: S,
    frame: &PreparedFrame<'_>,
    band: &mut Band<'_>,
    strip: &mut [u32; STRIP_LENGTH],
) {
    let (top, bottom, lanes) = (band.top, band.bottom, lane_count::<S>());
    let shows_plane = |group: &ColumnGroup| top < group.all_wall.0 || bottom > group.all_wall.1;
    if !frame.columns.groups.iter().any(shows_plane) {
        return;
    }
    let (scene, projection) = (&frame.scene, &frame.projection);
    let ys = to_f32s::<S>(Stepper { start: top, step: 1 }.to_vector(simd));
    let below_horizon = ys + (0.5 - projection.horizon_y);
    let eye = S::f32s::splat(simd, projection.camera.eye_height);
    let heights = below_horizon.simd_gt(0.0).select(eye, -eye + 1.0);
    let depths = heights * projection.focal_length / below_horizon.abs().max(1e-6);
    let fog = FogFactors::<S>::new(scene, depths, 1.0);
    let mut scanlines = [const { None }; MAX_LANES];
    for (row, scanline) in scanlines[..lanes].iter_mut().enumerate() {
        let (is_floor, height, depth) = (below_horizon[row] > 0.0, heights[row], depths[row]);
        *scanline =
            (depth < scene.fog.range).then(|| Scanline::new(projection, is_floor, height, depth));
    }
    let mut start = 0;
    for run in frame.columns.groups.chunk_by(|a, b| shows_plane(a) == shows_plane(b)) {
        let rows = if shows_plane(&run[0]) { top..bottom } else { 0..0 };
        for (row, (y, scanline)) in rows.zip(&scanlines[..lanes]).enumerate() {
            let is_visible = |group: &ColumnGroup| y < group.all_wall.0 || y >= group.all_wall.1;
            let Some(first) = run.iter().position(is_visible) else { continue };
            let end = run.iter().rposition(is_visible).unwrap_or(first) + 1;
            let columns = (start + first) * lanes..band.width.min((start + end) * lanes);
            let (pixels, fog) = (&mut band.row_mut(y)[columns.clone()], fog.broadcast_lane(row));
            let Some(scanline) = scanline else {
                pixels.fill(fog.inscatter[0]);
                continue;
            };
            for (x, pixels) in columns.step_by(MAX_SPAN).zip(pixels.chunks_mut(MAX_SPAN)) {
                scanline.draw_span(simd, (scene, fog), x as u32, pixels, strip);
            }
        }
        start += run.len();
    }
}

/// The path of one screen row through floor or ceiling texture space, at `mip_level`.
struct Scanline {
    is_floor: bool,
    mip_level: u32,
    /// The texel under column 0, relative to the map's origin.
    origin: IVec2,
    /// An XOR mask: -1 on an axis along which the scanline runs backward, otherwise 0.
    mirror: IVec2,
    /// The two terms of `n`, by screen column.
    pixels: [Stepper; 2],
    /// The mirrored u and v relative to `origin`, by strip index.
    samples: [Stepper; 2],
}

impl Scanline {
    /// `height` is the distance from the eye to the plane and `depth` the row's depth, in cells.
    #[inline(always)]
    fn new(projection: &Projection, is_floor: bool, height: f32, depth: f32) -> Self {
        let (camera, focal_length) = (&projection.camera, projection.focal_length);
        // A pixel's footprint is `depth / height` times longer than wide: use the geometric mean.
        let footprint = TEXTURE_SIDE as f32 * depth / focal_length;
        let mip_level = select_mip_level(footprint * libm::sqrtf(depth / height).max(1.0));
        let side = (TEXTURE_SIDE >> mip_level) as i32;

        // Relative to the camera's cell, to keep precision far from the origin of a large map.
        let cell = cell_of(camera.position);
        let start =
            (camera.position - cell.as_vec2() + projection.get_ray(0) * depth) * side as f32;
        let step = camera.direction.perp() * (depth * side as f32 / focal_length);
        let fraction = start - cell_of(start).as_vec2();
        let [u, v] = [(fraction.x, step.x), (fraction.y, step.y)].map(|(fraction, step)| {
            let offset = if step < 0.0 { 1.0 - fraction } else { fraction };
            // Avoid texel boundaries, where a crossing could round to either side.
            let start = ((offset * FIXED_ONE as f32) as u32).clamp(1, FIXED_ONE - 1);
            Stepper { start, step: (step.abs() * FIXED_ONE as f32 + 0.5) as u32 }
        });
        let step_sum = u.step.saturating_add(v.step);
        let (pixels, samples) = if (1..=MAX_STEP_SUM).contains(&step_sum) {
            let u_step = (u.step * FIXED_ONE + step_sum / 2) / step_sum;
            let to_crossing = FIXED_ONE as i64 - (u.start + v.start) as i64;
            let first = (u.start as i64 + ((to_crossing * u_step as i64) >> FRACTION_BITS)) as u32;
            let v_samples = Stepper { start: FIXED_ONE - 1 - first, step: FIXED_ONE - u_step };
            ([u, v], [Stepper { start: first, step: u_step }, v_samples])
        } else {
            // About one texel per pixel or more: shade each pixel directly.
            ([Stepper::IDENTITY, Stepper::default()], [u, v])
        };
        let (origin, mirror) = (cell * side + cell_of(start), -IVec2::from(step.cmplt(Vec2::ZERO)));
        Self { is_floor, mip_level, origin, mirror, pixels, samples }
    }

    /// Draws `pixels`, which start at screen column `x`.
    #[inline(always)]
    fn draw_span<S: Simd>(
        &self,
        simd: S,
        (scene, fog): (&Scene<'_>, FogFactors<S>),
        x: u32,
        pixels: &mut [u32],
        strip: &mut [u32; STRIP_LENGTH],
    ) {
        let ([u, v], lanes) = (self.pixels, lane_count::<S>());
        let get_index = |x| (u.value_at(x) >> FRACTION_BITS) + (v.value_at(x) >> FRACTION_BITS);
        let first = get_index(x);
        let count = (get_index(x + pixels.len() as u32 - 1) - first) as usize + 1;
        self.shade_strip(simd, (scene, fog), first, &mut strip[..count + lanes]);

        let (mut us, mut vs) = (u.advance_by(x).to_vector(simd), v.advance_by(x).to_vector(simd));
        let mut chunks = pixels.chunks_exact_mut(lanes);
        for pixels in &mut chunks {
            sample_strip(simd, strip, first, us, vs).store_slice(pixels);
            us += u.step * lanes as u32;
            vs += v.step * lanes as u32;
        }
        let remainder = chunks.into_remainder();
        if !remainder.is_empty() {
            store_partial::<S>(sample_strip(simd, strip, first, us, vs), remainder);
        }
    }

    /// Shades texels from index `first` into `strip`, cell by cell. Its last vector is padding.
    #[inline(always)]
    fn shade_strip<S: Simd>(
        &self,
        simd: S,
        (scene, fog): (&Scene<'_>, FogFactors<S>),
        first: u32,
        mut strip: &mut [u32],
    ) {
        // A cell is `1 << bits` texels wide at this mip level.
        let (bits, lanes) = (MAX_MIP_LEVEL - self.mip_level, lane_count::<S>());
        let corner = self.origin ^ self.mirror;
        let [mut u, mut v] = [self.samples[0].advance_by(first), self.samples[1].advance_by(first)];
        let u_axis = CellAxis::<S>::new(simd, u, corner.x, self.mirror.x, bits);
        let v_axis = CellAxis::<S>::new(simd, v, corner.y, self.mirror.y, bits);
        // Without floor textures, the shift maps every sample to the one texel of the last level.
        let (mip_level, shift) =
            if scene.has_floor_textures { (self.mip_level, 8 - bits) } else { (MAX_MIP_LEVEL, 15) };
        let mip_offset = MipLayout::Isotropic.get_index([mip_level; 2], IVec2::ZERO) as u16;
        let (half_texel, phase) = (0x80 >> bits, Phase::new(scene.phase));
        while strip.len() > lanes {
            let texel = ivec2((u.start >> FRACTION_BITS) as i32, (v.start >> FRACTION_BITS) as i32);
            let cell = scene.map.clamp_cell(((texel + corner) ^ self.mirror) >> bits);
            let surfaces = &scene.map.cells()[cell];
            let texture = if self.is_floor { surfaces.floor } else { surfaces.ceiling };
            let (image, is_emissive) = scene.atlas.get_image(texture, phase);
            let light = BilinearLight::new(fog, scene.map.get_corner_lights(cell));

            let (mut us, u_remaining) = u_axis.enter_cell(u);
            let (mut vs, v_remaining) = v_axis.enter_cell(v);
            let count = (u_remaining.min(v_remaining) as usize + 1).min(strip.len() - lanes);
            for output in strip[..count + lanes - 1].chunks_exact_mut(lanes) {
                let (x, y) = (u_axis.snap_to_texels(us), v_axis.snap_to_texels(vs));
                let indices = (((x << bits) + y) >> shift) + mip_offset;
                let texels = gather_texels::<S>(image, indices.bitcast());
                let light = light.sample(x | half_texel, y | half_texel);
                fog.shade_texels(texels, light, is_emissive).store_slice(output);
                (us, vs) = (us + u_axis.stride, vs + v_axis.stride);
            }
            (u, v) = (u.advance_by(count as u32), v.advance_by(count as u32));
            strip = &mut strip[count..];
        }
    }
}

/// A [`CellAxis`] position is a fraction of a cell, in 0.24 fixed point.
const CELL_BITS: u32 = 24;

/// Converts one coordinate of a scanline's samples to positions within a cell.
struct CellAxis<S: Simd> {
    /// A sample's position is `(sample + origin) << shift`, modulo one cell.
    origin: u32,
    shift: u32,
    mirror: u32,
    /// The unsigned distance between samples.
    step: u32,
    /// The signed distance from lane 0 to each lane, and between vectors.
    offsets: S::u32s,
    stride: u32,
    /// Selects the bits of a 0.8 position that identify a texel.
    texel_mask: u16,
}

impl<S: Simd> CellAxis<S> {
    #[inline(always)]
    fn new(simd: S, samples: Stepper, origin: i32, mirror: i32, bits: u32) -> Self {
        let (shift, mirror) = (CELL_BITS - FRACTION_BITS - bits, mirror as u32);
        let step = samples.step.min(FIXED_ONE << bits) << shift;
        let signed = Stepper { start: 0, step: (step ^ mirror).wrapping_sub(mirror) };
        Self {
            origin: (origin as u32) << FRACTION_BITS,
            shift,
            mirror,
            step: step.max(1),
            offsets: signed.to_vector(simd),
            stride: signed.value_at(lane_count::<S>() as u32),
            texel_mask: 0xff00 >> bits & 0xff,
        }
    }

    /// The positions of one vector of `samples`, and how many samples follow the first in its cell.
    #[inline(always)]
    fn enter_cell(&self, samples: Stepper) -> (S::u32s, u32) {
        let fraction = samples.start.wrapping_add(self.origin) << self.shift;
        (self.offsets + (fraction ^ self.mirror), !fraction % (1 << CELL_BITS) / self.step)
    }

    /// Rounds `positions` down to texel boundaries, in 0.8 fixed point in both halves of each lane.
    #[inline(always)]
    fn snap_to_texels(&self, positions: S::u32s) -> S::u16s {
        broadcast_byte_2::<S>(positions) & self.texel_mask
    }
}

/// The pixels at the 16.16 coordinates `us` and `vs`. `strip[0]` holds texel `first`.
#[inline(always)]
fn sample_strip<S: Simd>(
    simd: S,
    strip: &[u32; STRIP_LENGTH],
    first: u32,
    us: S::u32s,
    vs: S::u32s,
) -> S::u32s {
    let texels = (us >> FRACTION_BITS) + (vs >> FRACTION_BITS);
    permute_strip(simd, strip, (texels[0] - first) % MAX_SPAN as u32, texels - texels[0])
}
