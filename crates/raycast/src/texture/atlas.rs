//! The texture atlas, which generates each animation frame and its mipmaps on first use.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use raycade_engine::{Canvas, IVec2, Rgb, Size, ivec2};
use spin::Once;

use super::mipmap::{Image, MipLayout, TEXTURE_SIDE};
use super::texel::Texel;

/// One full-size texture frame in column-major order: `buffer[x][y]`, with y downward.
pub type TexelBuffer = [[Texel; TEXTURE_SIDE as usize]; TEXTURE_SIDE as usize];

/// A handle to a texture in an [`Atlas`].
#[derive(Clone, Copy, Debug, Default, Eq, Ord, PartialEq, PartialOrd)]
pub struct Texture(u8);

/// Up to 256 procedural textures, each with one or more frames that are generated lazily.
#[derive(Default)]
pub struct Atlas {
    entries: Vec<Entry>,
}

type Generator = dyn Fn(&mut TexelBuffer, usize) + Send + Sync;

struct Entry {
    generator: Box<Generator>,
    /// Indexed by `2 * frame + layout`, with one slot for each [`MipLayout`].
    frames: Vec<Once<MipChain>>,
}

struct MipChain {
    texels: Vec<u32>,
    /// Whether any texel has nonzero glow. If not, shading skips the emissive term.
    is_emissive: bool,
}

impl Atlas {
    /// Adds a static texture. `get_texel` maps a position, from the top left, to its texel.
    pub fn add(&mut self, get_texel: impl Fn(IVec2) -> Texel + Send + Sync + 'static) -> Texture {
        self.add_animated(1, move |position, _| get_texel(position))
    }

    /// Adds a looping texture. `get_texel` also receives the frame's phase, in `0.0..1.0`.
    pub fn add_animated(
        &mut self,
        frame_count: usize,
        get_texel: impl Fn(IVec2, f32) -> Texel + Send + Sync + 'static,
    ) -> Texture {
        self.add_generator(frame_count, move |buffer, frame| {
            let phase = frame as f32 / frame_count as f32;
            for (x, column) in (0..).zip(buffer) {
                for (y, texel) in (0..).zip(column) {
                    *texel = get_texel(ivec2(x, y), phase);
                }
            }
        })
    }

    /// Adds a texture whose `generator` fills a transparent buffer, given the frame index.
    ///
    /// # Panics
    ///
    /// If the atlas is full or `frame_count` is 0.
    pub fn add_generator(
        &mut self,
        frame_count: usize,
        generator: impl Fn(&mut TexelBuffer, usize) + Send + Sync + 'static,
    ) -> Texture {
        assert!(frame_count > 0, "`frame_count` must be at least 1");
        let texture = Texture(self.entries.len().try_into().expect("the atlas is full"));
        self.entries.push(Entry {
            generator: Box::new(generator),
            frames: (0..2 * frame_count).map(|_| Once::new()).collect(),
        });
        texture
    }

    /// The texel `cell` of the frame for `phase`, at the u and v mip `levels`.
    pub fn get_texel(&self, texture: Texture, phase: f32, levels: [u32; 2], cell: IVec2) -> Texel {
        let layout = MipLayout::Anisotropic;
        let (texels, _) = self.get_mip_chain(texture, Phase::new(phase), layout);
        Texel(texels[layout.get_index(levels, cell)])
    }

    /// Renders every frame of every texture over a grey checkerboard that shows its opacity.
    pub fn draw_swatches(&self) -> Vec<Canvas> {
        let frames = self.entries.iter().flat_map(|entry| {
            (0..entry.frames.len()).step_by(2).map(|slot| entry.get_or_generate(slot))
        });
        frames.map(draw_swatch).collect()
    }

    /// The mip chain of the frame for `phase`, and whether it is emissive.
    #[inline(always)]
    pub(crate) fn get_mip_chain(
        &self,
        texture: Texture,
        phase: Phase,
        layout: MipLayout,
    ) -> (&[u32], bool) {
        let entry = &self.entries[texture.0 as usize];
        // There are two slots a frame, so the lowest bit selects the layout.
        let slot = (usize::from(phase.0) * entry.frames.len()) >> u16::BITS & !1 | layout as usize;
        let mip_chain = entry.frames[slot].get().unwrap_or_else(|| entry.get_or_generate(slot));
        (&mip_chain.texels, mip_chain.is_emissive)
    }

    /// [`Self::get_mip_chain`] in the isotropic layout, as a fixed-size array.
    #[inline(always)]
    pub(crate) fn get_image(&self, texture: Texture, phase: Phase) -> (&Image, bool) {
        let (texels, is_emissive) = self.get_mip_chain(texture, phase, MipLayout::Isotropic);
        (&texels.as_chunks().0[0], is_emissive)
    }
}

impl fmt::Debug for Atlas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Atlas of {} textures", self.entries.len())
    }
}

impl Entry {
    #[cold]
    #[inline(never)]
    fn get_or_generate(&self, slot: usize) -> &MipChain {
        self.frames[slot].call_once(|| {
            let layout = [MipLayout::Isotropic, MipLayout::Anisotropic][slot % 2];
            let mut texels = alloc::vec![0; layout.texel_count()];
            let buffer = &mut bytemuck::cast_slice_mut::<_, TexelBuffer>(&mut texels)[0];
            (self.generator)(buffer, slot / 2);
            let is_emissive = buffer.as_flattened().iter().any(|texel| texel.glow() > 0);
            layout.generate_mipmaps(&mut texels);
            MipChain { texels, is_emissive }
        })
    }
}

fn draw_swatch(mip_chain: &MipChain) -> Canvas {
    Canvas::from_fn(Size::square(TEXTURE_SIDE), |cell| {
        let texel = Texel(mip_chain.texels[MipLayout::Isotropic.get_index([0; 2], cell)]);
        let background = Rgb(if (cell.x ^ cell.y) & 8 == 0 { 0x303038 } else { 0x3c3c44 });
        background.mix(texel.colour(), texel.opacity() as f32 / Texel::MAX_LEVEL as f32)
    })
}

/// A position in an animation loop, in 0.16 fixed point.
#[derive(Clone, Copy, Debug)]
pub struct Phase(u16);

impl Phase {
    /// Converts `fraction`, in `0.0..1.0`.
    #[inline(always)]
    pub fn new(fraction: f32) -> Self {
        Self((fraction * 65536.0) as u16)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::texture::mipmap::MAX_MIP_LEVEL;

    #[test]
    fn stripes_blur_along_one_axis_and_stay_sharp_along_the_other() {
        let mut atlas = Atlas::default();
        let stripes =
            atlas.add(|position| Texel::new(Rgb(if position.y % 2 == 0 { 200 } else { 100 })));
        let blue =
            |mip_levels, y| atlas.get_texel(stripes, 0.0, mip_levels, ivec2(0, y)).colour().0;
        assert_eq!([blue([6, 0], 0), blue([6, 0], 63), blue([0, 1], 31)], [200, 100, 150]);
    }

    #[test]
    fn a_transparent_texel_lowers_mipmap_opacity_without_darkening_it() {
        let mut atlas = Atlas::default();
        let texels = [Texel::new(Rgb::WHITE), Texel::TRANSPARENT];
        let half_opaque = atlas.add(move |position| texels[position.x as usize / 32]);
        let coarsest = atlas.get_texel(half_opaque, 0.0, [MAX_MIP_LEVEL; 2], IVec2::ZERO);
        assert_eq!((coarsest.colour(), coarsest.opacity()), (Rgb::WHITE, 7));
    }
}
