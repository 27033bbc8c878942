//! The browser front end, for any list of games.
//!
//! A `no_std` `cdylib` that calls `raycade_web::export!(GAMES);` compiles to a wasm file for
//! `<raycade-game wasm="...">`. The page's script only transfers pixels, text, samples and input,
//! as the messages of [`protocol`].
#![cfg_attr(not(test), no_std)]

extern crate alloc;

mod app;
#[cfg(feature = "full")]
pub mod editor;
#[cfg(target_arch = "wasm32")]
pub mod exports;
mod input;
mod launch;
mod location;
mod picture;
pub mod protocol;
mod storage;
mod view;

pub use app::WebApp;
pub use storage::StorageHandler;

/// Defines the wasm export, allocator and panic handler for `$games`, a `&[Cartridge]`.
#[macro_export]
macro_rules! export {
    ($games:expr) => {
        #[allow(unsafe_code)]
        const _: () = {
            #[global_allocator]
            static ALLOCATOR: $crate::exports::Allocator = $crate::exports::new_allocator();

            #[panic_handler]
            fn handle_panic(_: &core::panic::PanicInfo<'_>) -> ! {
                core::arch::wasm32::unreachable()
            }

            #[unsafe(no_mangle)]
            extern "C" fn handle_request() -> usize {
                $crate::exports::handle_request($games)
            }
        };
    };
}
