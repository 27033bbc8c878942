//! Rasterises mazes, and animates their generation and solution.

mod animation;
mod heatmap;
mod layout;
mod painter;
mod palette;
mod placement;

pub use animation::{Animation, Phase, SolverRun};
pub use heatmap::Heatmap;
pub use layout::AnimationLayout;
pub use painter::Painter;
pub use palette::{PRINT_PALETTE, Palette};
pub use placement::Placement;
