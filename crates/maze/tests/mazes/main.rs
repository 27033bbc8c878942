//! Tests of the public API.

mod animation;
mod fixtures;
mod generators;
mod solvers;
mod text;
