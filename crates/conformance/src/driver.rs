//! Random input and test frames.

use raycade_engine::{
    CommandInvocation, DynGame, Frame, Input, Moment, Rgb, Rng, Settings, Size, Spec,
};
use raycade_runtime::script::InputSpan;

pub const GLYPH_SIZE: Size = Size::new(1, 2);
pub const FRAME_SIZE: Size = Size::new(48, 28);
/// A valid colour's top byte is 0, so this marks a pixel that was not painted.
const UNPAINTED: Rgb = Rgb(u32::MAX);

/// Returns endless random input that changes a few times a second and exceeds the axes' limits.
pub fn generate_inputs(spec: &'static Spec, seed: u64) -> impl Iterator<Item = Input> {
    let mut rng = Rng::new(seed, 0);
    let spans = core::iter::repeat_with(move || {
        let command = rng.choose(spec.input.commands.iter().zip(0..));
        let invocation = command.map(|(definition, command)| CommandInvocation {
            command,
            value: rng.next_below(definition.values.len() as u32) as u16,
        });
        let axes = [(); 4].map(|()| rng.next_u32() as i16 >> rng.next_below(12));
        let input = Input { buttons: rng.next_u32() as u16, axes, invocation };
        InputSpan { input, ticks: rng.next_below(60) }.iter_inputs()
    });
    spans.flatten()
}

pub fn draw_frame(game: &mut dyn DynGame, size: Size, blend: f32) -> Frame {
    let mut frame = Frame::new(size, GLYPH_SIZE);
    frame.pixels.cells_mut().fill(UNPAINTED);
    game.draw(&Moment { blend, ..Moment::new(&Settings::default()) }, &mut frame);
    frame
}
