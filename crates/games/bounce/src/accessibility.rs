//! Play without the picture: narration, audio warnings and typed commands.

pub mod assist;
mod move_controller;
pub mod narration;
mod route;
pub mod verbs;
