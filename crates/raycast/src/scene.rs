//! The renderer's input: the map, sprites, fog and camera of one frame.

pub mod camera;
pub mod map;

use raycade_engine::{Rgb, Vec2};

use crate::{Atlas, Block, Map, Texture};

/// Distance fog. It attenuates lighting, but not the glow of emissive texels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fog {
    /// The colour that surfaces fade to.
    pub colour: Rgb,
    /// The depth, in cells, at which visibility reaches 0.
    pub range: f32,
}

/// A square textured billboard, which always faces the camera.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    /// World position, in cells.
    pub position: Vec2,
    /// Height of the centre: 0 at the floor and 1 at the ceiling.
    pub height: f32,
    /// Side length, in cells.
    pub size: f32,
    /// The texture, which is alpha-blended by its texels' opacity.
    pub texture: Texture,
    /// Animation phase, in `0.0..1.0`.
    pub phase: f32,
}

/// Everything that one frame shows.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    /// The textures that cells, blocks and sprites refer to.
    pub atlas: &'a Atlas,
    /// The cell grid and light map.
    pub map: &'a Map,
    /// The blocks that [`Fill::Block`](map::Fill::Block) indexes.
    pub blocks: &'a [Block],
    /// The sprites, in any order.
    pub sprites: &'a [Sprite],
    /// The distance fog.
    pub fog: Fog,
    /// Animation phase of wall, floor and ceiling textures, in `0.0..1.0`.
    pub phase: f32,
    /// Multiplier for lighting and fog colour. 1 is neutral.
    pub brightness: f32,
    /// A full-screen overlay colour and its opacity, from 0 to 1. It does not attenuate glow.
    pub tint: (Rgb, f32),
    /// If false, floors and ceilings are drawn in the average colour of their textures.
    pub has_floor_textures: bool,
}

impl<'a> Scene<'a> {
    /// A scene with no blocks, sprites or tint, at neutral brightness.
    pub const fn new(atlas: &'a Atlas, map: &'a Map, fog: Fog) -> Self {
        Self {
            atlas,
            map,
            blocks: &[],
            sprites: &[],
            fog,
            phase: 0.0,
            brightness: 1.0,
            tint: (Rgb::BLACK, 0.0),
            has_floor_textures: true,
        }
    }
}
