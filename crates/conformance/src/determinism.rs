//! Checks that a game's state depends only on its setup and inputs.

use alloc::vec::Vec;
use core::time::Duration;

use raycade_engine::{Cartridge, CheckResult, Frame, Input, ensure};
use raycade_runtime::replay::GameFile;
use raycade_runtime::{PlatformCapabilities, Runtime, RuntimeConfig, Session, StartMode};

use crate::driver::{FRAME_SIZE, GLYPH_SIZE, draw_frame, generate_inputs};

pub fn check_repeat(cartridge: &Cartridge) -> CheckResult {
    let setup = cartridge.spec.default_setup(1);
    let (mut drawn, mut undrawn) = (cartridge.start(&setup), cartridge.start(&setup));
    let initial_checksum = undrawn.checksum();
    for (tick, input) in generate_inputs(cartridge.spec, 1).take(1200).enumerate() {
        drawn.step(&input, &mut Vec::new());
        undrawn.step(&input, &mut Vec::new());
        if tick % 10 == 0 {
            draw_frame(&mut *drawn, FRAME_SIZE, 0.5);
            ensure!(drawn.checksum() == undrawn.checksum(), "checksums differ at step {tick}");
        }
    }
    ensure!(undrawn.checksum() != initial_checksum, "the checksum never changes");
    Ok(())
}

pub fn check_frame_rates(cartridge: &Cartridge) -> CheckResult {
    let play_two_seconds = |frame_rate: u32| {
        let (games, setup) = ([*cartridge], cartridge.spec.default_setup(2));
        let config = RuntimeConfig::in_memory(&games, StartMode::Demo(0, setup));
        let mut runtime = Runtime::new(config, PlatformCapabilities::default());
        let mut frame = Frame::new(FRAME_SIZE, GLYPH_SIZE);
        for frame_index in 0..=2 * frame_rate {
            runtime.advance(Duration::from_secs(frame_index.into()) / frame_rate);
            runtime.draw(&mut frame);
            // A demo restarts on a frame boundary after it ends, so stop before that.
            if runtime.session().has_ended() {
                break;
            }
        }
        (runtime.session().ticks(), runtime.session().game().checksum())
    };
    let results = [30, 60, 144, 240].map(play_two_seconds);
    ensure!(results.iter().all(|result| *result == results[0]), "steps and checksums {results:?}");
    Ok(())
}

pub fn check_clone(cartridge: &Cartridge) -> CheckResult {
    let mut original = cartridge.start(&cartridge.spec.default_setup(3));
    let mut inputs = generate_inputs(cartridge.spec, 3);
    for round in 0..3 {
        let mut clone = original.clone_game();
        for input in inputs.by_ref().take(400) {
            original.step(&input, &mut Vec::new());
            clone.step(&input, &mut Vec::new());
        }
        ensure!(original.checksum() == clone.checksum(), "checksums differ in round {round}");
        let expected = draw_frame(&mut *original, FRAME_SIZE, 0.3);
        let actual = draw_frame(&mut *clone, FRAME_SIZE, 0.3);
        ensure!(actual == expected, "frames differ in round {round}");
    }
    Ok(())
}

pub fn check_replay(cartridge: &Cartridge) -> CheckResult {
    let mut recorded = Session::new(*cartridge, cartridge.spec.default_setup(6), None);
    recorded.start_recording();
    generate_inputs(cartridge.spec, 6).take(2000).for_each(|input| recorded.step(&input));
    let text = recorded.get_replay_text().unwrap_or_default();
    let file = GameFile::parse(&text, &[*cartridge]).map_err(|error| error.message)?;
    let mut replayed = Session::new(*cartridge, file.setup, file.replay);
    while !replayed.has_ended() {
        replayed.step(&Input::default());
    }
    let is_equal = replayed.game().checksum() == recorded.game().checksum();
    ensure!(is_equal, "checksums differ at step {}", replayed.ticks());
    Ok(())
}
