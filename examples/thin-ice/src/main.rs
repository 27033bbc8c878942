//! Thin Ice in a terminal or a window.

fn main() -> std::process::ExitCode {
    raycade_cli::main(thin_ice::GAMES)
}
