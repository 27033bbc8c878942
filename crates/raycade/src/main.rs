//! The `raycade` program.

fn main() -> std::process::ExitCode {
    raycade_cli::main(raycade_catalog::GAMES)
}
