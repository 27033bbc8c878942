//! The main loop, which connects the runtime to a terminal's input and output.

use std::io;
use std::time::Duration;

use raycade_runtime::{Event, PollSet, Runtime, RuntimeConfig, get_next_frame_time};

use crate::capabilities::{Capabilities, CapabilityReport};
use crate::display::Display;
use crate::input::{KeyAction, KeyReport, Keyboard, MenuRepeatFilter, Mouse, TerminalEvent};
use crate::terminal::Terminal;
use crate::tty::{self, Signal};
use crate::{ColourMode, GraphicsMode, KeyReleaseEmulator, Protocol, settings};

/// The options of [`play`].
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Options {
    /// The maximum frame rate.
    pub fps: u32,
    /// Ends play after this many frame periods, whether or not they produced output.
    pub frame_limit: Option<u64>,
    /// The initial colour mode, or `None` to detect it.
    pub colour_mode: Option<ColourMode>,
    /// The requested output mode.
    pub graphics: GraphicsMode,
    /// Whether to record a replay of each run.
    pub records_replays: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            fps: 60,
            frame_limit: None,
            colour_mode: None,
            graphics: GraphicsMode::Auto,
            records_replays: false,
        }
    }
}

/// Plays on the terminal at standard input and output, until the player quits or it is closed.
///
/// The terminal is restored on every exit path, including a panic that unwinds. After SIGINT,
/// SIGTERM, SIGHUP or SIGQUIT this does not return: the process terminates by that signal.
///
/// # Errors
///
/// If standard input is not a terminal, `TERM` is `dumb`, the terminal lacks the protocol in
/// `options.graphics`, or reading or writing fails.
pub fn play(config: RuntimeConfig<'_>, sources: PollSet, options: &Options) -> io::Result<()> {
    let mut capabilities = Capabilities::from_environment(options.graphics)?;
    capabilities.forced_colours = options.colour_mode;
    let mut platform = settings::PLATFORM;
    platform.records_replays = options.records_replays;
    let mut runtime = Runtime::new(config, platform);
    settings::set_colour_mode(runtime.settings_mut(), capabilities.get_colour_mode());
    runtime.set_key_releases(capabilities.has_key_releases);
    runtime.set_held_key_estimator(Box::new(KeyReleaseEmulator::default()));
    let terminal = Terminal::open(capabilities.graphics)?;
    let period = Duration::from_secs(1) / options.fps.max(1);
    let display = Display::new(terminal.size(), period, terminal.now());

    let mut event_loop = EventLoop {
        runtime,
        terminal,
        capabilities,
        display,
        keyboard: Keyboard::default(),
        repeat_filter: MenuRepeatFilter::default(),
        mouse: Mouse::default(),
        sources,
    };
    let result = event_loop.run(period, options.frame_limit);
    event_loop.runtime.save_replay();
    if result.as_ref().is_err_and(tty::is_hang_up) { Ok(()) } else { result }
}

struct EventLoop {
    runtime: Runtime,
    terminal: Terminal,
    capabilities: Capabilities,
    display: Display,
    keyboard: Keyboard,
    repeat_filter: MenuRepeatFilter,
    mouse: Mouse,
    sources: PollSet,
}

impl EventLoop {
    fn run(&mut self, period: Duration, frame_limit: Option<u64>) -> io::Result<()> {
        // A frame sent before the capability responses arrive would have to be redrawn.
        while !self.runtime.has_quit()
            && let Some(deadline) = self.display.pacer.get_handshake_deadline(self.terminal.now())
        {
            self.process_events(Some(deadline))?;
        }
        let mut now = self.terminal.now();
        let mut frame_time = now;
        let duration = frame_limit.and_then(|count| period.checked_mul(count.try_into().ok()?));
        let end = duration.map(|duration| now + duration);
        while !self.runtime.has_quit() && end.is_none_or(|end| now < end) {
            if now >= frame_time && self.needs_frame() {
                self.show_frame(now)?;
                frame_time = get_next_frame_time(frame_time, now, period);
            }
            let next_frame = self.needs_frame().then_some(frame_time);
            let deadlines = [next_frame, end, self.sources.next_deadline()];
            self.process_events(deadlines.into_iter().flatten().min())?;
            now = self.terminal.now();
        }
        Ok(())
    }

    fn needs_frame(&self) -> bool {
        self.display.needs_frame() || self.runtime.is_animating()
    }

    fn show_frame(&mut self, now: Duration) -> io::Result<()> {
        if !self.display.is_usable() && self.runtime.is_playing() {
            self.pause();
        }
        self.mouse.reset_if_inactive(&self.runtime);
        if let Some(look) = self.mouse.update_edge_turn(now, self.display.size()) {
            self.runtime.handle_event(look);
        }
        self.display.present(now, &mut self.runtime, &self.capabilities, &mut self.terminal)
    }

    /// Blocks until an event or `deadline`, then handles all pending events.
    fn process_events(&mut self, deadline: Option<Duration>) -> io::Result<()> {
        let signal = self.terminal.wait_for_input(deadline)?;
        let now = self.terminal.now();
        let was_animating = self.runtime.is_animating();
        self.runtime.advance(now);
        let has_input = self.sources.dispatch(now, &mut self.runtime);
        if was_animating || has_input {
            self.display.invalidate();
        }
        match signal {
            Some(Signal::Resize) => self.resize()?,
            Some(Signal::Suspend) => self.suspend()?,
            Some(Signal::Continue) if self.terminal.reacquire()? => self.resume()?,
            Some(Signal::Terminate(number)) => {
                self.runtime.save_replay();
                self.runtime.quit();
                return self.terminal.terminate_by_signal(number);
            }
            Some(Signal::Continue) | None => {}
        }
        while !self.runtime.has_quit()
            && let Some(event) = self.terminal.next_event()
        {
            self.handle_event(event, now)?;
            self.mouse.reset_if_inactive(&self.runtime);
        }
        Ok(())
    }

    fn handle_event(&mut self, event: TerminalEvent, now: Duration) -> io::Result<()> {
        match event {
            TerminalEvent::Key(report) => self.handle_key(report, now)?,
            TerminalEvent::Mouse(report) => {
                self.mouse.handle_report(report, self.display.text_grid(), &mut self.runtime);
                self.display.invalidate();
            }
            TerminalEvent::Focus(true) => self.dispatch_event(Event::Focus),
            TerminalEvent::Focus(false) => self.lose_focus(),
            TerminalEvent::CursorPosition => self.display.pacer.record_ack(now),
            TerminalEvent::DeviceAttributes(has_sixel) => {
                self.display.pacer.record_fence_ack();
                if has_sixel {
                    self.capabilities.apply_report(CapabilityReport::Graphics(Protocol::Sixel));
                }
                // Responses are ordered, so any about kitty graphics has already arrived.
                self.capabilities.check_requested_protocol()?;
            }
            TerminalEvent::Capability(report) => {
                let old_mode = self.capabilities.get_colour_mode();
                self.capabilities.apply_report(report);
                self.runtime.set_key_releases(self.capabilities.has_key_releases);
                self.display.invalidate();
                let new_mode = self.capabilities.get_colour_mode();
                if new_mode != old_mode {
                    settings::set_colour_mode(self.runtime.settings_mut(), new_mode);
                }
            }
        }
        Ok(())
    }

    fn handle_key(&mut self, report: KeyReport, now: Duration) -> io::Result<()> {
        match self.keyboard.translate_report(report, self.capabilities.has_key_releases, now) {
            Some(KeyAction::Event(typed @ Event::Typed { key, .. })) => {
                let is_repeat =
                    self.repeat_filter.record_press(key, now) && !self.runtime.is_playing();
                self.dispatch_event(if is_repeat { Event::KeyRepeat(key) } else { typed });
            }
            Some(KeyAction::Event(event)) => self.dispatch_event(event),
            Some(KeyAction::Quit) => self.runtime.quit(),
            Some(KeyAction::Suspend) => self.suspend()?,
            Some(KeyAction::Repaint) => self.resize()?,
            None => {}
        }
        Ok(())
    }

    fn dispatch_event(&mut self, event: Event) {
        self.runtime.handle_event(event);
        self.display.invalidate();
    }

    fn lose_focus(&mut self) {
        self.keyboard.release_all();
        self.dispatch_event(Event::Blur);
    }

    /// Simulates losing and regaining focus, which pauses a player's game but not a demo.
    fn pause(&mut self) {
        self.lose_focus();
        self.dispatch_event(Event::Focus);
        self.mouse.reset_if_inactive(&self.runtime);
    }

    /// Redraws even at an unchanged size, since the terminal may have been smaller in between.
    fn resize(&mut self) -> io::Result<()> {
        self.display.resize(self.terminal.size());
        self.mouse = Mouse::default();
        self.terminal.query_cell_size()
    }

    fn suspend(&mut self) -> io::Result<()> {
        self.terminal.suspend()?;
        self.resume()
    }

    /// Restarts output after the terminal has been reacquired.
    fn resume(&mut self) -> io::Result<()> {
        self.pause();
        self.display.pacer.restart(self.terminal.now());
        self.resize()
    }
}
