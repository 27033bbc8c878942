//! Fuzzes the maze reader.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| raycade_fuzz::maze(text));
