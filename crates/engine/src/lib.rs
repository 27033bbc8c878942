//! The contract between a game and the runtime.
//!
//! A game implements [`Game`], describes itself with a [`Spec`], and is passed to a front end as a
//! [`Cartridge`]. It reads one [`Input`] per step and draws into a [`Frame`]. It has no access to a
//! clock, file or thread, so the same setup and inputs give the same bits on every platform.
#![no_std]

extern crate alloc;

mod audio;
mod error;
mod game;
mod graphics;
mod input;
pub mod level;
mod math;

pub use glam::{FloatExt, IVec2, Vec2, ivec2, vec2};

pub use self::level::{Guide, Legend, Level, PaletteEntry, WAYS};
pub use self::{audio::*, error::*, game::*, graphics::*, input::*, math::*};
