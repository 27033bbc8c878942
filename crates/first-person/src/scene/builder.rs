//! Builds each frame's scene from the world: walls, doors, items, lamps and the exit.

use alloc::vec::Vec;

use raycade_engine::art::{hash_noise, pulse_wave};
use raycade_engine::{
    FloatExt, Frame, IVec2, Moment, Rect, Rgb, STEP_SECONDS, STEPS_PER_SECOND, Size, Vec2, WAYS,
    cell_of, centre_of, vec2,
};
use raycade_raycast::{
    Atlas, Block, Camera, Cell, Fill, Fog, Map, Projection, Renderer, Scene, Sprite, Texel, Texture,
};

use super::blocks::get_block;
use super::lighting::PointLight;
use super::{LampStyle, LevelAssets};
use crate::spec::settings::{BRIGHTNESS, FLOOR_TEXTURES};
use crate::{Tile, World};

/// The fog range, in cells. Sprites shrink over the last `SPRITE_FADE_DISTANCE` to avoid popping.
const VIEW_DISTANCE: i32 = 18;
const SPRITE_FADE_DISTANCE: f32 = 4.0;
const VISIBLE_AREA: Size = Size::square(2 * VIEW_DISTANCE as u32 + 1);
/// A common multiple of all animation periods, so that the clock can wrap without a jump.
const ANIMATION_LOOP_TICKS: u32 = 12 * STEPS_PER_SECOND;
/// Animation periods, in seconds.
const WALL_PERIOD: f32 = 2.0;
const FLAME_PERIOD: f32 = 0.6;
const HOVER_PERIOD: f32 = 1.5;
/// The distance from a cell's centre to a wall-mounted torch, in cells.
pub const TORCH_OFFSET: f32 = 0.39;
/// The depth of overlay sprites, in cells. It is less than the distance to any wall.
const OVERLAY_DEPTH: f32 = 0.11;

/// Collects a frame's sprites, blocks and lights, and renders them. Call [`Self::begin_frame`],
/// then any of the `add_` methods, then [`Self::render_frame`].
#[derive(Debug)]
pub struct SceneBuilder {
    /// The level's textures.
    pub assets: LevelAssets,
    /// Surfaces and static lighting. [`Self::begin_frame`] updates the fill of visible cells.
    pub map: Map,
    /// The storage of all textures.
    pub atlas: Atlas,
    /// The current frame's camera and size.
    pub projection: Projection,
    shadow: Texture,
    /// The static light of each corner that this frame's dynamic lights changed.
    saved_lights: Vec<(IVec2, Rgb)>,
    sprites: Vec<Sprite>,
    blocks: Vec<Block>,
    renderer: Renderer,
    seconds: f32,
}

impl SceneBuilder {
    /// Creates a builder with an empty map.
    pub fn new(mut atlas: Atlas, assets: LevelAssets) -> Self {
        Self {
            shadow: atlas.add_animated(8, paint_shadow),
            saved_lights: Vec::with_capacity(VISIBLE_AREA.area()),
            map: Map::new(Size::default(), |_| Cell::open(assets.pillar, assets.pillar)),
            assets,
            atlas,
            sprites: Vec::with_capacity(VISIBLE_AREA.area()),
            blocks: Vec::with_capacity(VISIBLE_AREA.area()),
            renderer: Renderer::default(),
            projection: Camera::new(Vec2::ZERO, Vec2::X).get_projection(Size::square(1)),
            seconds: 0.0,
        }
    }

    /// Starts a frame with the tiles in view distance of the camera, at time `ticks + blend`.
    pub fn begin_frame(
        &mut self,
        world: &World,
        is_exit_open: bool,
        projection: Projection,
        ticks: u32,
        blend: f32,
    ) {
        self.projection = projection;
        self.seconds = ((ticks % ANIMATION_LOOP_TICKS) as f32 + blend) * STEP_SECONDS;
        self.sprites.clear();
        self.blocks.clear();
        for cell in self.get_visible_cells() {
            let (tile, position) = (world.map.get_tile(cell), centre_of(cell));
            let block = get_block(world, &self.assets, cell);
            let fill = match (block, tile, self.map.cells()[cell].fill) {
                (Some(block), ..) => {
                    self.blocks.push(block);
                    Fill::Block(self.blocks.len() as u16 - 1)
                }
                (_, Tile::Wall(_) | Tile::PushWall(_), fill @ Fill::Wall(_)) => fill,
                (_, Tile::Wall(material) | Tile::PushWall(material), _) => {
                    Fill::Wall(self.assets.get_theme(material).wall)
                }
                _ => Fill::Open,
            };
            self.map.cell_mut(cell).fill = fill;
            match (tile, self.assets.lamp) {
                (Tile::Lamp, LampStyle::Torch(texture)) => {
                    let is_wall =
                        |side: &IVec2| matches!(world.map.get_tile(cell + side), Tile::Wall(_));
                    let wall_direction = WAYS.into_iter().find(is_wall).unwrap_or_default();
                    self.add_torch(texture, cell, wall_direction);
                }
                (Tile::Item(item), _) if let Some(texture) = self.assets.items[item as usize] => {
                    self.add_shadow(position, 0.36);
                    let height = 0.19 + 0.03 * pulse_wave(self.get_phase(cell, HOVER_PERIOD));
                    self.add_sprite(Sprite { position, height, size: 0.38, texture, phase: 0.0 });
                }
                (Tile::Exit, _) if fill == Fill::Open && cell != cell_of(self.get_eye()) => {
                    let texture = self.assets.exits[usize::from(is_exit_open)];
                    let phase = self.get_phase(cell, WALL_PERIOD);
                    self.add_sprite(Sprite { position, height: 0.5, size: 1.0, texture, phase });
                }
                _ => {}
            }
        }
    }

    const fn get_eye(&self) -> Vec2 {
        self.projection.camera.position
    }

    /// Returns the map's cells within view distance.
    pub fn get_visible_cells(&self) -> impl Iterator<Item = IVec2> + use<> {
        let start = (cell_of(self.get_eye()) - VIEW_DISTANCE).max(IVec2::ZERO);
        let end = (cell_of(self.get_eye()) + VIEW_DISTANCE + 1).min(self.map.cells().size().end());
        Rect { start, end }.positions()
    }

    /// Returns the phase, in `0.0..1.0`, of an animation of `period` seconds, offset per `cell`.
    pub fn get_phase(&self, cell: IVec2, period: f32) -> f32 {
        (self.seconds / period + hash_noise(cell, 0).abs()).fract_gl()
    }

    /// Whether `point` is within view distance.
    pub(crate) fn is_in_range(&self, point: Vec2) -> bool {
        point.distance(self.get_eye()) < VIEW_DISTANCE as f32
    }

    /// Adds a sprite to the frame.
    pub fn add_sprite(&mut self, sprite: Sprite) {
        let scale = (VIEW_DISTANCE as f32 - sprite.position.distance(self.get_eye()))
            / SPRITE_FADE_DISTANCE;
        if scale > 0.0 {
            self.sprites.push(Sprite { size: sprite.size * scale.min(1.0), ..sprite });
        }
    }

    /// Adds a floor shadow, `size` cells wide, for the next sprite added at `position`.
    pub fn add_shadow(&mut self, position: Vec2, size: f32) {
        // Foreshortening: the more distant the disc, the flatter the ellipse.
        let phase = (1.0 / position.distance(self.get_eye())).min(0.99);
        self.add_sprite(Sprite { position, height: 0.0, size, texture: self.shadow, phase });
    }

    /// Adds a screen-space sprite in front of the scene. `image` is a texture and its phase,
    /// `centre` and `side` are in pixels, and a higher `layer` is further back.
    pub fn add_overlay(&mut self, image: (Texture, f32), centre: Vec2, side: f32, layer: f32) {
        let Projection { camera, centre_x, horizon_y, focal_length, .. } = self.projection;
        let ((texture, phase), depth) = (image, OVERLAY_DEPTH + 0.001 * layer);
        let cells = (centre - vec2(centre_x, horizon_y)) * depth / focal_length;
        self.add_sprite(Sprite {
            position: camera.position + camera.direction.rotate(vec2(depth, cells.x)),
            height: camera.eye_height - cells.y,
            size: side * depth / focal_length,
            texture,
            phase,
        });
    }

    /// Adds a light for this frame only. Ignored once the buffer of saved lights is half full.
    pub fn add_light(&mut self, light: PointLight) {
        if self.saved_lights.len() < VISIBLE_AREA.area() / 2 {
            for corner in light.get_corners() {
                self.saved_lights.extend(self.map.lights().get(corner).map(|&old| (corner, old)));
            }
            light.add_to_map(&mut self.map);
        }
    }

    /// Adds a torch on the wall in `direction` from `cell`.
    pub fn add_torch(&mut self, texture: Texture, cell: IVec2, direction: IVec2) {
        let position = centre_of(cell) + direction.as_vec2() * TORCH_OFFSET;
        let phase = self.get_phase(cell, FLAME_PERIOD);
        self.add_sprite(Sprite { position, height: 0.64, size: 0.5, texture, phase });
    }

    /// Renders the scene, then removes the dynamic lights. `tint` is a colour and its opacity.
    pub fn render_frame(&mut self, moment: &Moment<'_>, tint: (Rgb, f32), frame: &mut Frame) {
        let fog = Fog { colour: self.assets.fog, range: VIEW_DISTANCE as f32 };
        let scene = Scene {
            blocks: &self.blocks,
            sprites: &self.sprites,
            phase: self.get_phase(IVec2::ZERO, WALL_PERIOD),
            brightness: moment.settings.get(&BRIGHTNESS) as f32 / 100.0,
            tint,
            has_floor_textures: moment.settings.is_on(&FLOOR_TEXTURES),
            ..Scene::new(&self.atlas, &self.map, fog)
        };
        let Projection { camera, size, .. } = self.projection;
        let prepared = self.renderer.prepare_frame(&scene, &camera, size);
        frame.paint_rows(|first, rows| prepared.draw_rows(first, rows));
        while let Some((corner, light)) = self.saved_lights.pop() {
            *self.map.light_mut(corner) = light;
        }
    }
}

/// A soft ellipse whose height grows with `phase`.
fn paint_shadow(position: IVec2, phase: f32) -> Texel {
    let offset = (position.as_vec2() - 31.5) / vec2(32.0, 3.0 + 16.0 * phase);
    Texel::new(Rgb::BLACK).covering((1.5 * (1.0 - offset.length_squared())).min(0.7))
}
