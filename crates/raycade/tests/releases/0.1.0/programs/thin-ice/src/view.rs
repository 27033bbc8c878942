//! The picture, in discs, so that it suits any size from a terminal's up.

use raycade_engine::{Frame, Moment, Rect, Rgb, Vec2, View, centre_of};

use crate::Penguin;

pub struct Painter;

impl View<Penguin> for Painter {
    fn new(_: &Penguin) -> Self {
        Self
    }

    fn draw(&mut self, game: &Penguin, moment: &Moment<'_>, frame: &mut Frame) {
        let [sea, ice, rock, lamp] = [0x10284a, 0xb0dcf4, 0x56607c, 0xff9a2e].map(Rgb);
        let (canvas, size) = (&mut frame.pixels, game.grid.size());
        let scale = (canvas.size().end() / (size.end() + 1)).min_element().max(1);
        let corner = (canvas.size().end() - size.end() * scale) / 2;
        canvas.fill(canvas.size().into(), sea);
        canvas.fill(Rect::new(corner, size.end() * scale), ice);
        let mut disc = |at: Vec2, radius: f32, colour| {
            canvas.disc(corner.as_vec2() + at * scale as f32, radius * scale as f32, colour, 1.0);
        };
        for cell in size.positions() {
            match game.grid[cell] {
                b'#' => disc(centre_of(cell), 0.46, rock),
                b'o' => disc(centre_of(cell), 0.52, sea),
                b'E' => disc(centre_of(cell), 0.46, lamp),
                _ => {}
            }
        }
        // Its body, belly and beak: how far down each is, and how large.
        let penguin = [(0.0, 0.42, Rgb::BLACK), (0.14, 0.25, Rgb::WHITE), (-0.16, 0.09, lamp)];
        for (down, radius, colour) in penguin {
            disc(
                game.position(moment.blend) + Vec2::Y * down,
                radius * (1.0 - moment.epilogue),
                colour,
            );
        }
    }
}
