//! Sets a terminal's modes, exchanges queries and frames with it, and restores it.

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use raycade_engine::Size;

use crate::capabilities::CapabilityReport;
use crate::input::{InputParser, TerminalEvent, Token, Tokenizer};
use crate::tty::{self, Signal, Tty, TtyEvent};
use crate::{GraphicsMode, Protocol};

const ENABLE_MODES: &str = concat!(
    "\x1b[?1049h", // The alternate screen, which has its own keyboard flags.
    "\x1b[?25l",   // Hide the cursor.
    "\x1b[?7l",    // No wrapping, so that a frame from before a resize cannot scroll.
    "\x1b[?1000h", // Mouse buttons, for terminals that lack mode 1003.
    "\x1b[?1003h", // Mouse buttons and motion.
    "\x1b[?1006h", // SGR mouse reports, for windows of any size.
    "\x1b[?1004h", // Focus reports.
    "\x1b[>15u",   // Kitty keyboard flags: disambiguate, event types, alternates, all keys.
);

/// A terminal that does not recognise a query prints part of it, which the first frame overwrites.
const QUERY_CAPABILITIES: &str = concat!(
    "\x1b[?u",                                // The active kitty keyboard flags.
    "\x1b[?2026$p",                           // Support for synchronized output.
    "\x1b[0;48;2;1;2;3m\x1bP$qm\x1b\\\x1b[m", // Set a 24-bit colour and read it back.
);

/// Tests kitty graphics with a one-pixel image. tmux takes it for a new pane title.
const QUERY_KITTY_GRAPHICS: &str = "\x1b_Gi=7430,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";

const QUERY_GRAPHICS: &str = concat!(
    "\x1b[>0q",     // The terminal's name, since SSH drops a multiplexer's variables.
    "\x1b[c",       // Device attributes, which list sixel support.
    "\x1b[?1;1;0S", // The number of sixel colour registers.
);

const QUERY_CELL_SIZE: &str = "\x1b[16t";

const RESTORE_MODES: &str = concat!(
    "\x1b[<u",
    "\x1b[?1004l\x1b[?1006l\x1b[?1003l\x1b[?1000l",
    "\x1b[m\x1b[?7h\x1b[?25h\x1b[?1049l",
);

const QUERY_POSITION: &str = "\x1b[6n";
const QUERY_ATTRIBUTES: &str = "\x1b[c";
const SYNCHRONIZED_UPDATE: [&str; 2] = ["\x1b[?2026h", "\x1b[?2026l"];

/// The kitty keyboard flag that gives the Esc key its own sequence.
const DISAMBIGUATE_FLAG: u8 = 1;

/// The timeout for each pending response before the terminal is restored.
const RESPONSE_TIMEOUT: Duration = Duration::from_millis(1500);
/// The same, for a terminal that has never responded.
const FIRST_RESPONSE_TIMEOUT: Duration = Duration::from_millis(300);

/// For a terminal that reports no size, such as a serial line.
const DEFAULT_SIZE: Size = Size::new(80, 24);
/// Larger than any real screen. It bounds the memory that a bogus size can allocate.
const MAX_SIZE: Size = Size::new(2048, 1024);

/// A terminal in raw mode on the alternate screen. Dropping it restores the original modes.
pub struct Terminal {
    tty: Tty,
    is_acquired: bool,
    /// Selects the graphics queries that `acquire` sends.
    requested_graphics: GraphicsMode,
    /// The protocol of any image that may be on the screen.
    active_protocol: Option<Protocol>,
    opened_at: Instant,
    tokenizer: Tokenizer,
    parser: InputParser,
    events: VecDeque<TerminalEvent>,
    /// The number of cursor position queries without a response.
    pending_queries: u32,
    response_timeout: Duration,
    write_buffer: Vec<u8>,
}

impl Terminal {
    /// Acquires standard input and output, and sends the capability queries followed by a cursor
    /// position query.
    pub fn open(requested_graphics: GraphicsMode) -> io::Result<Self> {
        let mut terminal = Self {
            tty: Tty::open()?,
            is_acquired: false,
            requested_graphics,
            active_protocol: None,
            opened_at: Instant::now(),
            tokenizer: Tokenizer::default(),
            parser: InputParser::default(),
            events: VecDeque::new(),
            pending_queries: 0,
            response_timeout: FIRST_RESPONSE_TIMEOUT,
            write_buffer: Vec::new(),
        };
        terminal.acquire()?;
        Ok(terminal)
    }

    /// The time since the terminal was opened, which is the clock of the event loop.
    pub fn now(&self) -> Duration {
        self.opened_at.elapsed()
    }

    /// The size in columns and rows.
    pub fn size(&self) -> Size {
        let size = self.tty.size().filter(|size| size.area() > 0).unwrap_or(DEFAULT_SIZE);
        Size::from_extent(size.end().min(MAX_SIZE.end()))
    }

    /// The window size in pixels, or zero if it is unknown.
    pub fn pixel_size(&self) -> Size {
        self.tty.pixel_size()
    }

    /// Sends a frame in one write: as a synchronized update if `is_atomic`, and followed by a
    /// cursor position query if `needs_ack`.
    pub fn send_frame(&mut self, bytes: &[u8], is_atomic: bool, needs_ack: bool) -> io::Result<()> {
        let [begin, end] = if is_atomic { SYNCHRONIZED_UPDATE } else { [""; 2] };
        self.send(&[begin.as_bytes(), bytes, end.as_bytes()], needs_ack)
    }

    /// Sets the protocol of subsequent frames. A change clears the old protocol's image.
    pub fn set_protocol(&mut self, protocol: Option<Protocol>) -> io::Result<()> {
        let old = std::mem::replace(&mut self.active_protocol, protocol);
        let Some(old) = old.filter(|&old| Some(old) != protocol) else { return Ok(()) };
        self.tty.write_all(old.clear_sequence().as_bytes())
    }

    /// Queries the cell size, which changes with the font, unless the output is always blocks.
    pub fn query_cell_size(&mut self) -> io::Result<()> {
        if self.requested_graphics == GraphicsMode::Blocks {
            return Ok(());
        }
        self.tty.write_all(QUERY_CELL_SIZE.as_bytes())
    }

    /// Sends the query of [`FrameAction::Fence`](crate::FrameAction::Fence).
    pub fn send_fence(&mut self) -> io::Result<()> {
        self.tty.write_all(QUERY_ATTRIBUTES.as_bytes())
    }

    /// Blocks until input, a signal or `deadline`.
    pub fn wait_for_input(&mut self, deadline: Option<Duration>) -> io::Result<Option<Signal>> {
        let deadline = deadline.into_iter().chain(self.tokenizer.get_deadline()).min();
        let timeout = deadline.map(|deadline| deadline.saturating_sub(self.now()));
        let event = self.tty.wait_for_event(timeout)?;
        let now = self.opened_at.elapsed();
        let mut emit = |token: Token<'_>| self.events.extend(self.parser.parse(token));
        match event {
            TtyEvent::Input(bytes) => self.tokenizer.feed(bytes, now, &mut emit),
            TtyEvent::Timeout => self.tokenizer.handle_timeout(now, &mut emit),
            TtyEvent::Signal(signal) => return Ok(Some(signal)),
        }
        Ok(None)
    }

    /// Returns the next event that [`wait_for_input`](Self::wait_for_input) has queued.
    pub fn next_event(&mut self) -> Option<TerminalEvent> {
        let event = self.events.pop_front()?;
        match event {
            TerminalEvent::CursorPosition => {
                self.pending_queries = self.pending_queries.saturating_sub(1);
                self.response_timeout = RESPONSE_TIMEOUT;
            }
            TerminalEvent::Capability(CapabilityReport::KeyboardFlags(flags)) => {
                self.tokenizer.is_unambiguous = flags & DISAMBIGUATE_FLAG != 0;
            }
            _ => {}
        }
        Some(event)
    }

    /// Restores the terminal, stops the job, and reacquires the terminal when the job continues.
    pub fn suspend(&mut self) -> io::Result<()> {
        self.restore()?;
        tty::stop_job()?;
        self.acquire()
    }

    /// Reacquires the terminal if a shell has reset it, as after SIGSTOP. Returns whether it did.
    pub fn reacquire(&mut self) -> io::Result<bool> {
        if self.tty.is_raw() {
            return Ok(false);
        }
        self.tty.enter_raw_mode()?;
        self.restore()?;
        self.acquire().map(|()| true)
    }

    /// Restores the terminal if it is still open, and terminates the process with `signal`.
    pub fn terminate_by_signal(&mut self, signal: i32) -> io::Result<()> {
        _ = self.restore();
        tty::raise_signal(signal)
    }

    fn acquire(&mut self) -> io::Result<()> {
        self.tty.enter_raw_mode()?;
        self.is_acquired = true;
        (self.pending_queries, self.tokenizer) = (0, Tokenizer::default());
        let [kitty, graphics, cell_size] = match self.requested_graphics {
            GraphicsMode::Blocks => [""; 3],
            GraphicsMode::Pixels(Protocol::Sixel) => ["", QUERY_GRAPHICS, QUERY_CELL_SIZE],
            _ => [QUERY_KITTY_GRAPHICS, QUERY_GRAPHICS, QUERY_CELL_SIZE],
        };
        let parts = [ENABLE_MODES, QUERY_CAPABILITIES, kitty, graphics, cell_size];
        self.send(&parts.map(str::as_bytes), true)
    }

    fn restore(&mut self) -> io::Result<()> {
        if !std::mem::take(&mut self.is_acquired) {
            return Ok(());
        }
        let clear = self.active_protocol.take().map_or("", Protocol::clear_sequence);
        let sent = self.send(&[clear, RESTORE_MODES].map(str::as_bytes), true);
        let drained = sent.and_then(|()| self.drain_input());
        let restored = self.tty.leave_raw_mode();
        if let Ok(Some(signal)) = drained {
            tty::raise_signal(signal)?;
        }
        drained.and(restored)
    }

    /// Reads up to the response to the last query. Responses are ordered, so no response, mouse
    /// report or key release is then left for the shell. Returns any fatal signal that was caught.
    fn drain_input(&mut self) -> io::Result<Option<i32>> {
        let mut fatal_signal = None;
        let mut last_response = self.now();
        loop {
            while let Some(event) = self.next_event() {
                if event == TerminalEvent::CursorPosition {
                    last_response = self.now();
                }
            }
            let deadline = last_response + self.response_timeout;
            if self.pending_queries == 0 || self.now() >= deadline {
                return Ok(fatal_signal);
            }
            if let Some(Signal::Terminate(signal)) = self.wait_for_input(Some(deadline))? {
                fatal_signal = Some(signal);
            }
        }
    }

    fn send(&mut self, parts: &[&[u8]], needs_ack: bool) -> io::Result<()> {
        self.write_buffer.clear();
        for part in parts {
            self.write_buffer.extend_from_slice(part);
        }
        if needs_ack {
            self.write_buffer.extend_from_slice(QUERY_POSITION.as_bytes());
            self.pending_queries += 1;
        }
        self.tty.write_all(&self.write_buffer)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // This fails only if the terminal has closed, and then there is nothing to restore.
        _ = self.restore();
    }
}
