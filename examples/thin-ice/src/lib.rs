//! Thin Ice, a complete game to copy: a penguin slides until something stops it.
//!
//! This file has the rules. `view.rs` draws them, and `pilot.rs` plays by them.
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

/// The list of games that `main.rs` and the browser build offer.
pub const GAMES: &[Cartridge] = &[Cartridge::of::<Penguin>()];
#[cfg(target_arch = "wasm32")]
raycade_web::export!(GAMES);

// The letters of a level file.
const ICE: u8 = b'.';
const ROCK: u8 = b'#';
const WATER: u8 = b'o';
const START: u8 = b'S';
const HOME: u8 = b'E';

/// The time to slide across one cell. There are 120 ticks in a second.
const TICKS_PER_CELL: u32 = 7;
/// The amount of an axis when a key is down, or a stick is at its edge.
const FULL_PUSH: i16 = 100;
/// A stick that is pushed no further than this does nothing.
const DEAD_ZONE: i32 = 30;
const EAST: Axis = Axis { name: "x", slot: 0, limit: FULL_PUSH };
const NORTH: Axis = Axis { name: "y", slot: 1, limit: FULL_PUSH };
/// A sine wave that falls from 180 Hz to 60 Hz in 120 ms, at half volume.
const THUD: Sound = Sound::new(1, &[Wave::Sine.tone([180, 60], [0, 120], 50)]);

/// The whole state of the game. The runtime clones it, so it holds no art.
#[derive(Clone)]
struct Penguin {
    grid: Grid<u8>,
    cell: IVec2,
    /// The direction of the slide, or zero at rest.
    direction: IVec2,
    /// The ticks since the penguin left the centre of `cell`.
    slide_ticks: u32,
}

impl Game for Penguin {
    // The runtime builds the title screen, help, key bindings and touch pad from this.
    const SPEC: &'static Spec = &Spec {
        name: "thin-ice",
        title: "Thin Ice",
        blurb: "Slide home to the orange light, and keep out of the water.",
        legend: Legend { letters: "#.SEo", limit: Size::new(24, 14), ..Spec::BARE.legend },
        levels: &[include_str!("../levels/1.level"), include_str!("../levels/2.level")],
        controls: &[
            bind_slide("north", &[Key::Up], &NORTH, FULL_PUSH),
            bind_slide("west", &[Key::Left], &EAST, -FULL_PUSH),
            bind_slide("south", &[Key::Down], &NORTH, -FULL_PUSH),
            bind_slide("east", &[Key::Right], &EAST, FULL_PUSH),
        ],
        first_keys: &["Slide"],
        axes: &[EAST, NORTH],
        stick: &[&EAST, &NORTH],
        ..Spec::BARE
    };
    type View = view::Renderer;
    type Autopilot = pilot::Pilot;

    fn new(_: &Setup, levels: &Rc<[Level]>) -> Self {
        let level = &levels[0];
        let cell = level.find(START).expect("the parser requires a start");
        Self { grid: level.grid.clone(), cell, direction: IVec2::ZERO, slide_ticks: 0 }
    }

    // The only method that changes the state.
    fn step(&mut self, input: &Input, cues: &mut Vec<Cue>) {
        if self.direction == IVec2::ZERO {
            if let Some(direction) = read_direction(input)
                && self.can_slide(self.cell, direction)
            {
                self.direction = direction;
            }
            return;
        }
        self.slide_ticks += 1;
        if self.slide_ticks == TICKS_PER_CELL {
            self.slide_ticks = 0;
            self.cell += self.direction;
        }
        if !self.can_slide(self.cell, self.direction) {
            self.direction = IVec2::ZERO;
            cues.push(Cue::new(&THUD, Urgency::Plain, "You stop."));
        }
    }

    fn status(&self) -> Status {
        match self.grid[self.cell] {
            HOME => Status::Won,
            WATER => Status::Lost,
            _ => Status::Playing,
        }
    }

    // For a player who cannot see the screen.
    fn describe(&self, text: &mut String) {
        _ = write!(text, "You are at {} east, {} south.", self.cell.x, self.cell.y);
    }

    // For scripts, and for the conformance test that the player stays in the level.
    fn report(&self, field: &mut dyn FnMut(&'static str, Field)) {
        field("x", Field::Measure(centre_of(self.cell).x));
        field("y", Field::Measure(centre_of(self.cell).y));
    }

    // Replays are verified against this, so it must cover all that `step` changes.
    fn checksum(&self, checksum: &mut Checksum) {
        checksum.add_point(self.get_position(0.0));
        checksum.add_point(self.direction.as_vec2());
    }
}

impl Penguin {
    /// Returns whether a slide continues from `cell`. Water and home end it, as do rocks and edges.
    fn can_slide(&self, cell: IVec2, direction: IVec2) -> bool {
        let is_on_ice = matches!(self.grid[cell], ICE | START);
        let is_blocked = matches!(self.grid.get(cell + direction), None | Some(&ROCK));
        is_on_ice && !is_blocked
    }

    /// Returns the position in cells, `blend` of a tick after the last step.
    fn get_position(&self, blend: f32) -> Vec2 {
        let ticks = self.slide_ticks as f32 + blend;
        centre_of(self.cell) + self.direction.as_vec2() * ticks / TICKS_PER_CELL as f32
    }
}

/// Returns the grid direction that is nearest to the input, unless that is in the dead zone.
fn read_direction(input: &Input) -> Option<IVec2> {
    // Rows count downward, so north is negative y.
    let push = ivec2(input.amount(&EAST), -input.amount(&NORTH));
    let nearest = WAYS.into_iter().max_by_key(|direction| direction.dot(push))?;
    (nearest.dot(push) > DEAD_ZONE).then_some(nearest)
}

/// Creates a control that pushes `axis`. All four share the row "Slide" in the help.
const fn bind_slide(
    name: &'static str,
    keys: &'static [Key],
    axis: &'static Axis,
    amount: i16,
) -> Control {
    let effect = Effect::Push(axis, amount, Feel::Aim { tap: FULL_PUSH as u16 });
    Control::single(name, name, keys, effect).in_group("Slide")
}
