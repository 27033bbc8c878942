//! Play without sight or precise aim: narration, typed commands, audio beacons and aim assist.

mod assist;
pub mod narration;
pub mod verbs;

use raycade_engine::{Game, Vec2};

pub use self::assist::FirstPersonAssist;
pub use self::verbs::build_verbs;
use crate::{NavigationGoals, Player, World};

/// A game with a [`World`] and a [`Player`]. The default methods suit one without enemies.
pub trait FirstPersonGame: Game {
    /// The current level's state.
    fn world(&self) -> &World;

    /// The player's state.
    fn player(&self) -> &Player;

    /// Returns the name and position of the nearest enemy that is in sight and in weapon range.
    fn find_threat(&self) -> Option<(&'static str, Vec2)> {
        None
    }

    /// Returns the position of the nearest enemy that is in sight and awake, at any distance.
    fn find_pursuer(&self) -> Option<Vec2> {
        None
    }

    /// Returns the direction in which to move, if a projectile would otherwise hit the player.
    fn get_dodge_direction(&self) -> Option<Vec2> {
        None
    }

    /// The player's health, or 0 in a game without health.
    fn health(&self) -> i32 {
        0
    }

    /// Returns the goals to which the player should be directed.
    fn get_goals(&self) -> NavigationGoals {
        NavigationGoals::default()
    }
}
