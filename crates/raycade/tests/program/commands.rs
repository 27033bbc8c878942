//! The subcommands, and usage errors.

mod bench;
mod check;
mod maze;
mod new;
mod replay;
mod usage;
