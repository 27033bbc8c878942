//! Menus, the toolbar, and the drawing of everything over the game's own frame.

mod action;
mod compositor;
mod font;
pub mod logo;
mod menu;
mod menu_stack;
mod screens;
mod text_grid;
mod toolbar;
mod upscaler;

pub use action::{Action, Exit, Screen};
pub use compositor::Compositor;
pub use font::{draw_glyph, get_glyph_size, rasterise_text, rasterise_text_with};
pub use menu_stack::MenuStack;
pub use screens::ScreenData;
pub use text_grid::{TextCell, TextGrid};
