//! The parameters of a run.

use alloc::rc::Rc;
use alloc::vec::Vec;

use crate::{Level, Size};

/// The valid sizes of a generated level.
#[derive(Clone, Copy, Debug)]
pub struct SizeConstraints {
    /// The size unless another is requested.
    pub default: Size,
    /// The minimum width and height.
    pub min: u32,
    /// The maximum width and height.
    pub max: u32,
    /// Whether an even width or height is rounded up.
    pub is_odd: bool,
    /// The sizes that the title screen offers.
    pub presets: &'static [Size],
}

impl SizeConstraints {
    /// Returns the size to use for `requested`, or `None` if a side is out of range.
    pub fn constrain(&self, requested: Size) -> Option<Size> {
        let round = |side| if self.is_odd { side | 1 } else { side };
        let constrain = |side| (self.min..=self.max).contains(&side).then_some(round(side));
        Some(Size::new(constrain(requested.width)?, constrain(requested.height)?))
    }
}

/// The difficulty of a run.
#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
#[expect(missing_docs, reason = "the variant names are self-explanatory")]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

impl Difficulty {
    /// From the easiest to the hardest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// Returns the name used in options and files.
    pub const fn name(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }
}

/// The parameters of a run. Equal setups give equal games.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The seed of all randomness.
    pub seed: u64,
    /// The number of the first level, from 1.
    pub level: u32,
    /// The difficulty, if the game [has one](crate::SetupParameters::has_difficulty).
    pub difficulty: Difficulty,
    /// The size of a generated level, from [`SizeConstraints::constrain`].
    pub size: Size,
    /// Levels to play instead of the game's own.
    pub custom_levels: Option<Rc<[Level]>>,
    /// The rules version: [`Spec::rules`](crate::Spec::rules), except in an older replay.
    pub rules: u32,
    /// The name and value index of each [`GameOption`] that has been set.
    pub options: Vec<(&'static str, usize)>,
}

impl Setup {
    /// Returns the selected index in [`GameOption::values`].
    pub fn get_option(&self, option: &GameOption) -> usize {
        let entry = self.options.iter().find(|(name, _)| *name == option.name);
        entry.map_or(option.default, |&(_, index)| index)
    }

    /// Selects the value at `index` in [`GameOption::values`].
    pub fn set_option(&mut self, option: &GameOption, index: usize) {
        self.options.retain(|(name, _)| *name != option.name);
        self.options.push((option.name, index));
    }
}

/// A game-specific part of a [`Setup`], such as a maze's generator.
///
/// Each becomes a command-line option, an attribute of the element, a URL parameter and a line of a
/// replay, all called `name`.
#[derive(Debug)]
pub struct GameOption {
    /// A lower-case identifier, such as `generator`.
    pub name: &'static str,
    /// The description in `--help`.
    pub help: &'static str,
    /// The names of the values.
    pub values: &'static [&'static str],
    /// The default index in `values`.
    pub default: usize,
    /// An earlier option whose value this one must not have.
    pub differs_from: Option<&'static GameOption>,
}
