//! Connects to the display server.

use winit::event_loop::EventLoop;

/// Creates the event loop, or returns a message that names the missing display or library.
#[cfg(all(unix, not(target_vendor = "apple")))]
pub fn create_event_loop() -> Result<EventLoop<()>, String> {
    // winit selects its backend by the same variables, in the same order.
    let (variable, value) = ["WAYLAND_DISPLAY", "WAYLAND_SOCKET", "DISPLAY"]
        .into_iter()
        .find_map(|name| Some((name, std::env::var(name).ok().filter(|value| !value.is_empty())?)))
        .ok_or("there is no display: neither WAYLAND_DISPLAY nor DISPLAY is set")?;
    let is_x11 = variable == "DISPLAY";
    // winit panics if it cannot load either of these.
    xkbcommon_dl::xkbcommon_option()
        .ok_or("cannot load libxkbcommon.so.0; install libxkbcommon")?;
    if is_x11 && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
        return Err("cannot load libxkbcommon-x11.so.0; install libxkbcommon-x11".into());
    }
    // winit's error is opaque, and its text includes the path of a source file.
    EventLoop::new().map_err(|_| {
        let libraries =
            if is_x11 { "libX11, libX11-xcb, libXcursor and libXi" } else { "libwayland-client" };
        format!(
            "cannot connect to {variable}={value}; it needs a running display server, and {libraries}"
        )
    })
}

/// Creates the event loop.
#[cfg(not(all(unix, not(target_vendor = "apple"))))]
pub fn create_event_loop() -> Result<EventLoop<()>, String> {
    EventLoop::new().map_err(|error| error.to_string())
}
