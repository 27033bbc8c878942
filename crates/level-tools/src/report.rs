//! The result of verifying a level.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display};

use raycade_engine::{IVec2, TickDuration, Vec2};

/// The output of [`verify_level`](crate::verify_level).
#[derive(Clone, Debug)]
pub struct Report {
    /// Whether the level can be won.
    pub verdict: Verdict,
    /// One for each optional pickup that is unreachable.
    pub warnings: Vec<Diagnostic>,
    /// The positions, in cells, of the winning run or else the first attempt, in its first level.
    pub route: Vec<Vec2>,
    /// The cells that the player might reach. Empty if the game does not report them.
    pub reachable_cells: Vec<IVec2>,
}

/// Whether a level can be won.
#[derive(Clone, Debug)]
pub enum Verdict {
    /// A run won the level.
    Winnable {
        /// The duration of the run.
        ticks: u32,
        /// The text of the run's replay, which has been parsed and played back to a win.
        replay: String,
    },
    /// Static analysis shows that a required objective is unreachable.
    Unwinnable(Diagnostic),
    /// The search or the replay ended without a win.
    Unproven(Diagnostic),
}

/// A message for a level's author.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    /// The problem, with its line and column if it has a position.
    pub message: String,
    /// The problem's position in the grid, if it is in the first level of the run.
    pub cell: Option<IVec2>,
}

impl Verdict {
    /// The variant's name in lower case, as it is printed and serialised.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Winnable { .. } => "winnable",
            Self::Unwinnable(_) => "unwinnable",
            Self::Unproven(_) => "unproven",
        }
    }

    /// The text of the winning replay, if there is one.
    pub fn replay(&self) -> Option<&str> {
        if let Self::Winnable { replay, .. } = self { Some(replay) } else { None }
    }

    /// The reason that the level was not won, or `None` if it was.
    pub const fn cause(&self) -> Option<&Diagnostic> {
        if let Self::Unwinnable(cause) | Self::Unproven(cause) = self { Some(cause) } else { None }
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Winnable { ticks, .. } => write!(f, "winnable in {}", TickDuration(*ticks)),
            Self::Unwinnable(cause) | Self::Unproven(cause) => {
                write!(f, "{}: {}", self.name(), cause.message)
            }
        }
    }
}
