//! Type-erased games, so that one list can hold different [`Game`] types.

use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;

use crate::{
    Assist, Autopilot, Canvas, Checksum, Cue, Field, Frame, Game, Guide, IVec2, Input, Level,
    Moment, PendingObjective, ResultSink, Settings, Setup, Spec, Status, Tooling, TurnResult,
    TurnSimulation, VerbSyntax, View,
};

/// A game's static data and constructor.
#[derive(Clone, Copy, Debug)]
pub struct Cartridge {
    /// See [`Game::SPEC`].
    pub spec: &'static Spec,
    /// Whether the game menu lists the game. See [`unlisted`](Self::unlisted).
    pub is_listed: bool,
    start: fn(&Setup) -> Box<dyn DynGame>,
    /// See [`Game::TOOLING`].
    pub tooling: Tooling,
    /// See [`Game::GUIDE`].
    pub guide: Guide,
}

impl Cartridge {
    /// Creates the cartridge of `G`.
    pub const fn of<G: Game>() -> Self {
        Self {
            spec: G::SPEC,
            is_listed: true,
            start: |setup| {
                let levels = setup.custom_levels.clone().unwrap_or_else(|| G::levels(setup).into());
                GameInstance::new_boxed(G::new(setup, &levels), levels)
            },
            tooling: G::TOOLING,
            guide: G::GUIDE,
        }
    }

    /// Hides the game from the menu of games, for a build that includes it only so that another game
    /// can open levels in it. It must come after every listed game in the list.
    pub const fn unlisted(self) -> Self {
        Self { is_listed: false, ..self }
    }

    /// Returns the index in `games` of the game with this name or title, ignoring case.
    pub fn find_index(games: &[Self], name: &str) -> Option<usize> {
        let is_match = |candidate: &str| candidate.eq_ignore_ascii_case(name);
        games.iter().position(|game| is_match(game.spec.name) || is_match(game.spec.title))
    }

    /// Starts a run from `setup`.
    pub fn start(&self, setup: &Setup) -> Box<dyn DynGame> {
        (self.start)(setup)
    }
}

/// A running [`Game`], with a view and an autopilot that are created on first use.
pub trait DynGame {
    /// Returns the levels of the run.
    fn levels(&self) -> &[Level];
    /// See [`Game::step`]. Does nothing after the game has ended.
    fn step(&mut self, input: &Input, cues: &mut Vec<Cue>);
    /// See [`Game::status`].
    fn status(&self) -> Status;
    /// See [`Hooks::get_level_index`](crate::Hooks::get_level_index).
    fn get_level_index(&self) -> u32;
    /// See [`Hooks::report_results`](crate::Hooks::report_results).
    fn report_results(&self, row: &mut ResultSink<'_>);
    /// See [`Hooks::update_setup`](crate::Hooks::update_setup).
    fn update_setup(&self, setup: &mut Setup);
    /// See [`Hooks::is_idle`](crate::Hooks::is_idle).
    fn is_idle(&self) -> bool;
    /// See [`Hooks::write_toolbar_value`](crate::Hooks::write_toolbar_value).
    fn write_toolbar_value(&self, group: &str, text: &mut String);
    /// See [`Hooks::get_level_request`](crate::Hooks::get_level_request).
    fn get_level_request(&self) -> Option<&str>;
    /// See [`Game::describe`].
    fn describe(&self, text: &mut String);
    /// See [`Game::report`].
    fn report(&self, field: &mut dyn FnMut(&'static str, Field));
    /// See [`Game::checksum`].
    fn checksum(&self) -> Checksum;
    /// Replaces the pixels and the text of `frame`. See [`View::draw`].
    fn draw(&mut self, moment: &Moment<'_>, frame: &mut Frame);
    /// See [`Autopilot::steer`].
    fn steer(&mut self, budget: u32) -> Option<Input>;
    /// Discards the autopilot's plan, which is stale after other input. The next autopilot is
    /// created with this [`attempt`](Autopilot::new).
    fn reset_autopilot(&mut self, attempt: u32);
    /// See [`View::list_textures`].
    fn list_textures(&self) -> Vec<Canvas>;
    /// See [`Game::survey`].
    fn survey(&self) -> Vec<PendingObjective>;
    /// See [`Hooks::visit_reachable`](crate::Hooks::visit_reachable).
    fn visit_reachable(&self, visit: &mut dyn FnMut(IVec2));
    /// Starts a run on edited `levels`, [keeping the position](crate::Hooks::restore_position).
    fn reload_levels(&self, setup: &Setup, levels: Rc<[Level]>) -> Box<dyn DynGame>;
    /// Clones the game state, without the view or the autopilot.
    fn clone_game(&self) -> Box<dyn DynGame>;
    /// Returns the syntax of each of the [`Game::VERBS`].
    fn list_verbs(&self) -> Vec<VerbSyntax>;
    /// Runs the verb at `index` in [`list_verbs`](Self::list_verbs) on a clone of the game.
    fn simulate_verb(&self, index: usize, argument: Option<u32>) -> TurnResult;
    /// See [`Assist::adjust_input`].
    fn adjust_input(&mut self, settings: &Settings, input: &mut Input);
    /// See [`Assist::emit_cues`].
    fn emit_cues(&mut self, settings: &Settings, input: &Input, cues: &mut Vec<Cue>);
}

struct GameInstance<G: Game> {
    game: G,
    levels: Rc<[Level]>,
    view: Option<G::View>,
    autopilot: Option<G::Autopilot>,
    attempt: u32,
    assist: Box<dyn Assist<G>>,
}

impl<G: Game> GameInstance<G> {
    fn new_boxed(game: G, levels: Rc<[Level]>) -> Box<dyn DynGame> {
        Box::new(Self { game, levels, view: None, autopilot: None, attempt: 0, assist: G::aide() })
    }
}

impl<G: Game> DynGame for GameInstance<G> {
    fn levels(&self) -> &[Level] {
        &self.levels
    }

    fn step(&mut self, input: &Input, cues: &mut Vec<Cue>) {
        if self.game.status() == Status::Playing {
            self.game.step(input, cues);
        }
    }

    fn status(&self) -> Status {
        self.game.status()
    }

    fn get_level_index(&self) -> u32 {
        (G::HOOKS.get_level_index)(&self.game)
    }

    fn report_results(&self, row: &mut ResultSink<'_>) {
        (G::HOOKS.report_results)(&self.game, row);
    }

    fn update_setup(&self, setup: &mut Setup) {
        (G::HOOKS.update_setup)(&self.game, setup);
    }

    fn is_idle(&self) -> bool {
        (G::HOOKS.is_idle)(&self.game)
    }

    fn write_toolbar_value(&self, group: &str, text: &mut String) {
        (G::HOOKS.write_toolbar_value)(&self.game, group, text);
    }

    fn get_level_request(&self) -> Option<&str> {
        (G::HOOKS.get_level_request)(&self.game)
    }

    fn describe(&self, text: &mut String) {
        self.game.describe(text);
    }

    fn report(&self, field: &mut dyn FnMut(&'static str, Field)) {
        self.game.report(field);
    }

    fn checksum(&self) -> Checksum {
        let mut checksum = Checksum::default();
        self.game.checksum(&mut checksum);
        checksum
    }

    fn draw(&mut self, moment: &Moment<'_>, frame: &mut Frame) {
        frame.text.clear();
        self.view.get_or_insert_with(|| View::new(&self.game)).draw(&self.game, moment, frame);
    }

    fn steer(&mut self, budget: u32) -> Option<Input> {
        let pilot = self.autopilot.get_or_insert_with(|| Autopilot::new(&self.game, self.attempt));
        pilot.steer(&self.game, budget)
    }

    fn reset_autopilot(&mut self, attempt: u32) {
        (self.autopilot, self.attempt) = (None, attempt);
    }

    fn list_verbs(&self) -> Vec<VerbSyntax> {
        G::VERBS.iter().copied().flatten().map(|verb| verb.syntax).collect()
    }

    fn simulate_verb(&self, index: usize, argument: Option<u32>) -> TurnResult {
        let verb = G::VERBS.iter().copied().flatten().nth(index);
        verb.map_or_default(|verb| TurnSimulation::simulate(&self.game, verb, argument))
    }

    fn adjust_input(&mut self, settings: &Settings, input: &mut Input) {
        self.assist.adjust_input(&self.game, settings, input);
    }

    fn emit_cues(&mut self, settings: &Settings, input: &Input, cues: &mut Vec<Cue>) {
        self.assist.emit_cues(&self.game, settings, input, cues);
    }

    fn list_textures(&self) -> Vec<Canvas> {
        G::View::list_textures()
    }

    fn survey(&self) -> Vec<PendingObjective> {
        self.game.survey()
    }

    fn visit_reachable(&self, visit: &mut dyn FnMut(IVec2)) {
        (G::HOOKS.visit_reachable)(&self.game, visit);
    }

    fn reload_levels(&self, setup: &Setup, levels: Rc<[Level]>) -> Box<dyn DynGame> {
        let mut game = G::new(setup, &levels);
        (G::HOOKS.restore_position)(&mut game, &self.game);
        Self::new_boxed(game, levels)
    }

    fn clone_game(&self) -> Box<dyn DynGame> {
        Self::new_boxed(self.game.clone(), Rc::clone(&self.levels))
    }
}
