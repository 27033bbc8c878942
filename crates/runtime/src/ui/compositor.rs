//! Composes a frame from the game, the overlays that show during play, and the top screen.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Write;

use raycade_engine::{Anchor, Frame, Moment, Rgb, Role, Settings, Size};

use super::action::Screen;
use super::logo::{draw_game_logo, draw_main_logo};
use super::menu_stack::MenuStack;
use super::text_grid::{PANEL_PADDING_ROWS, count_toolbar_rows};
use super::toolbar::Toolbar;
use super::upscaler::Upscaler;
use crate::input::{Bindings, InputDevice};
use crate::platform::{PlatformCapabilities, Scaling};
use crate::session::SessionManager;
use crate::settings::FULL_RESOLUTION;

/// The key reminder is hidden unless it leaves this many columns for the game's HUD.
const HUD_COLUMNS: usize = 14;
/// The colour that is blended over the game behind a menu.
const BACKDROP_COLOUR: Rgb = Rgb(0x0c0a14);
const BACKDROP_OPACITY: f32 = 0.25;

#[derive(Debug, Default)]
pub struct Compositor {
    platform: PlatformCapabilities,
    upscaler: Upscaler,
    toolbar: Toolbar,
    /// The basic controls on one line. Empty if the game does not show them during play.
    key_reminder: String,
    /// The errors in the level file, or `None` if no file is being watched.
    level_errors: Option<Vec<String>>,
    is_hud_hidden: bool,
}

impl Compositor {
    pub fn new(platform: PlatformCapabilities) -> Self {
        Self { platform, ..Self::default() }
    }

    pub fn toolbar_mut(&mut self) -> &mut Toolbar {
        &mut self.toolbar
    }

    pub fn set_hud_visible(&mut self, is_visible: bool) {
        self.is_hud_hidden = !is_visible;
    }

    pub fn set_level_errors(&mut self, lines: Vec<String>) {
        self.level_errors = Some(lines);
    }

    pub fn is_level_watched(&self) -> bool {
        self.level_errors.is_some()
    }

    /// Rebuilds the toolbar and the key reminder, both of which name keys.
    pub fn rebuild_labels(
        &mut self,
        sessions: &SessionManager,
        bindings: &Bindings,
        device: &InputDevice,
    ) {
        self.toolbar = Toolbar::new(sessions.get_control_spec(), bindings, device);
        self.key_reminder.clear();
        let spec = sessions.active().spec();
        if !spec.presentation.shows_key_reminder || device.is_touch {
            return;
        }
        for (name, group) in bindings.iter_bound_groups() {
            if spec.first_keys.contains(&name) {
                let separator = if self.key_reminder.is_empty() { "" } else { " · " };
                let keys = device.layout.format_keys(group, 1);
                _ = write!(self.key_reminder, "{separator}{name} {keys}");
            }
        }
    }

    /// Replaces the pixels and text of `frame`. `blend` interpolates between the last two ticks.
    pub fn draw(
        &mut self,
        sessions: &mut SessionManager,
        menus: &mut MenuStack,
        settings: &Settings,
        blend: f32,
        frame: &mut Frame,
    ) {
        let (screen, presentation) = (menus.top_screen(), &sessions.active().spec().presentation);
        let shows_hud = !self.is_hud_hidden
            && (screen.is_none() || presentation.keeps_hud_in_menus && !sessions.is_demo());
        let shows_toolbar =
            shows_hud && screen.is_none() && sessions.get_control_spec().has_toolbar();
        let text_size = frame.text_size();
        let toolbar_rows = if shows_toolbar { self.update_toolbar(sessions, text_size) } else { 0 };
        let moment = Moment {
            blend: if screen == Some(Screen::Turns) { 1.0 } else { blend },
            shows_hud,
            is_title: screen == Some(Screen::Title),
            toolbar_height: toolbar_rows * frame.glyph_size.height,
            ..Moment::new(settings)
        };
        let session = sessions.active_mut();
        if let Some(native_size) = presentation.native_size
            && self.platform.scaling == Scaling::Runtime
            && !settings.is_on(&FULL_RESOLUTION)
        {
            self.upscaler.draw(native_size, frame, |source| session.draw(moment, source));
        } else {
            session.draw(moment, frame);
        }

        for line in self.toolbar.text().lines().filter(|_| shows_toolbar) {
            frame.text.push_pair(line.anchor, line.role, line.text, line.detail);
        }
        let is_running = sessions.is_live() && !sessions.active().has_ended();
        let free_columns = (text_size.width as usize).saturating_sub(HUD_COLUMNS);
        if shows_hud && is_running && (1..free_columns).contains(&self.key_reminder.len()) {
            frame.text.push_line(Anchor::BottomRight, Role::Hint, &self.key_reminder);
        }
        for error in self.level_errors.iter().flatten() {
            frame.text.push_line(Anchor::Top, Role::Message, error);
        }

        let Some(screen) = screen else { return };
        let logo_height = self.write_menu(menus, frame);
        match (screen, &presentation.logo) {
            (Screen::Home, _) => draw_main_logo(&mut frame.pixels, logo_height),
            (Screen::Title, Some(logo)) => draw_game_logo(&mut frame.pixels, logo_height, logo),
            _ => {
                let hides_game = presentation.hides_when_paused
                    && is_running
                    && sessions.active().ticks() > 0
                    && screen != Screen::Turns;
                let opacity = if hides_game { 1.0 } else { BACKDROP_OPACITY };
                frame.pixels.blend_rect(frame.pixels.size().into(), BACKDROP_COLOUR, opacity);
            }
        }
    }

    /// Updates the toolbar's values and the game's viewport. Returns the toolbar's row count.
    fn update_toolbar(&mut self, sessions: &mut SessionManager, text_size: Size) -> u32 {
        let (session, playback) = (sessions.active(), sessions.playback());
        self.toolbar.update_text(&|group, text| match session.replay_player() {
            Some(replay) => playback.write_value(group, session.ticks(), replay.tick_count, text),
            None => session.game().write_toolbar_value(group, text),
        });
        let row_count = if self.platform.lays_out_text {
            0
        } else {
            count_toolbar_rows(self.toolbar.text().lines(), text_size.width as i32) as u32
        };
        if self.platform.has_cell_display {
            let viewport = Size::new(text_size.width, text_size.height.saturating_sub(row_count));
            sessions.active_mut().set_viewport_cells(viewport);
        }
        row_count
    }

    /// Appends the top screen to `frame`. Returns the height in pixels that is free above it.
    fn write_menu(&self, menus: &mut MenuStack, frame: &mut Frame) -> u32 {
        let height = frame.pixels.size().height;
        if self.platform.lays_out_text {
            menus.write(None, &mut frame.text);
            // The front end leaves the top third free.
            return height * 3 / 10;
        }
        let max_lines = frame.text_size().height.saturating_sub(PANEL_PADDING_ROWS);
        menus.write(Some(max_lines as usize), &mut frame.text);
        let line_count = frame.text.lines().filter(|line| line.anchor == Anchor::Centre).count();
        let panel_height = (line_count as u32 + PANEL_PADDING_ROWS) * frame.glyph_size.height;
        height.saturating_sub(panel_height) / 2
    }
}
