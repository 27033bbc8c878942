//! Thin Ice: a whole game, to copy. A penguin slides until something stops it.
#![no_std]

extern crate alloc;

mod pilot;
mod view;

use alloc::{rc::Rc, string::String, vec::Vec};
use core::fmt::Write;

use raycade_engine::{
    Axis, Cartridge, Checksum, Control, Cue, Effect, Feel, Field, Game, Grid, IVec2, Input, Key,
    Legend, Level, Setup, Size, Sound, Spec, Status, Urgency, Vec2, WAYS, Wave, centre_of, ivec2,
};

/// What each front end is handed.
pub const GAMES: &[Cartridge] = &[Cartridge::of::<Penguin>()];
#[cfg(target_arch = "wasm32")]
raycade_web::export!(GAMES);

const STEPS_PER_CELL: u32 = 7;
const EAST: Axis = Axis { name: "x", slot: 0, limit: 100 };
const NORTH: Axis = Axis { name: "y", slot: 1, limit: 100 };
const THUD: Sound = Sound::new(1, &[Wave::Sine.tone([180, 60], [0, 120], 50)]);

/// In its level `#` is rock, `o` is water and `E` is home.
#[derive(Clone)]
struct Penguin {
    grid: Grid<u8>,
    cell: IVec2,
    /// The way that it is sliding, if it is, and the steps since it left `cell`.
    way: IVec2,
    glide: u32,
}

impl Game for Penguin {
    const SPEC: &'static Spec = &Spec {
        name: "thin-ice",
        title: "Thin Ice",
        blurb: "Slide home to the orange light, and keep out of the water.",
        legend: Legend { letters: "#.SEo", limit: Size::new(24, 14), ..Spec::BARE.legend },
        levels: &[include_str!("../levels/1.level"), include_str!("../levels/2.level")],
        controls: &[
            slide("north", &[Key::Up], &NORTH, 100),
            slide("west", &[Key::Left], &EAST, -100),
            slide("south", &[Key::Down], &NORTH, -100),
            slide("east", &[Key::Right], &EAST, 100),
        ],
        first_keys: &["Slide"],
        axes: &[EAST, NORTH],
        stick: &[&EAST, &NORTH],
        ..Spec::BARE
    };
    type View = view::Painter;
    type Autopilot = pilot::Pilot;

    fn new(_: &Setup, levels: &Rc<[Level]>) -> Self {
        let cell = levels[0].find(b'S').unwrap_or_default();
        Self { grid: levels[0].grid.clone(), cell, way: IVec2::ZERO, glide: 0 }
    }

    fn step(&mut self, input: &Input, cues: &mut Vec<Cue>) {
        if self.way == IVec2::ZERO {
            let lean = ivec2(input.amount(&EAST), -input.amount(&NORTH));
            let way = WAYS.into_iter().max_by_key(|way| way.dot(lean)).unwrap_or_default();
            self.way = way * i32::from(way.dot(lean) > 30 && self.slides(self.cell, way));
            return;
        }
        self.glide = (self.glide + 1) % STEPS_PER_CELL;
        self.cell += self.way * i32::from(self.glide == 0);
        if !self.slides(self.cell, self.way) {
            self.way = IVec2::ZERO;
            cues.push(Cue::new(&THUD, Urgency::Plain, "You stop."));
        }
    }

    fn status(&self) -> Status {
        match self.grid[self.cell] {
            b'E' => Status::Won,
            b'o' => Status::Lost,
            _ => Status::Playing,
        }
    }

    fn describe(&self, words: &mut String) {
        _ = write!(words, "You are at {} east, {} south.", self.cell.x, self.cell.y);
    }

    fn report(&self, field: &mut dyn FnMut(&'static str, Field)) {
        field("x", Field::Measure(centre_of(self.cell).x));
        field("y", Field::Measure(centre_of(self.cell).y));
    }

    fn checksum(&self, sum: &mut Checksum) {
        sum.add_point(self.position(0.0));
        sum.add_point(self.way.as_vec2());
    }
}

impl Penguin {
    fn slides(&self, from: IVec2, way: IVec2) -> bool {
        b".S".contains(&self.grid[from]) && self.grid.get(from + way).is_some_and(|&to| to != b'#')
    }

    fn position(&self, blend: f32) -> Vec2 {
        centre_of(self.cell)
            + self.way.as_vec2() * (self.glide as f32 + blend) / STEPS_PER_CELL as f32
    }
}

const fn slide(name: &'static str, keys: &'static [Key], axis: &'static Axis, by: i16) -> Control {
    Control::single(name, name, keys, Effect::Push(axis, by, Feel::Aim { tap: 100 }))
        .in_group("Slide")
}
