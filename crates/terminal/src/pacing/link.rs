//! Runs the pacer and the encoder on a simulated network link, for tests and benchmarks.

use std::collections::VecDeque;
use std::ops::Range;
use std::time::Duration;

use raycade_engine::{Frame, Size};

use crate::{CellEncoder, ColourMode, FrameAction, Pacer, Tolerance, create_frame};

const FPS: u32 = 60;

/// A network link with an unbounded send buffer.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    /// The bandwidth, in megabits per second.
    pub megabits: f64,
    /// The round-trip time when idle.
    pub round_trip: Duration,
}

/// The measurements of one [`Simulation::run`].
#[derive(Debug, Default)]
pub struct LinkStats {
    /// Frames sent per second.
    pub fps: f64,
    /// The mean latency from drawing a frame until all of it has arrived.
    pub mean_millis: f64,
    /// The maximum of that latency.
    pub max_millis: f64,
    /// The mean and maximum latency from a key press until a frame that shows it has arrived.
    pub key_millis: [f64; 2],
    /// The mean output rate.
    pub bytes_per_second: f64,
    /// Whether every frame had [`Tolerance::DEFAULT`].
    pub kept_default_quality: bool,
}

/// A terminal at the far end of a [`Link`], with 60 frames due per second.
#[derive(Debug)]
pub struct Simulation {
    /// The pacer under test.
    pub pacer: Pacer,
    /// The arrival time of each pending acknowledgement.
    pub ack_times: VecDeque<Duration>,
    frame: Frame,
    encoder: CellEncoder,
    /// The time at which the send buffer becomes empty.
    busy_until: Duration,
}

impl Simulation {
    /// Simulates a screen of `cells`, whose initial query is sent over `link` at time zero.
    pub fn new(link: Link, cells: Size) -> Self {
        Self {
            pacer: Pacer::new(Duration::from_secs(1) / FPS, Duration::ZERO),
            ack_times: [link.round_trip].into(),
            frame: create_frame(cells),
            encoder: CellEncoder::new(ColourMode::TrueColour),
            busy_until: Duration::ZERO,
        }
    }

    /// Simulates the interval `seconds`. `draw` is called for every frame, even a skipped one.
    pub fn run(
        &mut self,
        link: Link,
        seconds: Range<u32>,
        draw: &mut dyn FnMut(&mut Frame),
    ) -> LinkStats {
        let (mut delays, mut key_delays) = (Vec::new(), Vec::new());
        let (mut total_bytes, mut kept_default_quality) = (0, true);
        // The times of key presses that no frame has shown yet. There is one in each period.
        let mut presses = Vec::new();
        for frame_index in seconds.start * FPS..seconds.end * FPS {
            let now = Duration::from_secs(frame_index.into()) / FPS;
            while let Some(time) = self.ack_times.pop_front_if(|time| *time <= now) {
                self.pacer.record_ack(time);
            }
            let uplink_delay = link.round_trip.as_secs_f64() / 2.0;
            presses.push(now.as_secs_f64() - uplink_delay - 0.5 / f64::from(FPS));
            draw(&mut self.frame);
            let FrameAction::Send { tolerance, needs_ack } = self.pacer.next_action(now) else {
                continue;
            };
            self.encoder.tolerance = tolerance;
            let bytes = self.encoder.encode(&self.frame).len();
            self.pacer.record_send(now, bytes);
            let transfer_time = Duration::from_secs_f64(8.0 * bytes as f64 / link.megabits / 1e6);
            self.busy_until = self.busy_until.max(now) + transfer_time;
            self.ack_times.extend(needs_ack.then_some(self.busy_until + link.round_trip));
            let arrival = (self.busy_until + link.round_trip / 2).as_secs_f64();
            delays.push(arrival - now.as_secs_f64());
            key_delays.extend(presses.drain(..).map(|press| arrival - press));
            total_bytes += bytes;
            kept_default_quality &= tolerance == Tolerance::DEFAULT;
        }
        let [mean_millis, max_millis] = get_mean_and_max_millis(&delays);
        LinkStats {
            fps: delays.len() as f64 / seconds.len() as f64,
            mean_millis,
            max_millis,
            key_millis: get_mean_and_max_millis(&key_delays),
            bytes_per_second: total_bytes as f64 / seconds.len() as f64,
            kept_default_quality,
        }
    }
}

fn get_mean_and_max_millis(seconds: &[f64]) -> [f64; 2] {
    let mean = seconds.iter().sum::<f64>() / seconds.len() as f64;
    let max = seconds.iter().copied().fold(0.0, f64::max);
    [1e3 * mean, 1e3 * max]
}
