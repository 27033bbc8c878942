//! Draws the maze and the HUD.

use alloc::vec::Vec;

use raycade_engine::art::pulse_wave;
use raycade_engine::{
    Anchor, Canvas, Frame, Grid, Moment, Rgb, Role, TickDuration, View, WAYS, centre_of, vec2,
};
use raycade_first_person::art::dungeon::TORCH_LIGHT;
use raycade_first_person::hud::{Minimap, draw_compass, draw_crosshair};
use raycade_first_person::spec::settings::{CROSSHAIR, FIELD_OF_VIEW, MINIMAP};
use raycade_first_person::{LampStyle, PointLight, SceneBuilder};
use raycade_raycast::{Sprite, Texture};

use crate::decor::{Decorator, Fixture};
use crate::{Escape, art};

/// The period of an orb's pulsing, in seconds.
const ORB_PERIOD: f32 = 3.0;

const GATE_GREEN: Rgb = Rgb(0x5fff87);

#[derive(Debug)]
pub struct EscapeView {
    scene: SceneBuilder,
    fixtures: Grid<Option<Fixture>>,
    orb: Texture,
}

impl View<Escape> for EscapeView {
    fn new(game: &Escape) -> Self {
        let (art, mut scene) = art::build_scene();
        let (map, fixtures) = Decorator::new(game, &art, &scene.assets.themes).build_map();
        scene.map = map;
        Self { scene, fixtures, orb: art.orb }
    }

    fn draw(&mut self, game: &Escape, moment: &Moment<'_>, frame: &mut Frame) {
        let scene = &mut self.scene;
        let camera = game.player.controller().build_camera(moment, &FIELD_OF_VIEW);
        let projection = camera.get_projection(frame.pixels.size());
        scene.begin_frame(&game.world, true, projection, game.ticks, moment.blend);
        for cell in scene.get_visible_cells() {
            match (self.fixtures[cell], scene.assets.lamp) {
                (Some(Fixture::Torch(direction)), LampStyle::Torch(torch)) => {
                    scene.add_torch(torch, cell, WAYS[direction as usize]);
                }
                (Some(Fixture::Orb), _) => {
                    let pulse_amount = pulse_wave(scene.get_phase(cell, ORB_PERIOD));
                    let (height, size) = (0.77 + 0.025 * pulse_amount, 0.3 + 0.08 * pulse_amount);
                    let (position, texture) = (centre_of(cell), self.orb);
                    scene.add_shadow(position, 0.3);
                    scene.add_sprite(Sprite { position, height, size, texture, phase: 0.0 });
                }
                _ => {}
            }
        }
        if moment.is_title
            && let LampStyle::Torch(torch) = scene.assets.lamp
        {
            let (position, extent) = (camera.position, frame.pixels.size().end().as_vec2());
            scene.add_light(PointLight { position, colour: TORCH_LIGHT, range: 4.0 });
            for x_fraction in [0.11, 0.89] {
                let (centre, side) = (extent * vec2(x_fraction, 0.66), 0.8 * extent.min_element());
                scene.add_overlay((torch, x_fraction), centre, side, 0.0);
            }
        }
        scene.render_frame(moment, (Rgb::BLACK, 0.0), frame);
        if moment.shows_hud {
            draw_hud(game, moment, frame);
        }
    }

    fn list_textures() -> Vec<Canvas> {
        art::build_scene().1.atlas.draw_swatches()
    }
}

fn draw_hud(game: &Escape, moment: &Moment<'_>, frame: &mut Frame) {
    let pose = game.player.controller().interpolate_pose(moment.blend);
    let exit = game.get_gate_position();
    if moment.settings.is_on(&CROSSHAIR) {
        draw_crosshair(&mut frame.pixels, Rgb::WHITE);
    }
    if moment.settings.is_on(&MINIMAP) {
        Minimap::draw(frame, &game.world.map, &game.player, &pose);
    }
    let (bearing, distance) = (pose.get_bearing_to(exit), pose.get_rounded_distance(exit));
    draw_compass(frame, bearing, GATE_GREEN, format_args!("Gate {distance}"));
    let time = TickDuration(game.ticks);
    frame.text.push_line(Anchor::BottomLeft, Role::Hud, format_args!("{time:#}"));
    if game.player.has_keycard() {
        frame.text.push_line(Anchor::BottomRight, Role::Goal, "Keycard");
    }
}
