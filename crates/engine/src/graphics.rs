//! Frames, colours, 2D drawing and procedural textures.

pub mod art;
mod canvas;
mod colour;
mod frame;
mod text;

pub use self::{canvas::*, colour::*, frame::*, text::*};
