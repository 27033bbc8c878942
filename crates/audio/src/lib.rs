//! Audio output for the terminal and window back ends.
//!
//! Everything that can block or fail runs on the audio thread, so a slow or missing device affects
//! neither start-up time nor the game's clock.

mod backend;
mod mixer;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use raycade_engine::Sound;
use raycade_runtime::{PollSource, RuntimeEvent, SoundEvent, VOICE_COUNT};

use self::backend::{AudioBackend, DefaultBackend};
use self::mixer::{Mixer, SampleCache};

/// A sound that has been queued for longer is dropped, because it would no longer match the frame.
const MAX_START_DELAY: Duration = Duration::from_millis(250);
/// The device is stopped after this long without a request. Every sound is shorter.
const IDLE_TIMEOUT: Duration = Duration::from_secs(5);
/// An empty sound, which stops the voice that it replaces.
const SILENCE: Sound = Sound::new(0, &[]);

/// Plays the runtime's sounds on the system's default device, if there is one.
#[derive(Debug)]
pub struct AudioOutput(Sender<(SoundEvent, Instant)>);

impl AudioOutput {
    /// Spawns the audio thread, which opens the device.
    pub fn start() -> Self {
        let (sender, requests) = mpsc::channel();
        // If the thread cannot be spawned, the game runs without sound.
        _ = thread::Builder::new().name("sound".into()).spawn(move || run_audio_thread(&requests));
        Self(sender)
    }
}

impl PollSource for AudioOutput {
    fn handle_event(&mut self, event: &RuntimeEvent) {
        let send_sound = |event| _ = self.0.send((event, Instant::now()));
        match *event {
            RuntimeEvent::Sound(event) => send_sound(event),
            RuntimeEvent::Muted => {
                for voice in 0..VOICE_COUNT {
                    send_sound(SoundEvent { voice, sound: &SILENCE, gains: [0.0; 2] });
                }
            }
            _ => {}
        }
    }
}

/// Returns when the device cannot be opened, or the `AudioOutput` is dropped.
fn run_audio_thread(requests: &Receiver<(SoundEvent, Instant)>) -> Option<()> {
    let (sender, pending_voices) = mpsc::channel();
    let (mut mixer, mut cache) = (Mixer::default(), SampleCache::default());
    let mut backend = DefaultBackend::open(move |samples| {
        for voice in pending_voices.try_iter() {
            mixer.start_voice(voice);
        }
        mixer.mix_into(samples);
    })?;
    loop {
        backend.set_running(true);
        let (event, request_time) = match requests.recv_timeout(IDLE_TIMEOUT) {
            Err(RecvTimeoutError::Timeout) => {
                backend.set_running(false);
                requests.recv().ok()?
            }
            next => next.ok()?,
        };
        if request_time.elapsed() < MAX_START_DELAY {
            sender.send(cache.create_voice(event)).ok()?;
        }
    }
}
