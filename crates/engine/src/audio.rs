//! Sounds as data, and the synthesiser that renders them.

use alloc::vec::Vec;

use glam::ivec2;

use crate::art::{hash_noise, pulse_wave};

/// The synthesiser's sample rate, in hertz.
pub const SAMPLE_RATE: u32 = 32_000;
const SAMPLES_PER_MS: usize = SAMPLE_RATE as usize / 1000;
/// The length of a tone's linear attack, which prevents a click.
const ATTACK_SAMPLES: f32 = 96.0;

/// The waveform of a [`Tone`].
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Wave {
    /// A smoothstep approximation of a sine wave.
    Sine,
    /// A sine wave, amplified and clipped.
    Square,
    /// A rising sawtooth.
    Saw,
    /// White noise through a low-pass filter whose cutoff follows the pitch.
    Noise,
}

/// One oscillator, with a short attack and a quadratic decay over its length.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Tone {
    /// The waveform.
    pub wave: Wave,
    /// The pitch at the start and at the end.
    pub pitch_hz: [u16; 2],
    /// The start and end times, from the start of the sound.
    pub span_ms: [u16; 2],
    /// The peak amplitude, in percent.
    pub volume: u8,
}

impl Wave {
    /// Creates a tone of this waveform. The arguments are the fields of [`Tone`].
    pub const fn tone(self, pitch_hz: [u16; 2], span_ms: [u16; 2], volume: u8) -> Tone {
        Tone { wave: self, pitch_hz, span_ms, volume }
    }
}

/// A sound effect: tones that are mixed together.
#[derive(Debug, Eq, PartialEq)]
pub struct Sound {
    /// When there are more sounds than voices, those with the highest priority play.
    pub priority: u8,
    /// The tones to mix.
    pub tones: &'static [Tone],
}

impl Sound {
    /// Creates a sound. `priority` ranges from 0 for a footstep to 9 for the end of the game.
    pub const fn new(priority: u8, tones: &'static [Tone]) -> Self {
        Self { priority, tones }
    }

    /// Returns the end time of the last tone.
    pub fn duration_ms(&self) -> u32 {
        self.tones.iter().map(|tone| tone.span_ms[1].into()).max().unwrap_or(0)
    }

    /// Renders the sound as mono samples at [`SAMPLE_RATE`].
    pub fn synthesise(&self) -> Vec<f32> {
        let mut samples = alloc::vec![0.0; self.duration_ms() as usize * SAMPLES_PER_MS];
        for tone in self.tones {
            let [start, end] = tone.span_ms.map(|millis| usize::from(millis) * SAMPLES_PER_MS);
            tone.mix_into(&mut samples[start..end]);
        }
        samples
    }
}

impl Tone {
    fn mix_into(&self, samples: &mut [f32]) {
        // Interpolate the period, not the frequency, so a falling pitch drops fast and then
        // settles.
        let [first, last] = self.pitch_hz.map(|hertz| SAMPLE_RATE as f32 / f32::from(hertz));
        let (count, mut phase, mut noise) = (samples.len() as f32, 0.0, 0.0);
        for (index, sample) in (0..).zip(samples) {
            let progress = index as f32 / count;
            let phase_step = 1.0 / (first + (last - first) * progress);
            phase += if phase + phase_step >= 1.0 { phase_step - 1.0 } else { phase_step };
            let sine = 2.0 * pulse_wave(phase) - 1.0;
            let level = match self.wave {
                Wave::Sine => sine,
                Wave::Square => 4.0 * sine,
                Wave::Saw => 2.0 * phase - 1.0,
                Wave::Noise => {
                    noise += (hash_noise(ivec2(index, 0), 1) - noise) * (6.0 * phase_step).min(1.0);
                    // Compensate for the power that the filter removes.
                    noise * 0.4 / libm::sqrtf(phase_step)
                }
            };
            let attack = (index as f32 / ATTACK_SAMPLES).min(1.0);
            let envelope = attack * (1.0 - progress) * (1.0 - progress);
            *sample += level.clamp(-1.0, 1.0) * envelope * f32::from(self.volume) / 100.0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count_rising_edges(samples: &[f32]) -> usize {
        samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
    }

    #[test]
    fn a_tone_has_its_pitch_span_and_loudness() {
        const BEEP: Sound =
            Sound { priority: 0, tones: &[Wave::Sine.tone([440; 2], [500, 1500], 50)] };
        let samples = BEEP.synthesise();
        let (silence, tone) = samples.split_at(16_000);
        let peak = tone.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!(silence.iter().all(|&sample| sample == 0.0) && tone.len() == 32_000);
        assert!(
            count_rising_edges(tone).abs_diff(440) <= 1 && (0.48..=0.5).contains(&peak),
            "{peak}"
        );
    }

    #[test]
    fn a_glide_ends_at_its_second_pitch() {
        const FALL: Sound =
            Sound { priority: 0, tones: &[Wave::Square.tone([900, 200], [0, 4000], 50)] };
        assert!(count_rising_edges(&FALL.synthesise()[124_800..]).abs_diff(20) <= 1);
    }
}
