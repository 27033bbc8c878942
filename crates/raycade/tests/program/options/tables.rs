//! For each command, the contexts in which it can run and the options that each accepts.
//!
//! To add an option, add a [`Row`] to its command's table. To add a mode, add a context.

/// An option with its value, the arguments that replace `{}` in a context, and the names of the
/// contexts that accept the option.
///
/// Every other context must refuse the option by name. In an accepting context it must change the
/// output, unless the name has the prefix `=`: there the option selects the default, or its effect
/// needs a terminal or a display.
pub type Row = (&'static str, &'static str, &'static str);

pub struct Table {
    /// The path of the subcommand, which is empty for play.
    pub command: &'static str,
    /// The name and the arguments of each context.
    pub contexts: &'static [(&'static str, &'static str)],
    pub rows: &'static [Row],
}

const ESCAPE: &str = "escape --seed 1";
const LAB: &str = "maze-lab --seed 1 --record out.replay";
const ALL_MODES: &str = "=terminal =window narrate preview json script png dump";
const DRAWN_MODES: &str = "=terminal =window preview png dump";

pub const PLAY: Table = Table {
    command: "",
    contexts: &[
        ("terminal", "{}"),
        ("window", "{} --window"),
        ("narrate", "{} --narrate"),
        ("preview", "{} --headless"),
        ("json", "{} --headless --json"),
        ("script", "{} --headless --script wait.txt"),
        ("png", "{} --headless --json --png out.png"),
        ("dump", "{} --headless --json --dump out"),
    ],
    rows: &[
        ("--seed 2", ESCAPE, ALL_MODES),
        ("--size 9x9", ESCAPE, ALL_MODES),
        ("--size 9x9", "hunt", ""),
        ("--maze maze.txt", ESCAPE, ALL_MODES),
        ("--maze maze.txt", "a.level", ""),
        ("--level 2", "zero-day --seed 1", ALL_MODES),
        ("--level 2", "a.level", ""),
        ("--difficulty hard", "hunt --seed 1 --record out.replay", ALL_MODES),
        ("--difficulty hard", ESCAPE, ""),
        ("--generator prim", LAB, ALL_MODES),
        ("--generator prim", ESCAPE, ""),
        ("--solver astar", LAB, ALL_MODES),
        ("--solver astar", "a.replay", ""),
        ("--race astar", LAB, ALL_MODES),
        ("--race bfs", LAB, ""),
        ("--daily", "escape", ALL_MODES),
        ("--daily", "bounce", ""),
        ("--seed 2", "a.replay", ""),
        ("--narrate", ESCAPE, "terminal narrate"),
        ("--demo", "escape --size 7x7", "=terminal =window preview json script png dump"),
        ("--fov 100", ESCAPE, DRAWN_MODES),
        ("--fov 100", "bounce", ""),
        ("--no-floor", ESCAPE, DRAWN_MODES),
        ("--no-map", ESCAPE, DRAWN_MODES),
        ("--mute", ESCAPE, "=terminal =window =narrate =preview =json =script =png =dump"),
        ("--aids", ESCAPE, "=terminal =window =narrate"),
        ("--record out.replay", ESCAPE, ALL_MODES),
        ("--watch", "a.level", "=terminal =window"),
        ("--watch", ESCAPE, ""),
        ("--resolution 64x40", ESCAPE, "=window preview png"),
        ("--window", ESCAPE, "terminal window"),
        ("--fps 30", ESCAPE, "=terminal =window"),
        ("--frames 3", ESCAPE, "=terminal =window preview json script png dump"),
        ("--truecolor", ESCAPE, "=terminal =dump"),
        ("--256", ESCAPE, "=terminal dump"),
        ("--graphics blocks", ESCAPE, "=terminal =dump"),
        ("--headless", ESCAPE, "terminal preview json script png dump"),
        ("--json", ESCAPE, "preview json =script png dump"),
        ("--screen 40x12", ESCAPE, "preview dump"),
        ("--png out.png", ESCAPE, "preview json script png dump"),
        ("--dump out", ESCAPE, "preview json script png dump"),
        ("--script wait.txt", ESCAPE, "preview json script png dump"),
        ("--script wait.txt", "a.replay", ""),
        ("--selftest", ESCAPE, ""),
    ],
};

pub const NEW: Table = Table {
    command: "new",
    contexts: &[
        ("generated", "escape out.level"),
        ("lab", "maze-lab out.level --size 5x5"),
        ("fixed", "bounce out.level --level 1"),
        ("first", "hunt out.level"),
        ("endless", "hunt out.level --level 3"),
    ],
    rows: &[
        ("--level 2", "", "fixed first endless"),
        ("--seed 2", "", "generated endless"),
        ("--size 9x9", "", "generated lab"),
    ],
};

pub const CHECK: Table = Table {
    command: "check",
    contexts: &[("level", "a.level {}"), ("replay", "a.replay {}"), ("maze", "b.level c.level {}")],
    rows: &[
        ("--json", "", "level replay maze"),
        ("--png out.png", "", "level replay maze"),
        ("--proof out.replay", "", "level replay maze"),
        ("--effort 2", "", "=level =maze"),
        ("--seed 2", "--proof out.replay", "level maze"),
        ("--seed 1", "", "=level =replay =maze"),
        ("--difficulty hard", "--proof out.replay", "level"),
        ("--difficulty normal", "", "=level =replay"),
    ],
};

pub const REPLAY: Table = Table {
    command: "replay",
    contexts: &[
        ("terminal", "long.replay"),
        ("window", "long.replay --window"),
        ("verify", "long.replay --verify"),
        ("json", "long.replay --json"),
        ("gif", "long.replay --gif out.gif --resolution 32x20"),
    ],
    rows: &[
        ("--verify", "", "terminal verify =json gif"),
        ("--json", "", "terminal verify json gif"),
        ("--gif out.gif", "", "terminal verify json gif"),
        ("--resolution 40x24", "", "=window gif"),
        ("--from 1", "", "gif"),
        ("--to 0", "", "gif"),
        ("--window", "", "terminal window"),
        ("--fps 30", "", "=terminal =window"),
        ("--frames 3", "", "=terminal =window"),
        ("--truecolor", "", "=terminal"),
        ("--256", "", "=terminal"),
        ("--graphics blocks", "", "=terminal"),
    ],
};

pub const MAZE_GEN: Table = Table {
    command: "maze gen",
    contexts: &[
        ("stdout", "{}"),
        ("text", "{} --output out.txt"),
        ("svg", "{} --output out.svg"),
        ("png", "{} --output out.png"),
        ("level", "{} --output out.level"),
    ],
    rows: &[
        ("--size 4x3", "--seed 1 --size 5x5", "stdout text svg png level"),
        ("--seed 2", "--seed 1 --size 5x5", "stdout text svg png level"),
        ("--algorithm prim", "--seed 1 --size 5x5", "stdout text svg png level"),
        ("--braid 1", "--seed 1 --size 5x5", "stdout text svg png level"),
        ("--solution", "--seed 1 --size 5x5", "stdout text svg png"),
        ("--output other.txt", "--seed 1 --size 5x5", "stdout text svg png level"),
    ],
};

pub const MAZE_SOLVE: Table = Table {
    command: "maze solve",
    contexts: &[
        ("stdout", "maze.txt"),
        ("json", "maze.txt --json"),
        ("file", "maze.txt --output out.svg"),
    ],
    rows: &[
        ("--solver dfs", "", "stdout json file"),
        ("--json", "", "stdout json file"),
        ("--output other.txt", "", "stdout json file"),
    ],
};

const SIMD_OPTION: &str = if cfg!(target_arch = "x86_64") { "--simd sse2" } else { "--simd neon" };

pub const BENCH: Table = Table {
    command: "bench",
    contexts: &[
        ("all", "--json --frames 1 --resolution 64x40"),
        ("render", "render --json --frames 1 --resolution 64x40"),
        ("terminal", "terminal --json --frames 1"),
        ("pixels", "pixels --json --frames 1"),
        ("step", "step --json"),
        ("maze", "maze --json --size 9x9"),
    ],
    rows: &[
        ("--resolution 48x30", "", "all render"),
        ("--threads 2", "", "all render"),
        (SIMD_OPTION, "", "=all =render"),
        ("--png out.png", "", "all render"),
        ("--frames 3", "", "all render terminal pixels"),
        ("--fps 4", "", "=all terminal pixels"),
        ("--size 7x7", "", "=all maze"),
        ("--algorithm prim", "", "=all maze"),
        ("--solver dfs", "", "=all maze"),
        ("--json", "", "all render terminal pixels step maze"),
    ],
};

pub const TABLES: [&Table; 7] = [&PLAY, &NEW, &CHECK, &REPLAY, &MAZE_GEN, &MAZE_SOLVE, &BENCH];
