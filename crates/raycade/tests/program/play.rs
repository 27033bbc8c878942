//! The modes and inputs of `raycade GAME` and `raycade FILE`.

mod headless;
mod level_files;
mod scripts;
#[cfg(unix)]
mod watch;
