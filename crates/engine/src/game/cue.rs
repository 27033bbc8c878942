//! Events that a game reports to the player.

use alloc::string::String;

use glam::Vec2;

use crate::Sound;

/// One event. The runtime plays its sound, shows its text and narrates it.
#[derive(Clone, Debug, PartialEq)]
pub struct Cue {
    /// The sound to play.
    pub sound: &'static Sound,
    /// How `text` competes with other messages.
    pub urgency: Urgency,
    /// What happened, as a short sentence. Empty for a sound alone, such as a footstep.
    pub text: String,
    /// The sound's position in cells: `x` ahead of the player, and `y` to the right.
    pub source: Vec2,
    /// A full-screen flash, subject to the flash limiter.
    pub flash: Option<Flash>,
    /// Whether the player restarts from rest, so that [latched](crate::Feel::Latch) keys release.
    pub releases_latches: bool,
}

impl Cue {
    /// Creates a cue at the player's position, with no flash.
    pub fn new(sound: &'static Sound, urgency: Urgency, text: &str) -> Self {
        let text = text.into();
        Self { sound, urgency, text, source: Vec2::ZERO, flash: None, releases_latches: false }
    }
}

/// When the text of a [`Cue`] is shown or narrated.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Urgency {
    /// Already visible in the picture: narrated only after a silence, and never shown.
    Plain,
    /// Already in the HUD: always narrated, and never shown.
    Narrated,
    /// Shown and narrated, unless another message came just before.
    Minor,
    /// Progress towards a win or loss: always shown and narrated.
    Progress,
}

/// The cause of a full-screen flash.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Flash {
    /// The player fired.
    Shot,
    /// The player was hurt.
    Damage,
}
