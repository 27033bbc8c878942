//! Detects terminal capabilities from environment variables and query responses.

use std::collections::BTreeSet;
use std::process::{Command, Stdio};
use std::{env, io};

use raycade_engine::Size;

use crate::{ColourMode, GraphicsMode, Protocol};

/// Substrings of `TERM` that imply 24-bit colour. SSH forwards no other variable.
const RGB_TERMS: [&str; 6] = ["-direct", "alacritty", "foot", "ghostty", "kitty", "wezterm"];
/// The kitty keyboard flags that together report the release of every key.
const RELEASE_FLAGS: u8 = 0b1010;

/// The cell of the VT340 and its emulators, for a terminal that reports none.
const DEFAULT_CELL_SIZE: Size = Size::new(10, 20);
const DEFAULT_REGISTER_COUNT: u16 = 256;
const MAX_CELL_SIDE: u32 = 256;
/// The pixel size that the SSH client of Windows reports for every window.
const WINDOWS_SSH_PIXELS: Size = Size::new(640, 480);

/// The response to a capability query.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum CapabilityReport {
    /// Whether mode 2026 is supported.
    SynchronizedOutput(bool),
    /// The active flags of the kitty keyboard protocol.
    KeyboardFlags(u8),
    /// The form in which the terminal stored a 24-bit colour.
    ColourMode(ColourMode),
    Graphics(Protocol),
    SixelRegisters(u16),
    /// In pixels.
    CellSize(Size),
    /// The terminal's name (XTVERSION) is that of a multiplexer.
    Multiplexer,
}

/// The capabilities detected so far.
#[derive(Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "the flags are independent")]
pub struct Capabilities {
    /// Whether synchronized output (mode 2026) is supported.
    pub can_synchronize: bool,
    pub has_key_releases: bool,
    /// Whether a multiplexer on the server side of SSH responds instead of the terminal.
    pub is_link_hidden: bool,
    /// The requested mode, with `Auto` replaced by `Blocks` inside a multiplexer.
    pub graphics: GraphicsMode,
    /// The number of sixel colour registers.
    pub register_count: u16,
    /// The graphics protocols that the terminal has reported, in order of preference.
    protocols: BTreeSet<Protocol>,
    /// Whether its reported name is a multiplexer's, which may not match the outer terminal.
    is_multiplexer: bool,
    is_over_ssh: bool,
    /// The reported cell size, in pixels.
    cell_size: Option<Size>,
    /// The sources of the colour mode, in order of precedence.
    pub forced_colours: Option<ColourMode>,
    reported_colours: Option<ColourMode>,
    is_rgb_likely: bool,
}

impl Capabilities {
    /// Detects what needs no query. Fails if the environment rules out play, or `graphics`.
    pub fn from_environment(graphics: GraphicsMode) -> io::Result<Self> {
        let get_variable = |name: &str| env::var(name).unwrap_or_default();
        Self::from_variables(graphics, get_variable, query_tmux_features)
    }

    fn from_variables(
        graphics: GraphicsMode,
        get_variable: impl Fn(&str) -> String,
        get_tmux_features: impl FnOnce() -> Option<String>,
    ) -> io::Result<Self> {
        let is_set = |name| !get_variable(name).is_empty();
        let term = get_variable("TERM");
        if term.split('-').next() == Some("dumb") {
            return Err(io::Error::other(format!(
                "TERM={term} has no cursor control; use --narrate to play in plain text, or --window"
            )));
        }
        // tmux always accepts 24-bit colour, and quantises it if the outer terminal has none. Only
        // tmux can tell which: COLORTERM may be from a terminal that has since detached.
        let features = is_set("TMUX").then(get_tmux_features).flatten();
        let has_feature =
            |name| features.as_ref().map(|list| list.split(',').any(|feature| feature == name));
        let is_tmux_or_screen = is_set("TMUX")
            || is_set("STY")
            || ["tmux", "screen"].iter().any(|name| term.starts_with(name));
        let graphics = match graphics {
            // A multiplexer responds for itself. Before 0.45, Zellij always reports sixel.
            GraphicsMode::Auto if is_tmux_or_screen || is_set("ZELLIJ") => GraphicsMode::Blocks,
            GraphicsMode::Pixels(Protocol::Kitty) if is_tmux_or_screen => {
                return reject_protocol(Protocol::Kitty, "tmux and screen do not forward it");
            }
            GraphicsMode::Pixels(Protocol::Sixel) if has_feature("sixel") == Some(false) => {
                return reject_protocol(Protocol::Sixel, "tmux reports that its terminal lacks it");
            }
            other => other,
        };
        let is_rgb_likely = match has_feature("RGB") {
            Some(has_rgb) => has_rgb,
            // GNU Screen also inherits COLORTERM, and by default drops 24-bit colour.
            None if is_set("STY") => false,
            None => {
                matches!(&*get_variable("COLORTERM"), "truecolor" | "24bit")
                    || RGB_TERMS.iter().any(|part| term.contains(part))
                    || cfg!(windows)
            }
        };
        let is_over_ssh = is_set("SSH_CONNECTION") || is_set("SSH_TTY");
        Ok(Self {
            is_link_hidden: is_over_ssh && ["TMUX", "STY", "ZELLIJ"].into_iter().any(is_set),
            graphics,
            register_count: DEFAULT_REGISTER_COUNT,
            is_over_ssh,
            is_rgb_likely,
            ..Self::default()
        })
    }

    pub fn apply_report(&mut self, report: CapabilityReport) {
        match report {
            CapabilityReport::SynchronizedOutput(value) => self.can_synchronize = value,
            CapabilityReport::KeyboardFlags(flags) => {
                self.has_key_releases = flags & RELEASE_FLAGS == RELEASE_FLAGS;
                // Terminals with this protocol are recent enough to have 24-bit colour.
                self.is_rgb_likely = true;
            }
            CapabilityReport::ColourMode(colours) => self.reported_colours = Some(colours),
            CapabilityReport::Graphics(protocol) => _ = self.protocols.insert(protocol),
            CapabilityReport::Multiplexer => self.is_multiplexer = true,
            CapabilityReport::SixelRegisters(count) => self.register_count = count,
            CapabilityReport::CellSize(size) => self.cell_size = Some(size),
        }
    }

    /// Fails if the user requested a protocol that the terminal has not reported. Call it once the
    /// responses to the graphics queries have arrived.
    pub fn check_requested_protocol(&self) -> io::Result<()> {
        match self.graphics {
            GraphicsMode::Pixels(protocol) if !self.protocols.contains(&protocol) => {
                reject_protocol(protocol, "the terminal reports no support for it")
            }
            _ => Ok(()),
        }
    }

    /// Returns the graphics protocol to use, or `None` for blocks.
    pub fn get_protocol(&self) -> Option<Protocol> {
        match self.graphics {
            GraphicsMode::Auto if !self.is_multiplexer => self.protocols.first().copied(),
            GraphicsMode::Auto | GraphicsMode::Blocks => None,
            GraphicsMode::Pixels(protocol) => Some(protocol),
        }
    }

    /// Returns the cell size in pixels, given the tty's window size in `pixels` and in `cells`. The
    /// terminal's own report takes precedence, because `pixels` may come from an SSH client.
    pub fn get_cell_size(&self, pixels: Size, cells: Size) -> Size {
        let measured = Size::new(pixels.width / cells.width, pixels.height / cells.height);
        let measured = (!self.is_over_ssh || pixels != WINDOWS_SSH_PIXELS).then_some(measured);
        let is_plausible =
            |cell: &Size| cell.area() > 0 && cell.width.max(cell.height) <= MAX_CELL_SIDE;
        let reported = self.cell_size.filter(is_plausible);
        reported.or(measured.filter(is_plausible)).unwrap_or(DEFAULT_CELL_SIZE)
    }

    pub fn get_colour_mode(&self) -> ColourMode {
        let guess = if self.is_rgb_likely { ColourMode::TrueColour } else { ColourMode::Indexed };
        self.forced_colours.or(self.reported_colours).unwrap_or(guess)
    }
}

fn reject_protocol<T>(protocol: Protocol, reason: &str) -> io::Result<T> {
    let name = format!("{protocol:?}").to_lowercase();
    let message = format!("--graphics {name} is unavailable: {reason}; use --graphics blocks");
    Err(io::Error::other(message))
}

/// Returns tmux's comma-separated list of the attached terminal's features, if one is attached.
fn query_tmux_features() -> Option<String> {
    let mut tmux = Command::new("tmux");
    tmux.args(["display-message", "-p", "#{client_termfeatures}"]).stdin(Stdio::null());
    let output = String::from_utf8(tmux.output().ok()?.stdout).ok()?;
    Some(output.trim().to_owned()).filter(|features| !features.is_empty())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn detect_auto(variables: &str, tmux: Option<&str>) -> Capabilities {
        detect_capabilities(variables, tmux, GraphicsMode::Auto).unwrap()
    }

    fn detect_capabilities(
        variables: &str,
        tmux: Option<&str>,
        graphics: GraphicsMode,
    ) -> io::Result<Capabilities> {
        let get_variable = |name: &str| {
            let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|pair| pair.0 == name).map_or("", |pair| pair.1).to_owned()
        };
        Capabilities::from_variables(graphics, get_variable, || tmux.map(str::to_owned))
    }

    #[test]
    fn colours_are_24_bit_only_where_the_environment_indicates_it() {
        for (variables, tmux, colours) in [
            ("TERM=xterm-256color TERM_PROGRAM=Apple_Terminal", None, ColourMode::Indexed),
            ("TERM=xterm-256color COLORTERM=truecolor", None, ColourMode::TrueColour),
            ("TERM=xterm-kitty", None, ColourMode::TrueColour),
            ("TMUX=x COLORTERM=truecolor", Some("focus,title"), ColourMode::Indexed),
            ("TMUX=x", Some("focus,RGB,title"), ColourMode::TrueColour),
            ("TMUX=x COLORTERM=24bit", None, ColourMode::TrueColour),
            ("STY=x COLORTERM=truecolor", None, ColourMode::Indexed),
        ] {
            assert_eq!(
                detect_auto(variables, tmux).get_colour_mode(),
                colours,
                "{variables} {tmux:?}"
            );
        }
    }

    #[test]
    fn a_response_overrides_the_environment_and_a_flag_overrides_both() {
        let mut capabilities = detect_auto("COLORTERM=truecolor", None);
        capabilities.apply_report(CapabilityReport::ColourMode(ColourMode::Indexed));
        assert_eq!(capabilities.get_colour_mode(), ColourMode::Indexed);
        capabilities.forced_colours = Some(ColourMode::TrueColour);
        assert_eq!(capabilities.get_colour_mode(), ColourMode::TrueColour);
    }

    #[test]
    fn part_of_the_kitty_protocol_is_not_taken_for_releases() {
        let mut capabilities = detect_auto("", None);
        for (flags, has_key_releases) in [(15, true), (1, false), (3, false)] {
            capabilities.apply_report(CapabilityReport::KeyboardFlags(flags));
            assert_eq!(capabilities.has_key_releases, has_key_releases);
        }
    }

    #[test]
    fn only_a_multiplexer_reached_by_ssh_hides_the_link() {
        let cases = ["TMUX=x SSH_CONNECTION=y", "ZELLIJ=0 SSH_TTY=y", "TMUX=x", "SSH_CONNECTION=y"];
        assert_eq!(
            cases.map(|case| detect_auto(case, None).is_link_hidden),
            [true, true, false, false]
        );
    }

    #[test]
    fn the_reported_cell_size_overrides_the_ioctl() {
        let (mut capabilities, cells) = (detect_auto("", None), Size::new(80, 30));
        assert_eq!(capabilities.get_cell_size(Size::new(640, 480), cells), Size::new(8, 16));
        capabilities.apply_report(CapabilityReport::CellSize(Size::new(9, 19)));
        assert_eq!(capabilities.get_cell_size(Size::new(640, 480), cells), Size::new(9, 19));
        capabilities.apply_report(CapabilityReport::CellSize(Size::new(0, 0)));
        assert_eq!(capabilities.get_cell_size(Size::new(640, 480), cells), Size::new(8, 16));
    }

    #[test]
    fn the_fixed_pixel_size_of_windows_ssh_is_ignored() {
        let (capabilities, cells) = (detect_auto("SSH_TTY=y", None), Size::new(120, 30));
        assert_eq!(capabilities.get_cell_size(Size::new(640, 480), cells), DEFAULT_CELL_SIZE);
        assert_eq!(capabilities.get_cell_size(Size::new(960, 480), cells), Size::new(8, 16));
    }

    #[test]
    fn zellij_gets_blocks_whether_found_by_variable_or_by_name() {
        let mut by_name = detect_auto("", None);
        by_name.apply_report(CapabilityReport::Multiplexer);
        for (mut capabilities, expected) in [
            (detect_auto("ZELLIJ=0", None), None),
            (by_name, None),
            (detect_auto("", None), Some(Protocol::Sixel)),
        ] {
            capabilities.apply_report(CapabilityReport::Graphics(Protocol::Sixel));
            assert_eq!(capabilities.get_protocol(), expected);
        }
    }

    #[test]
    fn a_protocol_that_the_multiplexer_cannot_show_is_refused() {
        for (variables, tmux, protocol, is_refused) in [
            ("TMUX=x", Some("RGB,sixel"), Protocol::Kitty, true),
            ("STY=x", None, Protocol::Kitty, true),
            ("TERM=tmux-256color", None, Protocol::Kitty, true),
            ("TMUX=x", Some("RGB"), Protocol::Sixel, true),
            ("TMUX=x", Some("RGB,sixel"), Protocol::Sixel, false),
            ("ZELLIJ=0", None, Protocol::Sixel, false),
        ] {
            let result = detect_capabilities(variables, tmux, GraphicsMode::Pixels(protocol));
            let actual = result.ok().map(|capabilities| capabilities.get_protocol());
            assert_eq!(actual, (!is_refused).then_some(Some(protocol)), "{variables} {tmux:?}");
        }
    }
}
