//! Draws the animation above the toolbar.

use raycade_engine::{Frame, Moment, View, ivec2};
use raycade_maze::render::AnimationLayout;

use crate::MazeLab;

/// Maze Lab's view, which is stateless.
#[derive(Debug)]
pub struct MazeLabView;

impl View<MazeLab> for MazeLabView {
    fn new(_: &MazeLab) -> Self {
        Self
    }

    fn draw(&mut self, lab: &MazeLab, moment: &Moment<'_>, frame: &mut Frame) {
        let extent = frame.pixels.size().end() - ivec2(0, moment.toolbar_height as i32);
        let glyph_size = frame.glyph_size.end();
        let layout = AnimationLayout { extent, glyph_size, has_text: moment.shows_hud };
        let note = if lab.is_paused { "(paused)" } else { "" };
        layout.draw(&lab.experiment.animation, lab.experiment.heatmap.as_ref(), note, frame);
    }
}
