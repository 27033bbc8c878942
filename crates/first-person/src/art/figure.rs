//! Textures as data. A figure is a list of [`Part`]s, rasterised in order onto one texture.
//!
//! Part coordinates are in texels: x runs from -32 to 32 rightwards, and y from 0 to 64 downwards.

use core::ops::Range;
use core::sync::atomic::AtomicU32;
use core::sync::atomic::Ordering::Relaxed;

use raycade_engine::art::{hash_noise, mottle};
use raycade_engine::{IVec2, Rect, Rgb, Size, Vec2, ivec2, vec2};
use raycade_raycast::{Atlas, TEXTURE_SIDE, Texel, TexelBuffer, Texture};

/// The number of frames in an animated figure.
pub const FRAME_COUNT: usize = 8;

/// A placeholder colour, replaced by [`Keyframe::tint`].
pub const TINTED: u32 = 0;

const SIDE: f32 = TEXTURE_SIDE as f32;
/// The xy and z components of the vector to the light, which is above, left and in front.
const LIGHT_DIRECTION: (Vec2, f32) = (vec2(-0.42, -0.6), 0.68);

/// How a part is shaded.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Shading {
    /// Shaded as a 3D solid.
    Diffuse,
    /// Uniform colour, lit by the scene.
    Flat,
    /// Emissive.
    Glow,
    /// Emissive or dim, pseudo-randomly per copy and frame.
    Blink,
    /// Emissive in the first `n` copies in frame `n`, and dim in the rest.
    Gauge,
    /// Emissive, with opacity that falls to zero at the edge.
    Halo,
}

/// An attachment point that a [`Keyframe`] can move.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[expect(missing_docs, reason = "the variant names are self-explanatory")]
pub enum Joint {
    Body,
    Head,
    Jaw,
    Elbow,
    Hand,
    Foot,
}

/// One primitive shape of a figure.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    colour: Rgb,
    /// The x, y and radius of each end. If both radii are 0, the ends are a rectangle's corners.
    ends: [[i8; 3]; 2],
    shading: Shading,
    joints: [Joint; 2],
    is_mirrored: bool,
    /// The copy count, then the x and y offset between copies.
    copies: [i8; 3],
    /// Bit `n` is set if the part is hidden in frame `n`.
    hidden_frames: u8,
}

/// A tapered capsule between two spheres, each given as `[x, y, radius]`.
pub const fn capsule(colour: u32, from: [i8; 3], to: [i8; 3]) -> Part {
    Part {
        colour: Rgb(colour),
        ends: [from, to],
        shading: Shading::Diffuse,
        joints: [Joint::Body; 2],
        is_mirrored: false,
        copies: [1, 0, 0],
        hidden_frames: 0,
    }
}

/// A sphere, given as `[x, y, radius]`.
pub const fn sphere(colour: u32, centre: [i8; 3]) -> Part {
    capsule(colour, centre, centre)
}

/// A rectangle with bevelled edges.
pub const fn rect(colour: u32, [left, top, right, bottom]: [i8; 4]) -> Part {
    capsule(colour, [left, top, 0], [right, bottom, 0])
}

impl Part {
    /// Replaces the default, [`Shading::Diffuse`].
    pub const fn shaded(self, shading: Shading) -> Self {
        Self { shading, ..self }
    }

    /// Adds a copy that is mirrored about x = 0.
    pub const fn mirrored(self) -> Self {
        Self { is_mirrored: true, ..self }
    }

    /// Draws `count` copies, each offset by `[right, down]` from the previous one.
    pub const fn repeated(self, count: i8, [right, down]: [i8; 2]) -> Self {
        Self { copies: [count, right, down], ..self }
    }

    /// Attaches both ends to `joint`.
    pub const fn on_joint(self, joint: Joint) -> Self {
        self.on_joints(joint, joint)
    }

    /// Attaches the first end to `from` and the second to `to`.
    pub const fn on_joints(self, from: Joint, to: Joint) -> Self {
        Self { joints: [from, to], ..self }
    }

    /// Shows the part only in `frames`.
    pub const fn in_frames(self, frames: Range<u32>) -> Self {
        let visible = u8::MAX << frames.start & u8::MAX >> (u8::BITS - frames.end);
        Self { hidden_frames: !visible, ..self }
    }

    /// Shows the part only in `frame`.
    pub const fn in_frame(self, frame: u32) -> Self {
        self.in_frames(frame..frame + 1)
    }
}

/// The pose and colouring of a figure in one frame.
#[derive(Clone, Copy, Debug)]
pub struct Keyframe {
    /// The x and y offset of each [`Joint`]. The left limbs mirror the right ones.
    pub offsets: [[i8; 2]; 6],
    /// The lift of the right foot, or of the left if negative. The arms swing in opposition.
    pub stride: i8,
    /// The vertical scale, in percent. A squashed figure also widens.
    pub height: u8,
    /// A colour blended over the figure, and its opacity in percent.
    pub overlay: (Rgb, u8),
    /// The colour of [`TINTED`] parts.
    pub tint: Rgb,
    /// The minimum emission of any part, in percent.
    pub min_glow: u8,
}

impl Keyframe {
    /// The identity keyframe.
    pub const REST: Self = Self {
        offsets: [[0; 2]; 6],
        stride: 0,
        height: 100,
        overlay: (Rgb::BLACK, 0),
        tint: Rgb::BLACK,
        min_glow: 0,
    };

    /// Returns the texture position and radius of a part's end. `side` is 1, or -1 if mirrored.
    fn transform_end(&self, [x, y, radius]: [f32; 3], joint: Joint, side: f32) -> (Vec2, f32) {
        let [right, down] = self.offsets[joint as usize].map(f32::from);
        let stride = f32::from(self.stride) * side;
        let (x, y) = match joint {
            Joint::Body | Joint::Head | Joint::Jaw => (x * side + right, y + down),
            Joint::Elbow | Joint::Hand => ((x + right) * side, y + down + stride / 2.0),
            Joint::Foot => ((x + right) * side, y + down - stride.max(0.0)),
        };
        let squash = 1.0 - f32::from(self.height) / 100.0;
        let (x, y) = (SIDE / 2.0 + x * (1.0 + squash / 6.0), y + (SIDE - 2.0 - y) * squash);
        (vec2(x, y), radius * (1.0 - squash / 2.0))
    }

    fn shade_texel(&self, colour: Rgb, is_lit: bool) -> Texel {
        let glow = if is_lit { 1.0 } else { f32::from(self.min_glow) / 100.0 };
        Texel::new(colour.mix(self.overlay.0, f32::from(self.overlay.1) / 100.0)).glowing(glow)
    }
}

/// Adds a figure made of `layers`, without keyframes. The texture has [`FRAME_COUNT`] frames if any
/// part is [`Shading::Blink`] or [`Shading::Gauge`], and otherwise one.
pub fn add_static(atlas: &mut Atlas, layers: &[&[Part]]) -> Texture {
    let is_animated = |part: &Part| matches!(part.shading, Shading::Blink | Shading::Gauge);
    let parts = layers.concat();
    let frame_count = if parts.iter().any(is_animated) { FRAME_COUNT } else { 1 };
    add_keyframed(atlas, &parts, &[Keyframe::REST; FRAME_COUNT][..frame_count])
}

/// Adds a figure with one frame per keyframe.
pub fn add_keyframed(atlas: &mut Atlas, parts: &[Part], keyframes: &[Keyframe]) -> Texture {
    let (frame_count, parts, keyframes) = (keyframes.len(), parts.to_vec(), keyframes.to_vec());
    let paint_frame = move |buffer: &mut TexelBuffer, frame: usize| {
        for part in parts.iter().filter(|part| part.hidden_frames >> frame & 1 == 0) {
            for copy in 0..i32::from(part.copies[0]) * if part.is_mirrored { 2 } else { 1 } {
                part.rasterise_copy(buffer, &keyframes[frame], frame as i32, copy);
            }
        }
    };
    atlas.add_generator(frame_count, paint_frame)
}

/// Returns the surface noise of diffuse parts. Cached, because computing it costs more than the
/// rest of shading a texel.
fn get_grain(position: IVec2) -> f32 {
    static CACHE: [AtomicU32; (TEXTURE_SIDE * TEXTURE_SIDE) as usize] =
        [const { AtomicU32::new(0) }; _];
    let cached = &CACHE[(position.y * TEXTURE_SIDE as i32 + position.x) as usize];
    if cached.load(Relaxed) == 0 {
        cached.store(mottle(position, 1).to_bits(), Relaxed);
    }
    f32::from_bits(cached.load(Relaxed))
}

/// Returns the animation phase that selects `frame`.
pub(crate) fn get_frame_phase(frame: u32) -> f32 {
    (frame as f32 + 0.5) / FRAME_COUNT as f32
}

impl Part {
    fn rasterise_copy(&self, buffer: &mut TexelBuffer, keyframe: &Keyframe, frame: i32, copy: i32) {
        let [count, right, down] = self.copies.map(i32::from);
        let (copy_index, side) = (copy % count, if copy < count { 1.0 } else { -1.0 });
        let transform_end = |end: usize| {
            let [x, y, radius] = self.ends[end].map(f32::from);
            let (x, y) = (x + (copy_index * right) as f32, y + (copy_index * down) as f32);
            keyframe.transform_end([x, y, radius], self.joints[end], side)
        };
        let ((from, from_radius), (to, to_radius)) = (transform_end(0), transform_end(1));
        let (max_radius, axis) = (from_radius.max(to_radius), to - from);
        let (min, max) = (from.min(to) - max_radius, from.max(to) + max_radius);
        let is_lit = match self.shading {
            Shading::Diffuse | Shading::Flat => false,
            Shading::Glow | Shading::Halo => true,
            Shading::Blink => hash_noise(ivec2(copy, (frame + copy) >> 1), min.x as u32) > -0.2,
            Shading::Gauge => copy_index < frame,
        };

        let colour = if self.colour.0 == TINTED { keyframe.tint } else { self.colour };
        let bounds = Rect { start: min.as_ivec2(), end: max.as_ivec2() + 1 };
        for position in bounds.positions() {
            let point = position.as_vec2() + 0.5;
            // `depth` is positive inside the shape. `light` is the diffuse factor.
            let (depth, light) = if max_radius == 0.0 {
                let (lit, shaded) = ((point - min).min_element(), (max - point).min_element());
                let bevel = match (shaded, lit) {
                    (..1.0, _) => 0.6,
                    (_, ..1.0) => 1.3,
                    _ => 1.08,
                };
                (lit.min(shaded), bevel - 0.2 * (point.y - min.y) / (max.y - min.y))
            } else {
                let fraction =
                    ((point - from).dot(axis) / (axis.length_squared() + 1e-6)).clamp(0.0, 1.0);
                let offset = (point - from - axis * fraction)
                    / (from_radius + (to_radius - from_radius) * fraction);
                let depth = 1.0 - offset.length_squared();
                let facing = offset.dot(LIGHT_DIRECTION.0) + depth * LIGHT_DIRECTION.1;
                (depth, 0.66 + 0.55 * facing)
            };
            if depth > 0.0 && Size::square(TEXTURE_SIDE).contains(position) {
                let texel = &mut buffer[position.x as usize][position.y as usize];
                let shade = |colour| keyframe.shade_texel(colour, is_lit);
                *texel = match self.shading {
                    Shading::Halo => blend_halo(*texel, colour, depth * depth),
                    Shading::Diffuse => shade(colour.scale(light + 0.14 * get_grain(position))),
                    Shading::Blink | Shading::Gauge if !is_lit => shade(colour.scale(0.22)),
                    _ => shade(colour),
                };
            }
        }
    }
}

/// Blends emissive `colour` over `background`, with an opacity of `strength`.
fn blend_halo(background: Texel, colour: Rgb, strength: f32) -> Texel {
    let opacity = background.opacity() as f32 / Texel::MAX_LEVEL as f32;
    let colour = colour.mix(background.colour(), opacity * (1.0 - strength));
    let glow = strength + 1.0 - opacity + background.glow() as f32 / Texel::MAX_LEVEL as f32;
    Texel::new(colour).glowing(glow).covering(opacity + strength * (1.0 - opacity))
}
