//! The files that the program writes, and those that it stores between runs.

#[cfg(unix)]
mod interruption;
mod overwriting;
mod releases;
#[cfg(target_os = "linux")]
mod settings;
