//! Congestion control: decides which frames to send, and at what tolerance.
//!
//! A write returns as soon as it is buffered, so without pacing a slow link lags by seconds. Each
//! frame ends with a cursor position query, whose response acknowledges the frame. The
//! acknowledgements give the round-trip time (RTT) and the throughput, and a frame is skipped if it
//! would only be queued. Times are on any monotonic clock.

#[cfg(not(target_family = "wasm"))]
pub mod link;

use alloc::collections::VecDeque;
use core::time::Duration;

use crate::Tolerance;

/// The frames that may be in flight besides one RTT's worth: one being read, and one queued.
const MIN_WINDOW: usize = 2;
/// The maximum number of frames in flight, whatever the RTT.
const MAX_WINDOW: usize = 64;
/// The factor on the throughput history at each acknowledgement.
const THROUGHPUT_DECAY: f32 = 0.75;
/// How long the first frame waits for the response to the initial query.
const HANDSHAKE_TIMEOUT: Duration = Duration::from_millis(250);
/// An acknowledgement that is this much later than the RTT may have been lost.
const ACK_TIMEOUT: Duration = Duration::from_secs(1);
/// A terminal that has not acknowledged a fence in this time is unresponsive.
const FENCE_TIMEOUT: Duration = Duration::from_secs(4);
/// Up to this size, a frame's transfer time is negligible beside the RTT.
const SMALL_FRAME_BYTES: usize = 1024;

// The factors on the tolerance per frame: skipped, sent on a busy link, or sent on an idle link.
const CONGESTED_FACTOR: f32 = 1.25;
const SATURATED_FACTOR: f32 = 0.997;
const IDLE_FACTOR: f32 = 0.97;

/// The bounds within which a [`Pacer`] works.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PacingLimits {
    /// The tolerance on an idle link, and on the most congested.
    pub tolerances: [Tolerance; 2],
    /// A rate limit that applies whatever the measured throughput.
    pub bytes_per_second: Option<u32>,
}

impl PacingLimits {
    /// 40 dB, falling to 32 dB when the link is congested.
    pub const ADAPTIVE: Self =
        Self { tolerances: [Tolerance::DEFAULT, Tolerance::MAX], bytes_per_second: None };
}

/// What to do with a frame that is due.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FrameAction {
    /// Send it, and call [`Pacer::record_send`].
    Send {
        /// The frame's maximum error.
        tolerance: Tolerance,
        /// Whether to end it with a cursor position query.
        needs_ack: bool,
    },
    /// Drop it.
    Skip,
    /// Send a device attributes query instead. Responses are ordered and this one is distinct, so
    /// it shows that any missing acknowledgements were lost.
    Fence,
}

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
enum LinkState {
    /// Waiting until this deadline for the first response.
    Handshake(Duration),
    Responsive,
    /// Waiting until this deadline for the response to a fence.
    Fenced(Duration),
    /// Only blocking writes limit the frame rate.
    Unresponsive,
}

#[derive(Clone, Copy, Debug)]
struct Query {
    sent_at: Duration,
    bytes: usize,
    /// Whether it was small and sent on an idle link, so that its delay is the base RTT.
    measures_rtt: bool,
}

/// The state of the link to a terminal.
#[derive(Debug)]
pub struct Pacer {
    /// The limits for subsequent frames.
    pub limits: PacingLimits,
    period: Duration,
    state: LinkState,
    in_flight: VecDeque<Query>,
    /// The RTT without queueing or transfer time.
    base_rtt: Duration,
    last_ack_at: Duration,
    /// Exponentially decaying sums of the size and the transfer time of acknowledged frames.
    recent_bytes: f32,
    recent_time: Duration,
    tolerance: Tolerance,
    /// The time at which the bytes sent so far come within the rate limit.
    rate_limited_until: Duration,
}

impl Pacer {
    /// Creates a pacer for one frame per `period`. The initial query was sent at `now`.
    pub fn new(period: Duration, now: Duration) -> Self {
        let mut in_flight = VecDeque::with_capacity(MAX_WINDOW);
        in_flight.push_back(Query { sent_at: now, bytes: 0, measures_rtt: true });
        Self {
            limits: PacingLimits::ADAPTIVE,
            period,
            state: LinkState::Handshake(now + HANDSHAKE_TIMEOUT),
            in_flight,
            base_rtt: Duration::ZERO,
            last_ack_at: now,
            recent_bytes: 0.0,
            recent_time: Duration::ZERO,
            tolerance: Tolerance::DEFAULT,
            rate_limited_until: now,
        }
    }

    /// Discards all measurements. The initial query was sent again at `now`.
    pub fn restart(&mut self, now: Duration) {
        *self = Self { limits: self.limits, ..Self::new(self.period, now) };
    }

    /// Returns the deadline for the first response, if that is pending and has not timed out.
    pub fn get_handshake_deadline(&self, now: Duration) -> Option<Duration> {
        match self.state {
            LinkState::Handshake(deadline) if now < deadline => Some(deadline),
            _ => None,
        }
    }

    /// Returns the action for the frame that is due at `now`. Call it once per period.
    pub fn next_action(&mut self, now: Duration) -> FrameAction {
        match self.state {
            LinkState::Handshake(deadline) | LinkState::Fenced(deadline) if now < deadline => {
                return FrameAction::Skip;
            }
            LinkState::Handshake(_) | LinkState::Fenced(_) => self.state = LinkState::Unresponsive,
            LinkState::Responsive if self.is_overdue(now) => {
                self.state = LinkState::Fenced(now + FENCE_TIMEOUT);
                return FrameAction::Fence;
            }
            LinkState::Responsive | LinkState::Unresponsive => {}
        }
        let needs_ack = self.state == LinkState::Responsive;
        let is_measured = self.recent_bytes > 0.0;
        if needs_ack && !is_measured && self.in_flight.len() >= MIN_WINDOW {
            return FrameAction::Skip;
        }
        let link_idle_at = if needs_ack { self.estimate_drain_time() } else { Duration::ZERO };
        let ready_at = link_idle_at.max(self.rate_limited_until);
        let is_window_full = needs_ack && self.in_flight.len() >= self.window_size();
        let is_blocked = is_window_full || ready_at > now + self.period;
        let factor = match (is_blocked, ready_at > now) {
            (true, _) => CONGESTED_FACTOR,
            (false, true) => SATURATED_FACTOR,
            (false, false) => IDLE_FACTOR,
        };
        self.tolerance = self.tolerance.scale_within(factor, self.limits.tolerances);
        let tolerance = self.tolerance;
        if is_blocked { FrameAction::Skip } else { FrameAction::Send { tolerance, needs_ack } }
    }

    /// Records that a frame of length `bytes` was sent after [`FrameAction::Send`].
    pub fn record_send(&mut self, now: Duration, bytes: usize) {
        if let Some(rate) = self.limits.bytes_per_second {
            self.rate_limited_until =
                self.rate_limited_until.max(now) + Duration::from_secs(bytes as u64) / rate;
        }
        if self.state == LinkState::Responsive {
            let measures_rtt = self.in_flight.is_empty() && bytes <= SMALL_FRAME_BYTES;
            self.in_flight.push_back(Query { sent_at: now, bytes, measures_rtt });
        }
    }

    /// Records the response to a cursor position query.
    pub fn record_ack(&mut self, now: Duration) {
        let Some(query) = self.in_flight.pop_front() else { return };
        if self.in_flight.is_empty() {
            self.state = LinkState::Responsive;
        }
        let rtt = now.saturating_sub(query.sent_at);
        self.base_rtt = if query.measures_rtt { rtt } else { self.base_rtt.min(rtt) };
        // The transfer started when the frame was sent or when the previous one finished.
        let transfer_time = now.saturating_sub(self.last_ack_at.max(query.sent_at + self.base_rtt));
        self.recent_bytes = self.recent_bytes * THROUGHPUT_DECAY + query.bytes as f32;
        self.recent_time = self.recent_time.mul_f32(THROUGHPUT_DECAY) + transfer_time;
        self.last_ack_at = now;
    }

    /// Records the response to a [`FrameAction::Fence`].
    pub fn record_fence_ack(&mut self) {
        if matches!(self.state, LinkState::Fenced(_) | LinkState::Unresponsive) {
            self.in_flight.clear();
            self.state = LinkState::Responsive;
        }
    }

    /// The maximum number of frames in flight. It bounds the queue when the link suddenly slows.
    fn window_size(&self) -> usize {
        let frames_per_rtt = self.base_rtt.div_duration_f32(self.period) as usize;
        frames_per_rtt.saturating_add(MIN_WINDOW).min(MAX_WINDOW)
    }

    /// Estimates when the link will have transferred all frames in flight, at recent throughput.
    fn estimate_drain_time(&self) -> Duration {
        let done_at = self.last_ack_at.saturating_sub(self.base_rtt);
        self.in_flight.iter().fold(done_at, |done_at, query| {
            let fraction = query.bytes as f32 / self.recent_bytes.max(SMALL_FRAME_BYTES as f32);
            done_at.max(query.sent_at) + self.recent_time.mul_f32(fraction)
        })
    }

    fn is_overdue(&self, now: Duration) -> bool {
        let timeout = self.base_rtt + ACK_TIMEOUT;
        self.in_flight.front().is_some_and(|query| now > query.sent_at + timeout)
    }
}
