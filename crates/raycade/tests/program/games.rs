//! The rules of each game, observed through scripts.

mod bounce;
mod maze_lab;
mod shooters;
