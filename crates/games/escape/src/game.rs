//! Escape's state and rules.

use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;

use raycade_engine::{
    Assist, Autopilot, Checksum, Cue, Field, Game, Guide, Hooks, Input, Level, PendingObjective,
    Setup, Spec, Status, TickDuration, Tooling, Urgency, Vec2, Verb, centre_of,
};
use raycade_first_person::{
    FirstPersonAssist, FirstPersonGame, Item, Navigator, Player, World, build_verbs,
    list_objectives, narration, sounds, visit_reachable,
};

use crate::generator::{self, HALL_LETTER};
use crate::view::EscapeView;

/// The gate is announced when it is within this range, in cells, and the cosine of its bearing
/// exceeds `GATE_SIGHT_COSINE`.
const GATE_SIGHT_RANGE: f32 = 12.0;
const GATE_SIGHT_COSINE: f32 = 0.85;

/// The state of a game of Escape.
#[derive(Clone, Debug)]
pub struct Escape {
    pub(crate) seed: u64,
    levels: Rc<[Level]>,
    pub(crate) world: World,
    pub(crate) player: Player,
    pub(crate) ticks: u32,
    has_found_hall: bool,
    has_seen_gate: bool,
}

impl Game for Escape {
    const SPEC: &'static Spec = &crate::spec::SPEC;
    const GUIDE: Guide = crate::spec::GUIDE;
    const VERBS: &'static [&'static [Verb<Self>]] = &[&build_verbs()];
    const HOOKS: Hooks<Self> = Hooks {
        report_results: |game, emit_row| {
            emit_row("Par", format_args!("{:#}", TickDuration(game.world.map.get_par_ticks(0))));
        },
        visit_reachable: |game, visit| visit_reachable(&game.world.map, &game.player, visit),
        restore_position: |game, old| {
            game.player.restore_position(&game.world.map, &old.player, &old.world.map);
        },
        ..Hooks::NONE
    };
    const TOOLING: Tooling = Tooling { checks: crate::checks::CHECKS, ..Tooling::DEFAULT };

    type View = EscapeView;
    type Autopilot = Navigator;

    fn levels(setup: &Setup) -> Vec<Level> {
        alloc::vec![generator::generate_level(setup.seed, setup.size)]
    }

    fn new(setup: &Setup, levels: &Rc<[Level]>) -> Self {
        let mut world = World::new(&levels[0]);
        // Only custom levels contain these items, and Escape has no use for them.
        world.map.remove_items(Item::Ammo);
        world.map.remove_items(Item::Health);
        Self {
            seed: setup.seed,
            levels: Rc::clone(levels),
            world,
            player: Player::new(&levels[0]),
            ticks: 0,
            has_found_hall: false,
            has_seen_gate: false,
        }
    }

    fn step(&mut self, input: &Input, cues: &mut Vec<Cue>) {
        self.player.step(input, &mut self.world, &(), cues);
        self.ticks += 1;

        if !self.has_found_hall && self.level().grid[self.player.cell()] == HALL_LETTER {
            self.has_found_hall = true;
            let text = "The great hall. You are at the heart of the maze.";
            cues.push(Cue::new(&sounds::CHIME, Urgency::Minor, text));
        }
        if !self.has_seen_gate && self.is_gate_visible() {
            self.has_seen_gate = true;
            let cue = Cue::new(&sounds::KEYCARD, Urgency::Progress, "There is the gate!");
            self.player.emit_cue(cues, self.get_gate_position(), cue);
        }
        if self.status() == Status::Won {
            cues.push(Cue::new(&sounds::WON, Urgency::Progress, Self::SPEC.presentation.victory));
        }
    }

    fn aide() -> Box<dyn Assist<Self>> {
        Box::<FirstPersonAssist>::default()
    }

    fn status(&self) -> Status {
        if self.player.cell() == self.world.map.exit() { Status::Won } else { Status::Playing }
    }

    fn survey(&self) -> Vec<PendingObjective> {
        list_objectives(&self.world.map, &self.player, &[])
    }

    fn describe(&self, text: &mut String) {
        if self.status() == Status::Won {
            return text.push_str(Self::SPEC.presentation.victory);
        }
        narration::describe_player(&self.world.map, &self.player, text);
        narration::describe_location(&self.player, "gate", self.get_gate_position(), text);
    }

    fn report(&self, emit_field: &mut dyn FnMut(&'static str, Field)) {
        self.player.controller().report_pose(emit_field);
    }

    fn checksum(&self, sum: &mut Checksum) {
        self.player.update_checksum(&self.world, sum);
        sum.add(self.ticks.into());
        sum.add(u64::from(self.has_found_hall) << 1 | u64::from(self.has_seen_gate));
    }
}

impl FirstPersonGame for Escape {
    fn world(&self) -> &World {
        &self.world
    }

    fn player(&self) -> &Player {
        &self.player
    }
}

impl Autopilot<Escape> for Navigator {
    fn new(_: &Escape, _: u32) -> Self {
        Self::default()
    }

    fn steer(&mut self, game: &Escape, budget: u32) -> Option<Input> {
        self.steer(&game.world, &game.player, &game.get_goals(), budget)
    }
}

impl Escape {
    pub(crate) fn level(&self) -> &Level {
        &self.levels[0]
    }

    pub(crate) fn get_gate_position(&self) -> Vec2 {
        centre_of(self.world.map.exit())
    }

    fn is_gate_visible(&self) -> bool {
        let pose = self.player.pose();
        let ray = self.get_gate_position() - pose.position;
        ray.length() < GATE_SIGHT_RANGE
            && ray.dot(pose.heading.direction()) > GATE_SIGHT_COSINE * ray.length()
            && self.world.map.has_line_of_sight(pose.position, self.get_gate_position())
    }
}
