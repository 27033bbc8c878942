//! Synthesises sounds once, and mixes the active voices.

use std::sync::Arc;

use raycade_engine::Sound;
use raycade_runtime::{SoundEvent, VOICE_COUNT};

/// Owns the samples of every sound played so far, so that the device's callback never allocates or
/// frees them.
#[derive(Debug, Default)]
pub struct SampleCache(Vec<(&'static Sound, Arc<[f32]>)>);

impl SampleCache {
    pub fn create_voice(&mut self, event: SoundEvent) -> Voice {
        let (_, samples) = match self.0.iter().position(|&(sound, _)| sound == event.sound) {
            Some(index) => &self.0[index],
            None => self.0.push_mut((event.sound, event.sound.synthesise().into())),
        };
        Voice { event, samples: Arc::clone(samples), position: 0 }
    }
}

#[derive(Debug)]
pub struct Voice {
    event: SoundEvent,
    samples: Arc<[f32]>,
    position: usize,
}

#[derive(Debug, Default)]
pub struct Mixer([Option<Voice>; VOICE_COUNT]);

impl Mixer {
    pub fn start_voice(&mut self, voice: Voice) {
        let index = voice.event.voice;
        self.0[index] = Some(voice);
    }

    /// Overwrites `output` with the next interleaved stereo samples.
    pub fn mix_into(&mut self, output: &mut [f32]) {
        output.fill(0.0);
        let (frames, _) = output.as_chunks_mut();
        for Voice { event, samples, position } in self.0.iter_mut().flatten() {
            for ([left, right], sample) in frames.iter_mut().zip(&samples[*position..]) {
                *left += sample * event.gains[0];
                *right += sample * event.gains[1];
                *position += 1;
            }
        }
        for sample in output {
            *sample = sample.clamp(-1.0, 1.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use raycade_engine::Wave;

    use super::*;

    static BEEP: Sound = Sound { priority: 0, tones: &[Wave::Saw.tone([300; 2], [0, 10], 50)] };

    #[test]
    fn voices_are_summed_per_channel_and_a_new_sound_replaces_its_voice() {
        let (mut mixer, mut cache) = (Mixer::default(), SampleCache::default());
        for (voice, gains) in [(0, [9.0, 9.0]), (0, [0.5, 0.0]), (7, [0.5, 0.25])] {
            mixer.start_voice(cache.create_voice(SoundEvent { voice, sound: &BEEP, gains }));
        }
        let mut output = [1.0; 800];
        output.chunks_mut(50).for_each(|chunk| mixer.mix_into(chunk));
        let expected = BEEP
            .synthesise()
            .into_iter()
            .chain([0.0; 80])
            .flat_map(|sample| [sample, sample / 4.0]);
        assert!(expected.eq(output));
    }
}
