//! Level templates, editing and verification, for the command line and the browser's editor.
#![no_std]

extern crate alloc;

mod document;
pub mod map_style;
mod report;
mod template;
mod verification;

pub use document::LevelDocument;
pub use report::{Diagnostic, Report, Verdict};
pub use template::build_template;
pub use verification::{DEFAULT_CHECK_SEED, find_obstacle, verify_level};
