//! Fuzzes the level parser.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| raycade_fuzz::check_level(text));
