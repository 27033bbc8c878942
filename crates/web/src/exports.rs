//! The wasm boundary. Every message crosses it as UTF-8 JSON in one buffer.
//!
//! The page calls `allocate_buffer`, writes a request, and calls a handler. The handler returns the
//! byte length of its response, which starts at `get_buffer_address`.
#![expect(unsafe_code, reason = "exports need unmangled names, and share static state")]

use alloc::vec::Vec;
use core::cell::RefCell;

use raycade_engine::Cartridge;
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use talc::wasm::{WasmDynamicTalc as Allocator, new_wasm_dynamic_allocator as new_allocator};

use crate::WebApp;
use crate::protocol::{Message, Request, StorageRequest, StorageResponse};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Replaces the [`StorageRequest`] of `length` bytes in the buffer with a [`StorageResponse`].
    /// The host must not call a handler meanwhile.
    safe fn handle_storage_request(length: usize);
}

struct SingleThreaded<T>(RefCell<T>);

// SAFETY: without atomics a wasm instance has one thread.
#[cfg(not(target_feature = "atomics"))]
unsafe impl<T> Sync for SingleThreaded<T> {}

static BUFFER: SingleThreaded<Vec<u8>> = SingleThreaded(RefCell::new(Vec::new()));
static APP: SingleThreaded<Option<WebApp>> = SingleThreaded(RefCell::new(None));

/// Replaces the buffer with one of `length` bytes, and returns its address.
#[unsafe(no_mangle)]
extern "C" fn allocate_buffer(length: usize) -> *mut u8 {
    let mut buffer = BUFFER.0.borrow_mut();
    *buffer = alloc::vec![0; length];
    buffer.as_mut_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn get_buffer_address() -> *const u8 {
    BUFFER.0.borrow().as_ptr()
}

/// Deserialises the buffer.
///
/// # Panics
///
/// If the buffer is not the JSON of a `T`. The page's generated types prevent that.
pub fn read_buffer<T: DeserializeOwned>() -> T {
    serde_json::from_slice(&BUFFER.0.take()).expect("the buffer is valid protocol JSON")
}

/// Serialises `value` into the buffer, and returns the byte length.
///
/// # Panics
///
/// If `value` cannot be serialised as JSON. Every protocol type can.
pub fn write_buffer(value: &impl Serialize) -> usize {
    let mut buffer = BUFFER.0.borrow_mut();
    *buffer = serde_json::to_vec(value).expect("`value` serialises as JSON");
    buffer.len()
}

/// Replaces the [`Request`] in the buffer with a list of [`Message`]s. Returns the byte length.
pub fn handle_request(games: &[Cartridge]) -> usize {
    let mut app = APP.0.borrow_mut();
    let messages = match read_buffer() {
        Request::Launch(options) => match WebApp::launch(games, &options, access_storage) {
            Ok(new_app) => {
                *app = Some(new_app);
                Vec::new()
            }
            Err(message) => alloc::vec![Message::LaunchError { message }],
        },
        request => app.as_mut().map_or_default(|app| app.handle_request(request)),
    };
    write_buffer(&messages)
}

fn access_storage(request: &StorageRequest) -> StorageResponse {
    handle_storage_request(write_buffer(request));
    read_buffer()
}
