//! The wasm entry point. It passes the catalog to `raycade-web`.
#![cfg(target_arch = "wasm32")]
#![no_std]

raycade_web::export!(raycade_catalog::GAMES);

/// Writes the self-test's `[name, error or null]` pairs to the buffer. Returns the byte length.
#[cfg(feature = "selftest")]
#[expect(unsafe_code, reason = "an export needs an unmangled name")]
#[unsafe(no_mangle)]
extern "C" fn run_self_test() -> usize {
    extern crate alloc;

    let results = raycade_conformance::self_test(raycade_catalog::GAMES);
    let errors: alloc::vec::Vec<_> = results.map(|(name, result)| (name, result.err())).collect();
    raycade_web::exports::write_buffer(&errors)
}

/// Handles the `EditorRequest` in the buffer. Returns the response's byte length.
#[cfg(feature = "full")]
#[expect(unsafe_code, reason = "an export needs an unmangled name")]
#[unsafe(no_mangle)]
extern "C" fn handle_editor_request() -> usize {
    use raycade_web::{editor, exports};

    exports::write_buffer(&editor::handle_request(raycade_catalog::GAMES, exports::read_buffer()))
}
