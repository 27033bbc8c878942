//! Draws the runtime's frames, encodes them in the current output mode, and paces them.

use std::io;
use std::time::Duration;

use raycade_engine::{Anchor, Frame, Rgb, Role, Size};
use raycade_runtime::{Runtime, TextGrid};

use crate::capabilities::Capabilities;
use crate::graphics::{AdaptiveResolution, GraphicsEncoder, GraphicsMode, Protocol};
use crate::terminal::Terminal;
use crate::{CellEncoder, ColourMode, FrameAction, Pacer, create_frame, settings};

/// Every screen of every game fits in this many cells.
const PLAYABLE_SIZE: Size = Size::new(80, 22);
/// Below this size nothing is legible, so the game pauses.
const USABLE_SIZE: Size = Size::new(24, 8);

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
struct ImageFormat {
    protocol: Protocol,
    cell_size: Size,
    downscale: u32,
}

/// The output pipeline, from the runtime to the terminal.
pub struct Display {
    pub pacer: Pacer,
    /// Columns and rows.
    size: Size,
    period: Duration,
    frame: Frame,
    cell_encoder: CellEncoder,
    /// If present, it is used instead of `cell_encoder`.
    graphics_encoder: Option<GraphicsEncoder>,
    resolution: AdaptiveResolution,
    /// What `frame` and the encoders were created for. There is no `ImageFormat` for blocks.
    mode: Option<(ColourMode, Option<ImageFormat>)>,
    /// Whether the runtime may have changed since it drew `frame`.
    is_stale: bool,
}

impl Display {
    pub fn new(size: Size, period: Duration, now: Duration) -> Self {
        Self {
            pacer: Pacer::new(period, now),
            size,
            period,
            frame: create_frame(size),
            cell_encoder: CellEncoder::new(ColourMode::TrueColour),
            graphics_encoder: None,
            resolution: AdaptiveResolution::default(),
            mode: None,
            is_stale: true,
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The text that is on the screen.
    pub fn text_grid(&self) -> &TextGrid {
        let graphics_encoder = self.graphics_encoder.as_ref();
        graphics_encoder.map_or(self.cell_encoder.text_grid(), GraphicsEncoder::text_grid)
    }

    pub fn is_usable(&self) -> bool {
        self.is_at_least(USABLE_SIZE)
    }

    /// Whether another frame could change the screen, even if the runtime is idle.
    pub fn needs_frame(&self) -> bool {
        self.is_stale || self.graphics_encoder.is_none() && !self.cell_encoder.is_exact()
    }

    pub fn invalidate(&mut self) {
        self.is_stale = true;
    }

    /// Sets the size in cells, and makes the next frame redraw the whole screen.
    pub fn resize(&mut self, size: Size) {
        (self.size, self.mode) = (size, None);
        self.resolution.discard_sample();
        self.invalidate();
    }

    /// Sends a frame, unless the pacer skips it or nothing has changed.
    pub fn present(
        &mut self,
        now: Duration,
        runtime: &mut Runtime,
        capabilities: &Capabilities,
        terminal: &mut Terminal,
    ) -> io::Result<()> {
        let limits = settings::get_pacing_limits(runtime.settings(), capabilities.is_link_hidden);
        self.pacer.limits = limits;
        let action = self.pacer.next_action(now);
        if self.graphics_encoder.is_some() && runtime.is_animating() {
            let is_sent = matches!(action, FrameAction::Send { .. });
            self.is_stale |= self.resolution.record_frame(now, self.period, is_sent);
        } else {
            self.resolution.discard_sample();
        }
        let FrameAction::Send { tolerance, needs_ack } = action else {
            return if action == FrameAction::Fence { terminal.send_fence() } else { Ok(()) };
        };

        let is_forced = capabilities.graphics != GraphicsMode::Auto;
        let allows_images = self.is_usable() && (is_forced || limits.bytes_per_second.is_none());
        let format = capabilities.get_protocol().filter(|_| allows_images).and_then(|protocol| {
            let cell_size = capabilities.get_cell_size(terminal.pixel_size(), self.size);
            let downscale = self.resolution.get_downscale(self.size, cell_size, is_forced)?;
            Some(ImageFormat { protocol, cell_size, downscale })
        });
        let colour_mode = settings::get_colour_mode(runtime.settings());
        if self.mode.replace((colour_mode, format)) != Some((colour_mode, format)) {
            terminal.set_protocol(format.map(|format| format.protocol))?;
            self.set_mode(colour_mode, format, capabilities.register_count);
        }
        if std::mem::take(&mut self.is_stale) {
            self.draw_frame(runtime);
        }
        self.cell_encoder.tolerance = tolerance;
        let bytes = match &mut self.graphics_encoder {
            Some(graphics_encoder) => graphics_encoder.encode(&self.frame),
            None => self.cell_encoder.encode(&self.frame),
        };
        if bytes.is_empty() {
            return Ok(());
        }
        self.pacer.record_send(terminal.now(), bytes.len());
        terminal.send_frame(bytes, capabilities.can_synchronize, needs_ack)
    }

    fn set_mode(&mut self, colours: ColourMode, format: Option<ImageFormat>, register_count: u16) {
        if let Some(ImageFormat { protocol, cell_size, downscale }) = format {
            let encoder =
                GraphicsEncoder::new(protocol, self.size, cell_size, colours, register_count);
            (self.frame, self.graphics_encoder) = (encoder.create_frame(downscale), Some(encoder));
        } else {
            (self.frame, self.graphics_encoder) = (create_frame(self.size), None);
        }
        self.cell_encoder.invalidate_screen(colours);
        self.is_stale = true;
    }

    fn draw_frame(&mut self, runtime: &mut Runtime) {
        if !self.is_usable() {
            self.frame.pixels.cells_mut().fill(Rgb::BLACK);
            self.frame.text.clear();
            self.frame.text.push_line(Anchor::TopLeft, Role::Message, "Too small");
            self.frame.text.push_pair(Anchor::TopLeft, Role::Hint, "Needs", PLAYABLE_SIZE);
            return;
        }
        runtime.draw(&mut self.frame);
        if !self.is_at_least(PLAYABLE_SIZE) {
            let text = &mut self.frame.text;
            text.push_pair(Anchor::Bottom, Role::Hint, "Too small: needs", PLAYABLE_SIZE);
        }
    }

    fn is_at_least(&self, min_size: Size) -> bool {
        self.size.end().cmpge(min_size.end()).all()
    }
}
