//! Fuzzes the replay parser.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| raycade_fuzz::check_replay(text));
