//! The main loop, which connects the runtime to the window.

use std::io;
use std::time::{Duration, Instant};

use raycade_runtime::{
    Event, PlatformCapabilities, PollSet, Runtime, RuntimeConfig, Scaling, get_next_frame_time,
};
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use crate::event_loop::create_event_loop;
use crate::keyboard::{KeyAction, Keyboard};
use crate::mouse::Mouse;
use crate::presenter::Presenter;
use crate::refresh_rate::RefreshRate;
use crate::{Result, WindowOptions};

/// Runs the event loop until the player quits or closes the window. Call it on the main thread.
///
/// # Errors
///
/// If there is no display, a library cannot be loaded, or window creation or presentation fails.
pub fn run_window(
    config: RuntimeConfig<'_>,
    poll_set: PollSet,
    options: &WindowOptions,
) -> io::Result<()> {
    let event_loop = create_event_loop().map_err(io::Error::other)?;
    let capabilities = PlatformCapabilities {
        can_quit: true,
        scaling: Scaling::Runtime,
        records_replays: options.is_recording,
        ..PlatformCapabilities::default()
    };
    let mut app = App {
        runtime: Runtime::new(config, capabilities),
        poll_set,
        options: *options,
        presenter: None,
        keyboard: Keyboard::default(),
        mouse: Mouse::default(),
        refresh_rate: RefreshRate::new(options.max_fps),
        has_focus: true,
        start_time: Instant::now(),
        next_frame_time: Duration::ZERO,
        needs_redraw: true,
        result: Ok(()),
    };
    let loop_result = event_loop.run_app(&mut app).map_err(Box::from);
    // Only the message is kept, because the errors of winit and softbuffer are not `Send`.
    app.result.and(loop_result).map_err(|error| io::Error::other(error.to_string()))
}

struct App {
    runtime: Runtime,
    poll_set: PollSet,
    options: WindowOptions,
    presenter: Option<Presenter>,
    keyboard: Keyboard,
    mouse: Mouse,
    refresh_rate: RefreshRate,
    has_focus: bool,
    start_time: Instant,
    /// The earliest time of the next redraw, relative to `start_time`.
    next_frame_time: Duration,
    needs_redraw: bool,
    result: Result<()>,
}

impl App {
    /// Runs the ticks that are due, so that the next input event applies to the correct tick.
    /// Returns the time since `start_time`.
    fn advance_runtime(&mut self) -> Duration {
        let now = self.start_time.elapsed();
        self.needs_redraw |= self.runtime.is_animating();
        self.runtime.advance(now);
        self.needs_redraw |= self.poll_set.dispatch(now, &mut self.runtime);
        now
    }

    fn send_events(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            self.runtime.handle_event(event);
            self.needs_redraw = true;
        }
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.presenter.is_none() {
            match Presenter::open(event_loop, &self.options) {
                Ok(presenter) => {
                    self.mouse = Mouse::new(&presenter.window);
                    self.presenter = Some(presenter);
                }
                Err(error) => self.result = Err(error),
            }
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.advance_runtime();
        let Some(presenter) = &mut self.presenter else { return };
        match event {
            WindowEvent::RedrawRequested => {
                self.needs_redraw = false;
                self.result = presenter.present_frame(&mut self.runtime);
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.runtime.quit(),
            WindowEvent::Resized(_) | WindowEvent::Moved(_) => {
                // A locked pointer may now be outside the window. The next capture centres it.
                self.mouse.set_captured(false, &presenter.window);
                self.needs_redraw = true;
            }
            WindowEvent::Focused(has_focus) => {
                self.has_focus = has_focus;
                self.send_events([if has_focus { Event::Focus } else { Event::Blur }]);
            }
            WindowEvent::ModifiersChanged(modifiers) => self.keyboard.modifiers = modifiers.state(),
            // winit synthesises presses for keys that are already down when the window gains focus.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                match self.keyboard.translate_event(&event, &mut self.runtime) {
                    Some(KeyAction::Event(event)) => self.send_events([event]),
                    Some(KeyAction::ToggleFullScreen) => presenter.toggle_full_screen(),
                    Some(KeyAction::Quit) => self.runtime.quit(),
                    None => {}
                }
            }
            WindowEvent::CursorMoved { position, .. } => {
                let cell = presenter.get_cell_at(position);
                let event = self.mouse.translate_hover(cell, &presenter.text_grid);
                self.send_events(event);
            }
            WindowEvent::MouseInput { state, button, .. } => {
                let event = self.mouse.translate_button(button, state, &presenter.text_grid);
                self.send_events(event);
            }
            WindowEvent::MouseWheel { delta, .. } => {
                if let Some(key) = self.mouse.translate_scroll(delta) {
                    self.send_events([Event::KeyDown(key), Event::KeyUp(key)]);
                }
            }
            _ => {}
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let DeviceEvent::MouseMotion { delta } = event {
            let event = self.mouse.translate_motion(delta);
            self.send_events(event);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let now = self.advance_runtime();
        let Some(presenter) = self.presenter.as_ref().filter(|_| self.result.is_ok()) else {
            return event_loop.exit();
        };
        let get_millihertz = || presenter.window.current_monitor()?.refresh_rate_millihertz();
        self.refresh_rate.poll_monitor(now, get_millihertz);
        let period = self.refresh_rate.get_period();
        let end_time =
            self.options.frame_limit.and_then(|frames| period.checked_mul(frames.try_into().ok()?));
        if self.runtime.has_quit() || end_time.is_some_and(|end_time| now >= end_time) {
            return event_loop.exit();
        }
        // A gamepad can resume play while another window has the focus.
        let needs_capture = self.has_focus && self.runtime.is_mouse_look_active();
        self.mouse.set_captured(needs_capture, &presenter.window);
        if self.needs_redraw && now >= self.next_frame_time {
            presenter.window.request_redraw();
            self.next_frame_time = get_next_frame_time(self.next_frame_time, now, period);
        }
        let redraw_time = self.needs_redraw.then_some(self.next_frame_time);
        let deadlines = [redraw_time, self.poll_set.next_deadline(), end_time];
        let wake_time = deadlines.into_iter().flatten().min().map(|time| self.start_time + time);
        event_loop.set_control_flow(wake_time.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    /// Called on every exit, including Cmd-Q on macOS, after which `run_app` never returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.runtime.save_replay();
    }
}
