//! What every part of the simulation may use during a tick.

use alloc::vec::Vec;

use raycade_engine::{Cue, Vec2};

use crate::{Player, World};

/// Read access to the world and the player, and the tick's output of cues.
pub struct Context<'a> {
    pub world: &'a World,
    pub player: &'a Player,
    pub cues: &'a mut Vec<Cue>,
}

impl Context<'_> {
    /// Pushes `cue` with the map position `source`.
    pub fn emit_cue(&mut self, source: Vec2, cue: Cue) {
        self.player.emit_cue(self.cues, source, cue);
    }

    /// Whether the player is within `range` of `position`, and in line of sight from it.
    pub fn is_player_visible(&self, position: Vec2, range: f32) -> bool {
        position.distance(self.player.position()) <= range
            && self.world.map.has_line_of_sight(position, self.player.position())
    }
}
