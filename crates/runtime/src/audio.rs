//! Voice allocation: selects the cues that are played, and computes their stereo gains.

use core::cmp::Reverse;

use raycade_engine::{Cue, STEPS_PER_SECOND, Sound, Vec2};

/// The number of sounds that can play at once.
pub const VOICE_COUNT: usize = 12;
const MAX_SOUNDS_PER_TICK: usize = 3;
/// The distance, in cells, at which a sound has half its gain.
const HALF_GAIN_DISTANCE: f32 = 6.0;
/// The fraction of the gain that moves to the nearer channel for a source directly to one side.
const MAX_PAN: f32 = 0.8;
/// The gain of each channel at distance 0. It leaves headroom for simultaneous sounds.
const BASE_GAIN: f32 = 0.5;

/// A sound that starts now. It replaces any sound that is playing on the same voice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SoundEvent {
    /// The voice's index, below [`VOICE_COUNT`].
    pub voice: usize,
    /// The sound to synthesise.
    pub sound: &'static Sound,
    /// The gains of the left and right channels.
    pub gains: [f32; 2],
}

/// The derived order puts the best voice to steal first.
#[derive(Clone, Copy, Debug, Default, Eq, Ord, PartialEq, PartialOrd)]
struct Voice {
    priority: u8,
    remaining_ticks: u32,
}

#[derive(Debug, Default)]
pub struct VoiceAllocator {
    voices: [Voice; VOICE_COUNT],
}

impl VoiceAllocator {
    /// Advances one tick, and calls `emit` for each of `cues` that gets a voice.
    pub fn step(&mut self, cues: &[Cue], emit: &mut dyn FnMut(SoundEvent)) {
        for voice in &mut self.voices {
            voice.remaining_ticks = voice.remaining_ticks.saturating_sub(1);
            if voice.remaining_ticks == 0 {
                voice.priority = 0;
            }
        }
        // Selects by descending priority, then by index. A sort would need a buffer and more code.
        let ranks = cues.iter().map(|cue| Reverse(cue.sound.priority)).zip(0..);
        let mut last_rank = None;
        for _ in 0..MAX_SOUNDS_PER_TICK {
            last_rank = ranks.clone().filter(|&rank| Some(rank) > last_rank).min();
            let Some((_, index)) = last_rank else { break };
            let Cue { sound, source, .. } = cues[index];
            let voice = (0..VOICE_COUNT).min_by_key(|&voice| self.voices[voice]).unwrap_or(0);
            if self.voices[voice].priority <= sound.priority {
                let remaining_ticks = sound.duration_ms() * STEPS_PER_SECOND / 1000 + 1;
                self.voices[voice] = Voice { priority: sound.priority, remaining_ticks };
                emit(SoundEvent { voice, sound, gains: compute_gains(source) });
            }
        }
    }
}

/// `source` is relative to the listener, in cells: x ahead and y to the right.
fn compute_gains(source: Vec2) -> [f32; 2] {
    let gain = BASE_GAIN / (1.0 + source.length() / HALF_GAIN_DISTANCE);
    let pan = MAX_PAN * source.normalize_or_zero().y;
    [gain * (1.0 - pan), gain * (1.0 + pan)]
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use raycade_engine::{Tone, Urgency, Wave, vec2};

    use super::*;

    const ONE_SECOND: &[Tone] = &[Wave::Sine.tone([440; 2], [0, 1000], 50)];
    static SOUNDS: [Sound; 3] = [
        Sound { priority: 0, tones: ONE_SECOND },
        Sound { priority: 1, tones: ONE_SECOND },
        Sound { priority: 2, tones: ONE_SECOND },
    ];

    fn run_tick(
        voices: &mut VoiceAllocator,
        priorities: &[usize],
        source: Vec2,
    ) -> Vec<SoundEvent> {
        let make_cue =
            |&priority: &usize| Cue { source, ..Cue::new(&SOUNDS[priority], Urgency::Plain, "") };
        let cues: Vec<_> = priorities.iter().map(make_cue).collect();
        let mut events = Vec::new();
        voices.step(&cues, &mut |event| events.push(event));
        events
    }

    #[test]
    fn only_the_three_highest_priorities_of_a_tick_are_played() {
        let events = run_tick(&mut VoiceAllocator::default(), &[0, 1, 2, 0, 1, 1], Vec2::ZERO);
        assert_eq!(
            events.iter().map(|event| (event.voice, event.sound.priority)).collect::<Vec<_>>(),
            [(0, 2), (1, 1), (2, 1)]
        );
    }

    #[test]
    fn a_thirteenth_sound_steals_the_oldest_voice_unless_its_priority_is_lower() {
        let mut voices = VoiceAllocator::default();
        let mut allocate = |priority| {
            run_tick(&mut voices, &[priority], Vec2::ZERO).first().map(|event| event.voice)
        };
        assert!((0..VOICE_COUNT).all(|expected| allocate(1) == Some(expected)));
        assert_eq!([allocate(0), allocate(1)], [None, Some(0)]);
        assert_eq!((0..200).position(|_| allocate(0).is_some()), Some(108));
    }

    #[test]
    fn a_sound_is_panned_to_its_side_and_fades_with_distance() {
        let get_gain_percents = |source| {
            let event = run_tick(&mut VoiceAllocator::default(), &[1], source)[0];
            event.gains.map(|gain| (gain * 100.0 + 0.5) as u32)
        };
        assert_eq!(
            [Vec2::ZERO, vec2(6.0, 0.0), vec2(0.0, 6.0)].map(get_gain_percents),
            [[50, 50], [25, 25], [5, 45]]
        );
    }
}
