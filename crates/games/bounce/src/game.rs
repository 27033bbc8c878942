//! Connects the subsystems to the engine's [`Game`] trait.

use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;

use raycade_engine::{
    Assist, Checksum, Cue, Field, Game, Guide, Hooks, Input, Level, PendingObjective, Setup, Spec,
    Status, Verb,
};

use crate::accessibility::{assist, narration, verbs};
use crate::rules::Bounce;
use crate::{autopilot, reachability, spec, view};

impl Game for Bounce {
    const SPEC: &'static Spec = &spec::SPEC;
    const GUIDE: Guide = spec::GUIDE;
    const VERBS: &'static [&'static [Verb<Self>]] = &[verbs::VERBS];
    const HOOKS: Hooks<Self> = Hooks {
        report_results: |game, add_row| add_row("Score", format_args!("{}", game.score)),
        visit_reachable: reachability::visit_reachable,
        restore_position: Self::restore_position,
        ..Hooks::NONE
    };

    type View = view::BounceView;
    type Autopilot = autopilot::BounceAutopilot;

    fn new(setup: &Setup, levels: &Rc<[Level]>) -> Self {
        Self::from_level(&levels[0], setup.rules)
    }

    fn step(&mut self, input: &Input, cues: &mut Vec<Cue>) {
        self.run_tick(input, cues);
    }

    fn aide() -> Box<dyn Assist<Self>> {
        Box::<assist::BounceAssist>::default()
    }

    fn status(&self) -> Status {
        self.status
    }

    fn survey(&self) -> Vec<PendingObjective> {
        reachability::list_objectives(self)
    }

    fn describe(&self, text: &mut String) {
        narration::describe_state(self, text);
    }

    fn report(&self, field: &mut dyn FnMut(&'static str, Field)) {
        field("x", Field::Measure(self.ball.position.x));
        field("y", Field::Measure(self.ball.position.y));
        field("vx", Field::Measure(self.ball.velocity.x));
        field("vy", Field::Measure(self.ball.velocity.y));
        field("lives", Field::Count(self.lives));
        field("hoops", Field::Count(self.hoops_left));
        field("score", Field::Count(self.score));
    }

    fn checksum(&self, checksum: &mut Checksum) {
        self.add_to_checksum(checksum);
    }
}
