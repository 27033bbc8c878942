//! Checks that a game handles any frame size and any input.

use alloc::collections::BTreeMap;
use alloc::{format, string::String, vec::Vec};

use raycade_engine::{Cartridge, CheckResult, DynGame, Field, Frame, Rgb, Size, ensure};

use crate::driver::{draw_frame, generate_inputs};

const UNUSUAL_SIZES: [Size; 4] = [
    Size::new(Frame::MAX_SIDE, 1),
    Size::new(1, Frame::MAX_SIDE),
    Size::new(641, 479),
    Size::new(3, 999),
];

pub fn check_frame_sizes(cartridge: &Cartridge) -> CheckResult {
    let mut game = cartridge.start(&cartridge.spec.default_setup(4));
    let small_sizes = Size::square(20).positions().map(|position| Size::from_extent(position + 1));
    for (size, input) in small_sizes.chain(UNUSUAL_SIZES).zip(generate_inputs(cartridge.spec, 4)) {
        game.step(&input, &mut Vec::new());
        let frame = draw_frame(&mut *game, size, 1.0);
        ensure!(frame.pixels.cells().iter().all(|&pixel| pixel <= Rgb::WHITE), "{size} has gaps");
    }
    Ok(())
}

pub fn check_random_input(cartridge: &Cartridge) -> CheckResult {
    for seed in 0..8 {
        let mut game = cartridge.start(&cartridge.spec.default_setup(seed));
        for (tick, input) in generate_inputs(cartridge.spec, seed).take(5000).enumerate() {
            game.step(&input, &mut Vec::new());
            check_position(&*game, cartridge.tooling.reports_position)
                .map_err(|error| format!("seed {seed}, step {tick}: {error}"))?;
        }
        let mut description = String::new();
        game.describe(&mut description);
        ensure!(!description.is_empty(), "seed {seed} has no description");
    }
    Ok(())
}

/// Checks that every reported number is finite, and that `x` and `y` are inside the level.
fn check_position(game: &dyn DynGame, is_required: bool) -> CheckResult {
    let mut values = BTreeMap::new();
    game.report(&mut |name, field| match field {
        Field::Measure(value) => _ = values.insert(name, value),
        Field::Count(value) => _ = values.insert(name, value as f32),
        _ => {}
    });
    for (name, value) in &values {
        ensure!(value.is_finite(), "{name} is not finite");
    }
    let size = game.levels()[game.get_level_index() as usize].grid.size();
    for (name, limit) in [("x", size.width), ("y", size.height)] {
        if let Some(value) = values.get(name) {
            ensure!((0.0..=limit as f32).contains(value), "{name} is outside the {size} level");
        } else {
            ensure!(!is_required, "`report` gives no {name}, but `reports_position` is set");
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use alloc::rc::Rc;

    use raycade_engine::{
        Autopilot, Checksum, Cue, Game, Input, Level, Moment, Setup, Spec, Status, View,
    };

    use super::*;

    /// A game that reports `X` and `Y` as its position, and omits one that is negative.
    #[derive(Clone)]
    struct FixedPosition<const X: i32, const Y: i32>;
    struct Inert;

    impl<const X: i32, const Y: i32> Game for FixedPosition<X, Y> {
        const SPEC: &'static Spec = &Spec { levels: &["game: test\nS..E\n"], ..Spec::BARE };
        type View = Inert;
        type Autopilot = Inert;

        fn new(_: &Setup, _: &Rc<[Level]>) -> Self {
            Self
        }

        fn step(&mut self, _: &Input, _: &mut Vec<Cue>) {}

        fn status(&self) -> Status {
            Status::Playing
        }

        fn describe(&self, text: &mut String) {
            text.push_str("Standing.");
        }

        fn report(&self, field: &mut dyn FnMut(&'static str, Field)) {
            if X >= 0 {
                field("x", Field::Measure(X as f32));
            }
            if Y >= 0 {
                field("y", Field::Count(Y));
            }
        }

        fn checksum(&self, _: &mut Checksum) {}
    }

    impl<G> View<G> for Inert {
        fn new(_: &G) -> Self {
            Self
        }

        fn draw(&mut self, _: &G, _: &Moment<'_>, _: &mut Frame) {}
    }

    impl<G> Autopilot<G> for Inert {
        fn new(_: &G, _: u32) -> Self {
            Self
        }

        fn steer(&mut self, _: &G, _: u32) -> Option<Input> {
            None
        }
    }

    fn get_error<const X: i32, const Y: i32>(reports_position: bool) -> String {
        let mut cartridge = Cartridge::of::<FixedPosition<X, Y>>();
        cartridge.tooling.reports_position = reports_position;
        check_random_input(&cartridge).err().unwrap_or_default()
    }

    #[test]
    fn a_position_outside_the_level_fails() {
        assert_eq!(get_error::<3, 0>(true), "");
        assert_eq!(get_error::<5, 0>(true), "seed 0, step 0: x is outside the 4x1 level");
        assert_eq!(get_error::<3, 2>(false), "seed 0, step 0: y is outside the 4x1 level");
    }

    #[test]
    fn a_missing_position_fails_unless_the_game_declares_that_it_has_none() {
        assert!(get_error::<-1, -1>(true).contains("`report` gives no x"));
        assert!(get_error::<3, -1>(true).contains("`report` gives no y"));
        assert_eq!(get_error::<-1, -1>(false), "");
    }

    #[test]
    fn an_unpainted_frame_fails() {
        let result = check_frame_sizes(&Cartridge::of::<FixedPosition<0, 0>>());
        assert_eq!(result, Err("1x1 has gaps".into()));
    }
}
