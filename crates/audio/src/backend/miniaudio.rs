//! The audio backend that uses miniaudio.

use std::fs::{self, File};

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use raycade_engine::SAMPLE_RATE;

use super::AudioBackend;

/// The length of one device buffer, which dominates the latency.
const PERIOD_MILLIS: u32 = 15;

pub struct Miniaudio {
    device: Device<f32>,
    is_running: bool,
}

impl AudioBackend for Miniaudio {
    fn open(mut fill_buffer: impl FnMut(&mut [f32]) + Send + 'static) -> Option<Self> {
        use Backend::{Alsa, Audio4, CoreAudio, Oss, PulseAudio, Sndio, Wasapi};

        // ALSA and JACK print to standard error when they find no device.
        let backends =
            [Wasapi, CoreAudio, PulseAudio].into_iter().chain(has_sound_card().then_some(Alsa));
        let bsd = [Sndio, Audio4, Oss];
        let context = ContextBuilder::new().preferred_backends(backends.chain(bsd)).build().ok()?;
        let device = DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(2)
            .sample_rate(SampleRate::Custom(SAMPLE_RATE))
            .period_size_millis(PERIOD_MILLIS)
            .with_callback(move |_, samples| fill_buffer(samples));
        Some(Self { device: device.ok()?, is_running: false })
    }

    fn set_running(&mut self, is_running: bool) {
        let result = match (self.is_running, is_running) {
            (false, true) => self.device.device_start(),
            (true, false) => self.device.device_stop(),
            _ => return,
        };
        if result.is_ok() {
            self.is_running = is_running;
        }
    }
}

/// Whether this user can open an ALSA control device.
fn has_sound_card() -> bool {
    fs::read_dir("/dev/snd").into_iter().flatten().flatten().any(|entry| {
        entry.file_name().to_string_lossy().starts_with("control")
            && File::open(entry.path()).is_ok()
    })
}
