//! Escape, played by its autopilot.

use raycade_engine::{Cartridge, Frame, Input, Moment, STEPS_PER_SECOND, Settings, Size};
use raycade_escape::Escape;
use raycade_runtime::Session;
use raycade_terminal::create_frame;

pub const SCREEN_SIZE: Size = Size::new(200, 50);
pub const FPS: u32 = 60;

pub struct Demo {
    session: Session,
    frame: Frame,
}

impl Demo {
    pub fn new(seed: u64) -> Self {
        let game = Cartridge::of::<Escape>();
        let mut session = Session::new(game, game.spec.default_setup(seed), None);
        session.set_autopilot(true);
        Self { session, frame: create_frame(SCREEN_SIZE) }
    }

    pub fn next_frame(&mut self) -> &Frame {
        for _ in 0..STEPS_PER_SECOND / FPS {
            self.session.step(&Input::default());
        }
        assert!(
            !self.session.has_ended(),
            "the demo ended, and static frames would skew the results"
        );
        self.session.draw(Moment::new(&Settings::default()), &mut self.frame);
        &self.frame
    }
}
