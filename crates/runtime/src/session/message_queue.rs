//! Rate-limits announcements by urgency, so that speech does not fall behind the game.

use alloc::string::String;
use alloc::vec::Vec;

use raycade_engine::{STEPS_PER_SECOND, Urgency};

/// How long a message stays on screen.
const DISPLAY_TICKS: u32 = 5 * STEPS_PER_SECOND / 2;
/// How long an on-screen message suppresses [`Urgency::Minor`] ones.
const MINOR_COOLDOWN_TICKS: u32 = 3 * STEPS_PER_SECOND / 2;
/// How long any announcement suppresses [`Urgency::Plain`] ones.
const PLAIN_COOLDOWN_TICKS: u32 = STEPS_PER_SECOND;

#[derive(Debug, Default)]
pub struct MessageQueue {
    narration: Vec<String>,
    message: String,
    display_ticks_left: u32,
    cooldown_ticks_left: u32,
}

impl MessageQueue {
    pub fn step(&mut self) {
        self.display_ticks_left = self.display_ticks_left.saturating_sub(1);
        self.cooldown_ticks_left = self.cooldown_ticks_left.saturating_sub(1);
    }

    /// Announces `text`, unless a cooldown suppresses its `urgency`.
    pub fn push(&mut self, text: &str, urgency: Urgency) {
        let is_suppressed = match urgency {
            Urgency::Plain => self.cooldown_ticks_left > 0,
            Urgency::Minor => self.display_ticks_left > DISPLAY_TICKS - MINOR_COOLDOWN_TICKS,
            Urgency::Narrated | Urgency::Progress => false,
        };
        if is_suppressed || text.is_empty() {
            return;
        }
        self.narration.push(text.into());
        self.cooldown_ticks_left = PLAIN_COOLDOWN_TICKS;
        if matches!(urgency, Urgency::Minor | Urgency::Progress) {
            (self.message, self.display_ticks_left) = (text.into(), DISPLAY_TICKS);
        }
    }

    pub fn take_narration(&mut self) -> Vec<String> {
        core::mem::take(&mut self.narration)
    }

    pub fn visible_message(&self) -> Option<&str> {
        (self.display_ticks_left > 0).then_some(&self.message)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Pushes each message after its delay in ticks, and returns whether it was announced.
    fn push_all<const N: usize>(messages: [(u32, Urgency); N]) -> [bool; N] {
        let mut queue = MessageQueue::default();
        messages.map(|(delay, urgency)| {
            (0..delay).for_each(|_| queue.step());
            queue.push("Message.", urgency);
            queue.narration.pop().is_some()
        })
    }

    #[test]
    fn progress_is_always_announced_and_suppresses_lower_urgencies() {
        use Urgency::{Minor, Plain, Progress};
        assert_eq!(push_all([(0, Minor), (0, Progress), (1, Progress)]), [true; 3]);
        assert_eq!(push_all([(0, Progress), (179, Minor), (1, Minor)]), [true, false, true]);
        assert_eq!(
            push_all([(0, Plain), (119, Plain), (1, Plain), (1, Minor)]),
            [true, false, true, true]
        );
    }
}
