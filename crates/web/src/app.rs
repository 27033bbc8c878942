//! Drives a [`Runtime`] from the page's requests.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::time::Duration;

use raycade_engine::{
    Cartridge, Frame, REDUCE_MOTION, SAMPLE_RATE, STEPS_PER_SECOND, Settings, Size,
};
use raycade_runtime::{
    Event, FULL_RESOLUTION, PlatformCapabilities, Runtime, RuntimeConfig, RuntimeEvent, Scaling,
    SoundEvent, StartMode, StateLine,
};

use crate::input::InputMapper;
use crate::location::LocationTracker;
use crate::protocol::{LaunchOptions, Message, Request, RunSummary, Sound, View};
use crate::storage::{LocalStorage, StorageHandler};
use crate::{picture, view};

/// The minimum interval between descriptions during play, so that a screen reader can finish one.
const DESCRIPTION_TICKS: u32 = STEPS_PER_SECOND / 4;

/// The frame, at 60 Hz, that a frozen demo shows. It is late enough to show some gameplay.
const FROZEN_FRAME_INDEX: u64 = 200;

/// Handles the [`Request`]s of one `<raycade-game>` element.
pub struct WebApp {
    runtime: Runtime,
    input: InputMapper,
    frame: Frame,
    /// Whether the picture must fill the viewport even if the game has a native size.
    fills_viewport: bool,
    /// Whether this is an inert demo, held on one frame because the user prefers reduced motion.
    is_frozen: bool,
    location: LocationTracker,
    last_view: Option<View>,
    /// `ticks / DESCRIPTION_TICKS` when the description was last sent during play.
    last_description_index: Option<u32>,
    /// The samples that the latest response refers to by address.
    sample_buffers: Vec<Vec<f32>>,
}

impl WebApp {
    /// Starts one of `games`, or their menu.
    ///
    /// # Errors
    ///
    /// Returns a user-facing message if an attribute or the file in `options` is invalid.
    pub fn launch(
        games: &[Cartridge],
        options: &LaunchOptions,
        storage: StorageHandler,
    ) -> Result<Self, String> {
        let start = options.parse_start(games)?;
        // `inert` is a standard HTML boolean attribute, so even `inert="false"` enables it.
        let is_interactive = !options.attributes.contains_key("inert");
        let skips_title = options.is_enabled("started") && matches!(start, StartMode::Game(..));
        let config = RuntimeConfig {
            games,
            start,
            settings: Settings::default(),
            store: Box::new(LocalStorage::new(storage)),
            entropy: options.entropy.into(),
            daily_seed: Some(options.date.into()),
        };
        let platform = PlatformCapabilities {
            records_replays: is_interactive,
            lays_out_text: true,
            scaling: Scaling::FrontEnd,
            ..PlatformCapabilities::default()
        };
        let mut runtime = Runtime::new(config, platform);
        runtime.set_hud_visible(is_interactive);
        runtime.settings_mut().set_if_unset(&REDUCE_MOTION, options.prefers_reduced_motion.into());
        if skips_title && !runtime.is_playing() {
            runtime.handle_event(Event::ActivateItem(0));
        }
        let is_frozen = !is_interactive && options.prefers_reduced_motion;
        if is_frozen {
            for frame in 0..=FROZEN_FRAME_INDEX {
                runtime.advance(Duration::from_secs(frame) / 60);
            }
        }
        Ok(Self {
            runtime,
            input: InputMapper::default(),
            frame: Frame::new(Size::default(), Size::square(1)),
            fills_viewport: !is_interactive || options.is_enabled("fill"),
            is_frozen,
            location: LocationTracker::new(options.file.clone()),
            last_view: None,
            last_description_index: None,
            sample_buffers: Vec::new(),
        })
    }

    /// Handles `request`. [`Request::Launch`] is ignored: use [`launch`](Self::launch).
    pub fn handle_request(&mut self, request: Request) -> Vec<Message> {
        self.sample_buffers.clear();
        match request {
            Request::Launch(_) => Vec::new(),
            Request::SetDate(date) => {
                self.runtime.set_daily_seed(Some(date.into()));
                Vec::new()
            }
            Request::Advance { .. } if self.is_frozen => Vec::new(),
            Request::Advance { milliseconds } => self.advance_clock(milliseconds),
            Request::Draw { width, height, line_height } => {
                self.draw(Size::new(width, height), line_height)
            }
            Request::Input(event) => {
                let is_handled = self.input.handle_event(event, &mut self.runtime);
                is_handled.then_some(Message::InputHandled).into_iter().collect()
            }
            Request::GetState => {
                let state = StateLine::new(self.runtime.session(), Vec::new());
                alloc::vec![Message::State { state }]
            }
        }
    }

    fn advance_clock(&mut self, milliseconds: f64) -> Vec<Message> {
        self.runtime.advance(Duration::from_micros((milliseconds * 1000.0) as u64));
        let mut messages = Vec::new();
        while let Some(event) = self.runtime.poll_event() {
            messages.push(match event {
                RuntimeEvent::RunStarted => Message::RunStarted { run: self.summarise_run(None) },
                RuntimeEvent::RunEnded => Message::RunEnded {
                    run: self.summarise_run(self.runtime.session().get_replay_text()),
                },
                RuntimeEvent::Sound(event) => Message::Sound(self.synthesise_sound(event)),
                RuntimeEvent::Announcement(text) => Message::Announcement { text },
                RuntimeEvent::Speech(_) | RuntimeEvent::Muted => continue,
            });
        }
        messages
    }

    /// `viewport` and `line_height` are in device pixels.
    fn draw(&mut self, viewport: Size, line_height: u32) -> Vec<Message> {
        let is_full_resolution = self.runtime.settings().is_on(&FULL_RESOLUTION);
        let spec = self.runtime.session().spec();
        let native_size = spec.presentation.native_size.filter(|_| !is_full_resolution);
        let must_fill = self.fills_viewport || self.runtime.is_home();
        let (size, scale) = picture::fit_to_viewport(viewport, native_size, must_fill);
        let glyph_height = (line_height as f32 / scale) as u32;
        let glyph_size = Size::new((glyph_height / 2).max(1), glyph_height.max(1));
        if (size, glyph_size) != (self.frame.pixels.size(), self.frame.glyph_size) {
            self.frame = Frame::new(size, glyph_size);
        }
        self.runtime.draw(&mut self.frame);

        let address = picture::convert_to_rgba(&mut self.frame.pixels).as_ptr().expose_provenance();
        let Size { width, height } = size;
        let mut messages = alloc::vec![Message::Picture { address, width, height, scale }];
        let mut view = view::build_view(&self.runtime, &self.frame);
        view.is_animating &= !self.is_frozen;
        if self.last_view.as_ref() != Some(&view) {
            self.last_view = Some(view.clone());
            messages.push(Message::View(view));
        }
        messages.extend(self.poll_description());
        let change = self.location.poll_change(self.runtime.get_location());
        messages.extend(change.map(|location| Message::Location { location }));
        messages
    }

    fn poll_description(&mut self) -> Option<Message> {
        let session = self.runtime.session();
        let index = self.runtime.is_animating().then(|| session.ticks() / DESCRIPTION_TICKS);
        if index.is_some() && index == self.last_description_index {
            return None;
        }
        self.last_description_index = index;
        let mut text = String::new();
        session.game().describe(&mut text);
        Some(Message::Description { text })
    }

    fn summarise_run(&self, replay: Option<String>) -> RunSummary {
        let session = self.runtime.session();
        let (spec, setup) = (session.spec(), session.setup());
        RunSummary {
            game: spec.name,
            level: setup.level,
            seed: setup.seed.to_string(),
            result: session.game().status().name(),
            ticks: session.ticks(),
            used_autopilot: session.has_used_autopilot(),
            size: spec.depends_on_size(setup).then(|| setup.size.to_string()),
            difficulty: spec.parameters.has_difficulty.then(|| setup.difficulty.name()),
            replay,
        }
    }

    fn synthesise_sound(&mut self, SoundEvent { voice, sound, gains }: SoundEvent) -> Sound {
        let samples = self.sample_buffers.push_mut(sound.synthesise());
        Sound {
            voice,
            address: samples.as_ptr().expose_provenance(),
            sample_count: samples.len(),
            sample_rate: SAMPLE_RATE,
            gains,
        }
    }
}
