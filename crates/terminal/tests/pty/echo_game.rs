//! A game that shows its input as counters, and panics or writes to standard error on request.

use std::rc::Rc;

use raycade_engine::{
    Anchor, Autopilot, Axis, Button, Checksum, Control, Cue, Effect, Feel, Field, Frame, Game,
    Input, InputSpec, Key, Level, Moment, Rgb, Role, Setup, Spec, Status, View,
};

const WALK: Axis = Axis { name: "walk", slot: 0, limit: 100 };
const TURN: Axis = Axis { name: "turn", slot: 1, limit: i16::MAX };
const PITCH: Axis = Axis { name: "pitch", slot: 2, limit: i16::MAX };
const FIRE: Button = Button(0);
const PANIC: Button = Button(1);
const WARN: Button = Button(2);

/// The colour of every pixel. It is not in the palette.
pub const BACKGROUND: Rgb = Rgb(0x336699);

#[derive(Clone, Default)]
pub struct Echo {
    last: Input,
    ticks: i32,
    shots: i32,
    heading: i32,
    warnings: i32,
    /// The walk axis in the tick of the last shot.
    speed_at_shot: i32,
}

impl Game for Echo {
    const SPEC: &'static Spec = &Spec {
        name: "echo",
        title: "Echo",
        blurb: "Shows its input.",
        controls: &[
            Control::single(
                "forward",
                "Walk",
                &[Key::Char('w'), Key::Up],
                Effect::Push(&WALK, 100, Feel::Forward),
            ),
            Control::single(
                "fire",
                "Fire",
                &[Key::Char(' '), Key::PageUp, Key::LeftButton],
                Effect::Hold(FIRE),
            ),
            Control::single("panic", "Panic", &[Key::Char('x')], Effect::Hold(PANIC)),
            Control::single("warn", "Warn", &[Key::Char('e')], Effect::Hold(WARN)),
        ],
        axes: &[WALK, TURN, PITCH],
        input: InputSpec { look_axes: Some([&TURN, &PITCH]), ..Spec::BARE.input },
        ..Spec::BARE
    };

    type View = EchoView;
    type Autopilot = IdleAutopilot;

    fn new(_: &Setup, _: &Rc<[Level]>) -> Self {
        Self::default()
    }

    fn step(&mut self, input: &Input, _: &mut Vec<Cue>) {
        let is_pressed = |button| input.is_held(button) && !self.last.is_held(button);
        assert!(!is_pressed(PANIC), "the game broke");
        if is_pressed(WARN) {
            eprintln!("ALSA: underrun");
            self.warnings += 1;
        }
        if is_pressed(FIRE) {
            (self.shots, self.speed_at_shot) = (self.shots + 1, input.amount(&WALK));
        }
        self.heading += input.amount(&TURN);
        self.ticks += 1;
        self.last = *input;
    }

    fn status(&self) -> Status {
        Status::Playing
    }

    fn describe(&self, text: &mut String) {
        text.push_str(Self::SPEC.blurb);
    }

    fn report(&self, field: &mut dyn FnMut(&'static str, Field)) {
        for (name, value) in self.get_counters() {
            field(name, Field::Count(value));
        }
    }

    fn checksum(&self, checksum: &mut Checksum) {
        *checksum = self.get_counters().map(|(_, value)| value as u64).into_iter().collect();
    }
}

impl Echo {
    fn get_counters(&self) -> [(&'static str, i32); 7] {
        [
            ("ticks", self.ticks),
            ("speed", self.last.amount(&WALK)),
            ("firing", self.last.is_held(FIRE).into()),
            ("shots", self.shots),
            ("speed-at-shot", self.speed_at_shot),
            ("heading", self.heading),
            ("warnings", self.warnings),
        ]
    }
}

pub struct EchoView;

impl View<Echo> for EchoView {
    fn new(_: &Echo) -> Self {
        Self
    }

    fn draw(&mut self, game: &Echo, _: &Moment<'_>, frame: &mut Frame) {
        frame.pixels.cells_mut().fill(BACKGROUND);
        for (name, value) in game.get_counters() {
            frame.text.push_pair(Anchor::TopLeft, Role::Hud, name, value);
        }
    }
}

pub struct IdleAutopilot;

impl Autopilot<Echo> for IdleAutopilot {
    fn new(_: &Echo, _: u32) -> Self {
        Self
    }

    fn steer(&mut self, _: &Echo, _: u32) -> Option<Input> {
        Some(Input::default())
    }
}
