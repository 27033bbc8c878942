//! What the 3D games share. Each module uses only those listed above it.
//!
//! | Module | Owns |
//! |---|---|
//! | `movement` | Angles, input axes, collision, and the [`PlayerController`] |
//! | `world` | The [`World`]: tiles, doors and push walls |
//! | `player` | The [`Player`], who moves through a world and interacts with it |
//! | `navigation` | Paths and reachability, for autopilots, directions and level checks |
//! | `accessibility` | Narration, typed commands and assists for any [`FirstPersonGame`] |
//! | [`spec`], [`sounds`] | Shared key bindings, settings, palette entries and sound effects |
//! | `scene`, [`hud`], [`art`] | Drawing |
//! | [`shooter`] | Enemies and weapons: a whole game, given tuning tables, levels and art |
#![no_std]

extern crate alloc;

mod accessibility;
pub mod art;
pub mod hud;
mod movement;
mod navigation;
mod player;
mod scene;
pub mod shooter;
pub mod sounds;
pub mod spec;
mod world;

pub use accessibility::{FirstPersonAssist, FirstPersonGame, build_verbs, narration};
pub use movement::{Bearing, Heading, PlayerController, Pose, input};
pub use navigation::{NavigationGoals, Navigator, list_objectives, visit_reachable};
pub use player::{Colliders, Player};
pub use scene::{
    LampStyle, LevelAssets, PointLight, SceneBuilder, TORCH_OFFSET, Theme, apply_ambient_occlusion,
};
pub use world::{Item, Tile, TileMap, World};
