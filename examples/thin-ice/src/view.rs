//! Draws the game as discs, which look right at any size from a terminal's up.

use raycade_engine::{Frame, Moment, Rect, Rgb, Vec2, View, centre_of};

use crate::{HOME, Penguin, ROCK, WATER};

const SEA_BLUE: Rgb = Rgb(0x10284a);
const ICE_BLUE: Rgb = Rgb(0xb0dcf4);
const GREY: Rgb = Rgb(0x56607c);
const ORANGE: Rgb = Rgb(0xff9a2e);

/// A view owns a game's textures and buffers. This one needs none.
pub struct Renderer;

impl View<Penguin> for Renderer {
    fn new(_: &Penguin) -> Self {
        Self
    }

    fn draw(&mut self, game: &Penguin, moment: &Moment<'_>, frame: &mut Frame) {
        let canvas = &mut frame.pixels;
        let (frame_size, grid_size) = (canvas.size().end(), game.grid.size().end());
        // Centre the level, with at least half a cell of sea on each side.
        let pixels_per_cell = (frame_size / (grid_size + 1)).min_element().max(1);
        let origin = (frame_size - grid_size * pixels_per_cell) / 2;
        canvas.fill(canvas.size().into(), SEA_BLUE);
        canvas.fill(Rect::new(origin, grid_size * pixels_per_cell), ICE_BLUE);

        // `centre` and `radius` are in cells.
        let mut draw_disc = |centre: Vec2, radius: f32, colour| {
            let scale = pixels_per_cell as f32;
            canvas.disc(origin.as_vec2() + centre * scale, radius * scale, colour, 1.0);
        };
        for cell in game.grid.size().positions() {
            match game.grid[cell] {
                ROCK => draw_disc(centre_of(cell), 0.46, GREY),
                WATER => draw_disc(centre_of(cell), 0.52, SEA_BLUE),
                HOME => draw_disc(centre_of(cell), 0.46, ORANGE),
                _ => {}
            }
        }

        // `blend` keeps motion smooth between steps. `epilogue` shrinks the penguin at the end.
        let body = game.get_position(moment.blend);
        let (belly, beak) = (body + Vec2::Y * 0.14, body - Vec2::Y * 0.16);
        let size = 1.0 - moment.epilogue;
        draw_disc(body, 0.42 * size, Rgb::BLACK);
        draw_disc(belly, 0.25 * size, Rgb::WHITE);
        draw_disc(beak, 0.09 * size, ORANGE);
    }
}
