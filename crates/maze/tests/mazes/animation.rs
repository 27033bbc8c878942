use raycade_engine::{Frame, Size, ivec2};
use raycade_maze::render::AnimationLayout;
use raycade_maze::{Animation, Generator, Phase, Solver};

use crate::fixtures::build_recipe;

fn render_frame(animation: &Animation) -> Frame {
    let mut frame = Frame::new(Size::new(90, 30), Size::new(1, 2));
    AnimationLayout { extent: ivec2(90, 30), glyph_size: ivec2(1, 2), has_text: true }
        .draw(animation, None, "", &mut frame);
    frame
}

#[test]
fn stepping_back_reproduces_every_earlier_frame() {
    for (generator, solver) in Generator::ALL.into_iter().zip(Solver::ALL.into_iter().cycle()) {
        let mut animation =
            Animation::from_recipe(&build_recipe(generator, 5, 4, 2), &[solver, Solver::AStar]);
        let mut frames = Vec::new();
        while animation.get_phase() != Phase::Done {
            frames.push(render_frame(&animation));
            animation.advance(1);
        }
        while let Some(expected) = frames.pop() {
            animation.step_back();
            assert!(render_frame(&animation) == expected, "{generator:?} at step {}", frames.len());
        }
        assert_eq!(animation.position(), 0);
    }
}

#[test]
fn restarting_the_search_from_any_step_gives_the_same_frame() {
    let mut animation =
        Animation::from_recipe(&build_recipe(Generator::Prim, 6, 4, 2), &[Solver::Bfs]);
    let render_restarted = |animation: &Animation| {
        let mut animation = animation.clone();
        animation.restart_search();
        render_frame(&animation)
    };
    let expected = render_restarted(&animation);
    while animation.get_phase() != Phase::Done {
        animation.advance(1);
        assert!(render_restarted(&animation) == expected, "step {}", animation.position());
    }
}
