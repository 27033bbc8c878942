//! The pacer and the encoder on simulated links, in simulated time.

use std::ops::Range;
use std::time::Duration;

use raycade_terminal::link::{self, Link, LinkStats};
use raycade_terminal::{FrameAction, Pacer, PacingLimits};

use crate::demo::{Demo, FPS, SCREEN_SIZE};

const LOCAL: Link = Link { megabits: 1000.0, round_trip: Duration::from_micros(200) };
const BROADBAND: Link = Link { megabits: 10.0, round_trip: Duration::from_millis(40) };
const NARROW: Link = Link { megabits: 2.0, ..BROADBAND };
const DISTANT: Link = Link { megabits: 100.0, round_trip: Duration::from_millis(200) };

struct Scenario {
    demo: Demo,
    simulation: link::Simulation,
}

impl Scenario {
    fn new(link: Link) -> Self {
        Self { demo: Demo::new(1), simulation: link::Simulation::new(link, SCREEN_SIZE) }
    }

    fn run(&mut self, link: Link, seconds: Range<u32>) -> LinkStats {
        let stats = self
            .simulation
            .run(link, seconds.clone(), &mut |frame| frame.clone_from(self.demo.next_frame()));
        println!("{link:?}, seconds {seconds:?}: {stats:.0?}");
        stats
    }
}

/// Measures five seconds, after one for the pacer to adapt.
fn measure_steady_state(link: Link) -> LinkStats {
    let mut scenario = Scenario::new(link);
    scenario.run(link, 0..1);
    scenario.run(link, 1..6)
}

#[test]
fn a_local_terminal_gets_every_frame_at_full_quality() {
    let stats = Scenario::new(LOCAL).run(LOCAL, 0..2);
    assert!(stats.fps >= 59.5 && stats.kept_default_quality);
}

#[test]
fn a_congested_link_is_kept_full_and_frames_do_not_queue() {
    for link in [BROADBAND, NARROW] {
        let stats = measure_steady_state(link);
        let capacity = link.megabits * 1e6 / 8.0;
        assert!(stats.bytes_per_second >= 0.95 * capacity && !stats.kept_default_quality);
        let transit_time =
            link.round_trip.as_secs_f64() / 2.0 + stats.bytes_per_second / stats.fps / capacity;
        assert!(stats.mean_millis / 1000.0 <= transit_time + 1.0 / f64::from(FPS));
    }
}

#[test]
fn a_link_that_is_a_little_too_slow_costs_detail_and_few_frames() {
    let stats = measure_steady_state(Link { megabits: 20.0, ..BROADBAND });
    assert!(stats.fps >= 0.9 * f64::from(FPS) && !stats.kept_default_quality);
}

#[test]
fn unpaced_frames_fall_seconds_behind() {
    let mut scenario = Scenario::new(BROADBAND);
    scenario.simulation.ack_times.clear();
    let stats = scenario.run(BROADBAND, 0..6);
    assert!(stats.fps >= 55.0 && stats.max_millis > 2000.0);
}

#[test]
fn latency_alone_costs_neither_frames_nor_quality() {
    let stats = measure_steady_state(DISTANT);
    assert!(stats.fps >= 59.5 && stats.kept_default_quality);
}

#[test]
fn quality_comes_back_once_congestion_has_passed() {
    let fast = Link { megabits: 100.0, ..NARROW };
    let mut scenario = Scenario::new(NARROW);
    assert!(!scenario.run(NARROW, 0..2).kept_default_quality);
    scenario.run(fast, 2..4);
    assert!(scenario.run(fast, 4..5).kept_default_quality);
}

#[test]
fn a_rate_limit_holds_where_a_multiplexer_hides_the_link() {
    let mut scenario = Scenario::new(LOCAL);
    scenario.simulation.pacer.limits =
        PacingLimits { bytes_per_second: Some(500_000), ..PacingLimits::ADAPTIVE };
    scenario.run(LOCAL, 0..1);
    let stats = scenario.run(LOCAL, 1..6);
    assert!(
        (475_000.0..510_000.0).contains(&stats.bytes_per_second) && !stats.kept_default_quality
    );
}

#[test]
fn an_unresponsive_terminal_is_fenced_and_then_unpaced() {
    let seconds = Duration::from_secs;
    let mut pacer = Pacer::new(seconds(1) / FPS, seconds(0));
    pacer.record_ack(seconds(0));
    while matches!(pacer.next_action(seconds(0)), FrameAction::Send { needs_ack: true, .. }) {
        pacer.record_send(seconds(0), 9000);
    }
    assert_eq!(
        [2, 3].map(|second| pacer.next_action(seconds(second))),
        [FrameAction::Fence, FrameAction::Skip]
    );
    assert!(matches!(pacer.next_action(seconds(9)), FrameAction::Send { needs_ack: false, .. }));
    pacer.record_fence_ack();
    assert!(matches!(pacer.next_action(seconds(10)), FrameAction::Send { needs_ack: true, .. }));
}
