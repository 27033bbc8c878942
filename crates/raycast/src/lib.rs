//! A vectorised raycaster for grid worlds.
//!
//! ```
//! use raycade_engine::{Canvas, Rgb, Size, vec2};
//! use raycade_raycast::{Atlas, Camera, Cell, Fog, Map, Renderer, Scene, Texel};
//!
//! let mut atlas = Atlas::default();
//! let red = atlas.add(|_| Texel::new(Rgb(0xc04030)));
//! let map = Map::new(Size::square(5), |_| Cell::open(red, red));
//! let scene = Scene::new(&atlas, &map, Fog { colour: Rgb::BLACK, range: 9.0 });
//! let camera = Camera::new(vec2(2.5, 2.5), vec2(1.0, 0.0));
//!
//! let mut canvas = Canvas::filled(Size::new(320, 200), Rgb::BLACK);
//! Renderer::default().draw(&scene, &camera, &mut canvas);
//! assert_ne!(canvas.row(100)[160], Rgb::BLACK);
//! ```
//!
//! A frame has two stages. `geometry` casts rays and projects walls and sprites, and `raster` then
//! fills any band of rows. Each visible texel is shaded once, into a strip, and then magnified.
//! Adjacent pixels are within a few texels of each other in the strip, so a vector of them costs
//! one load and one permute instead of a gather.
#![no_std]
#![expect(clippy::inline_always, reason = "a kernel gets its caller's SIMD level only by inlining")]

extern crate alloc;

mod checks;
mod geometry;
mod raster;
mod ray;
mod renderer;
mod scene;
mod shading;
mod simd;
mod stepper;
mod texture;

pub use checks::CHECKS;
pub use raster::PreparedFrame;
pub use ray::{Hit, Obstacle, cast_ray};
pub use renderer::Renderer;
pub use scene::camera::{Camera, Projection};
pub use scene::map::{Block, Cell, Fill, Map, NEUTRAL_LIGHT};
pub use scene::{Fog, Scene, Sprite};
pub use simd::level::SimdLevel;
pub use texture::atlas::{Atlas, TexelBuffer, Texture};
pub use texture::mipmap::TEXTURE_SIDE;
pub use texture::texel::Texel;
