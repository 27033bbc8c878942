//! Keeps enemies apart from each other and from the player, with the help of a spatial index.

use alloc::vec::Vec;

use raycade_engine::{Grid, IVec2, Size, Vec2, cell_of};

use super::{Enemies, Enemy};
use crate::movement::BODY_RADIUS;
use crate::movement::collision::{move_and_slide, overlaps_cell, push_away};
use crate::shooter::context::Context;
use crate::{Colliders, TileMap};

/// The minimum distance between two enemies, in cells. Two just fit side by side in a corridor.
const ENEMY_SEPARATION: f32 = 0.5;
/// The minimum distance between an enemy and the player, who thus cannot pass one in a corridor.
pub const PLAYER_SEPARATION: f32 = 0.6;
/// Within this distance, an enemy is repelled by one that is nearer to the player. Otherwise a
/// tightly packed group would jam in an arch at a gap.
const REPULSION_DISTANCE: f32 = 0.7;
/// The repulsion per cell of overlap, as a multiple of the enemy's speed.
const REPULSION_STIFFNESS: f32 = 10.0;
/// The rounding error allowed in a separation.
const SEPARATION_TOLERANCE: f32 = 1e-3;
/// Terminates a linked list. No level has this many enemies.
const NO_ENEMY: u16 = u16::MAX;

/// A linked list of enemy indices for each cell.
#[derive(Clone, Debug)]
pub struct EnemyGrid {
    heads: Grid<u16>,
    /// For each enemy, the cell whose list it is in, and the next index in that list.
    links: Vec<(IVec2, u16)>,
}

impl EnemyGrid {
    pub fn new(size: Size) -> Self {
        Self { heads: Grid::filled(size, NO_ENEMY), links: Vec::new() }
    }
}

impl Enemies {
    /// Indexes each living enemy by its cell. Must be called in each tick before anything moves.
    pub fn rebuild_grid(&mut self) {
        let EnemyGrid { heads, links } = &mut self.grid;
        for &(cell, _) in &*links {
            heads[cell] = NO_ENEMY;
        }
        links.resize(self.list.len(), (IVec2::ZERO, NO_ENEMY));
        for (index, (enemy, link)) in (0..).zip(self.list.iter().zip(links)) {
            if enemy.is_alive() {
                let cell = cell_of(enemy.position);
                *link = (cell, core::mem::replace(&mut heads[cell], index));
            }
        }
    }

    /// Moves `enemy` by `motion`, with repulsion and collisions applied.
    pub(super) fn move_enemy(&self, enemy: &mut Enemy, mut motion: Vec2, context: &Context) {
        let (from, player) = (enemy.position, context.player.position());
        let (speed, player_distance) = (motion.length(), from.distance(player));
        self.visit_nearby(cell_of(from), &mut |other| {
            if other.position.distance(player) < player_distance {
                let away = from - other.position;
                let overlap = (REPULSION_DISTANCE - away.length()).max(0.0);
                motion += away.normalize_or_zero() * speed * overlap * REPULSION_STIFFNESS;
            }
        });
        let motion = motion.clamp_length_max(speed);
        enemy.position = move_around(&context.world.map, from, motion, &|visit| {
            visit(player, PLAYER_SEPARATION);
            self.visit_nearby(cell_of(from), &mut |other| {
                if other.spawn_cell != enemy.spawn_cell {
                    visit(other.position, ENEMY_SEPARATION);
                }
            });
        });
    }

    /// Visits the enemies that are indexed in the 3x3 cells around `centre`.
    fn visit_nearby(&self, centre: IVec2, visit: &mut dyn FnMut(&Enemy)) {
        for cell in Size::square(3).positions().map(|offset| centre + offset - 1) {
            let mut index = usize::from(self.grid.heads.get(cell).copied().unwrap_or(NO_ENEMY));
            while let Some(enemy) = self.list.get(index) {
                visit(enemy);
                index = self.grid.links[index].1.into();
            }
        }
    }
}

impl Colliders for Enemies {
    fn move_player(&self, map: &TileMap, from: Vec2, motion: Vec2) -> Vec2 {
        move_around(map, from, motion, &|visit| {
            self.visit_nearby(cell_of(from), &mut |enemy| visit(enemy.position, PLAYER_SEPARATION));
        })
    }

    fn is_occupied(&self, cell: IVec2) -> bool {
        let mut is_occupied = false;
        self.visit_nearby(cell, &mut |enemy| {
            is_occupied |= overlaps_cell(enemy.position, BODY_RADIUS, cell);
        });
        is_occupied
    }
}

/// Calls its argument with the position of each nearby actor, and the distance to keep from it.
type VisitActors<'a> = &'a dyn Fn(&mut dyn FnMut(Vec2, f32));

/// Slides around actors and then along walls. Returns `from` if the result overlaps an actor.
fn move_around(map: &TileMap, from: Vec2, motion: Vec2, visit_actors: VisitActors<'_>) -> Vec2 {
    let mut target = from + motion;
    visit_actors(&mut |actor, separation| target = push_away(target, actor, separation));
    let end = move_and_slide(from, target - from, BODY_RADIUS, &|cell| map.get_obstacle(cell));
    let mut is_free = true;
    visit_actors(&mut |actor, separation| {
        is_free &= end.distance(actor) >= separation - SEPARATION_TOLERANCE;
    });
    if is_free { end } else { from }
}
