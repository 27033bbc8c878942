//! Procedural textures and their mipmaps.

pub mod atlas;
pub mod mipmap;
pub mod texel;
