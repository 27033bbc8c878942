//! Converts a [`World`](crate::World) into the renderer's input.

mod blocks;
mod builder;
mod level_map;
mod lighting;

use alloc::vec::Vec;

use raycade_engine::Rgb;
use raycade_raycast::Texture;

pub use self::builder::{SceneBuilder, TORCH_OFFSET};
pub use self::level_map::build_level_map;
pub use self::lighting::{PointLight, apply_ambient_occlusion};

/// The appearance of one wall material, and of the rooms that use it.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    /// The wall texture.
    pub wall: Texture,
    /// The floor of a room that has this material at its north-west corner.
    pub floor: Texture,
    /// The ceiling of such a room.
    pub ceiling: Texture,
    /// The ambient light of such a room.
    pub ambient: Rgb,
    /// The colour of the lamps in such a room.
    pub lamp_colour: Rgb,
}

/// How a [`Tile::Lamp`](crate::Tile::Lamp) is drawn.
#[derive(Clone, Copy, Debug)]
pub enum LampStyle {
    /// As a sprite, mounted on an adjacent wall if there is one.
    Torch(Texture),
    /// As the ceiling texture of the cell.
    Panel(Texture),
}

/// The textures for every kind of tile.
#[derive(Debug)]
pub struct LevelAssets {
    /// Indexed by wall material, modulo the length: `#` is 0, and a digit is its value.
    pub themes: Vec<Theme>,
    /// An unlocked door, and a locked one.
    pub doors: [Texture; 2],
    /// The side of a pillar.
    pub pillar: Texture,
    /// The lamps.
    pub lamp: LampStyle,
    /// Sprites, indexed by [`Item`](crate::Item). `None` if the game does not use the item.
    pub items: [Option<Texture>; 5],
    /// The exit's sprite: locked, and open.
    pub exits: [Texture; 2],
    /// The exit's wall texture, used instead of the sprite at the end of a corridor.
    pub gate: Option<Texture>,
    /// The fog colour.
    pub fog: Rgb,
}

impl LevelAssets {
    pub(crate) fn get_theme(&self, material: u8) -> &Theme {
        &self.themes[usize::from(material) % self.themes.len()]
    }
}
