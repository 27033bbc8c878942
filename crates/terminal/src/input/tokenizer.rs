//! Splits terminal input into tokens: complete UTF-8 characters and escape sequences.
//!
//! The Esc key sends the byte that starts every sequence, and a link may split a sequence anywhere.
//! A naive parser would read F2 (`ESC O Q`) as "menu, quit", and the `R` that ends a cursor report
//! as "restart".

use std::time::Duration;

const ESC: u8 = 0x1b;
const BEL: u8 = 0x07;

/// An ESC that nothing follows within this time is the Esc key.
const ESCAPE_TIMEOUT: Duration = Duration::from_millis(100);
/// For this much longer, a plausible sequence tail is read as a sequence and not as keys.
const TAIL_TIMEOUT: Duration = Duration::from_secs(1);
/// A control string that is unterminated after this time was a key with Alt, such as Alt-].
const STRING_TIMEOUT: Duration = Duration::from_secs(2);
/// Longer than any supported sequence. Tokens of this length are dropped.
const MAX_TOKEN_BYTES: usize = 128;
/// An X10 mouse report (without mode 1006) is `ESC [ M` and three bytes of any value.
const X10_MOUSE_BYTES: usize = 6;

/// One complete character or escape sequence.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Token<'a> {
    pub bytes: &'a [u8],
    /// Whether its first byte has already been emitted as the Esc key.
    pub is_late: bool,
}

#[derive(Clone, Copy, Debug, Default, Eq, PartialEq)]
enum State {
    /// Between tokens.
    #[default]
    Ground,
    /// In a multi-byte character.
    Utf8,
    Escape,
    /// After an ESC that was emitted as the Esc key.
    EscapeTimedOut,
    /// After `ESC [` or `ESC O`.
    Control,
    X10Mouse,
    /// In a DCS, OSC, APC, PM or SOS string.
    String,
    /// After an ESC in a string.
    StringEnd,
}

/// A state machine that buffers an incomplete token between reads.
#[derive(Debug, Default)]
pub struct Tokenizer {
    state: State,
    pending: Vec<u8>,
    /// The arrival time of the last ESC.
    escape_time: Duration,
    is_late: bool,
    /// Set if the Esc key has its own sequence (kitty protocol), so that a lone ESC is never a key.
    pub is_unambiguous: bool,
}

impl Tokenizer {
    /// The time at which [`handle_timeout`](Self::handle_timeout) emits the Esc key.
    pub fn get_deadline(&self) -> Option<Duration> {
        let may_be_key = self.state == State::Escape && !self.is_unambiguous;
        may_be_key.then(|| self.escape_time + ESCAPE_TIMEOUT)
    }

    /// Emits the Esc key if the deadline has passed. Call it only when no input is waiting.
    pub fn handle_timeout(&mut self, now: Duration, emit: &mut impl FnMut(Token<'_>)) {
        if self.get_deadline().is_some_and(|deadline| now >= deadline) {
            emit(Token { bytes: &[ESC], is_late: false });
            (self.state, self.is_late, self.escape_time) = (State::EscapeTimedOut, true, now);
        }
    }

    /// Consumes the `bytes` of one read, and calls `emit` for each token that they complete.
    pub fn feed(&mut self, bytes: &[u8], now: Duration, emit: &mut impl FnMut(Token<'_>)) {
        let elapsed = now.saturating_sub(self.escape_time);
        match self.state {
            State::EscapeTimedOut if elapsed > TAIL_TIMEOUT => self.state = State::Ground,
            State::String if elapsed > STRING_TIMEOUT => self.state = State::Ground,
            _ => {}
        }
        for (index, &byte) in bytes.iter().enumerate() {
            self.feed_byte(byte, index == 0, emit);
            if byte == ESC {
                self.escape_time = now;
            }
        }
    }

    fn feed_byte(&mut self, byte: u8, starts_read: bool, emit: &mut impl FnMut(Token<'_>)) {
        use State::{Control, Escape, EscapeTimedOut, Ground, String, StringEnd, Utf8, X10Mouse};

        let length = self.pending.len() + 1;
        self.state = match (self.state, byte) {
            (Escape | EscapeTimedOut, b'[' | b'O') | (Control, b' '..=b'?') => Control,
            (Escape, b'P' | b']' | b'_' | b'^' | b'X')
            | (EscapeTimedOut, b'P')
            | (String, b' '..) => String,
            // Alt plus a key arrives in one read; Esc followed by a key arrives in two.
            (Escape, b' '..=b'~') if !starts_read => Ground,
            (Escape, _) => {
                emit(Token { bytes: &[ESC], is_late: false });
                self.start_token(byte)
            }
            (Control, b'M') if self.pending == b"\x1b[" => X10Mouse,
            // The Linux console's function keys are `ESC [ [ A` and so on.
            (Control, b'[') if self.pending == b"\x1b[" => Control,
            (X10Mouse, _) if length < X10_MOUSE_BYTES => X10Mouse,
            (Utf8, 0x80..0xc0) if length < self.pending[0].leading_ones() as usize => Utf8,
            (Control, b'@'..=b'~')
            | (X10Mouse, _)
            | (Utf8, 0x80..0xc0)
            | (String, BEL)
            | (StringEnd, b'\\') => Ground,
            (String, ESC) => StringEnd,
            // The ESC did not terminate the string, so it starts a new token.
            (StringEnd, _) => {
                self.state = self.start_token(ESC);
                self.pending.push(ESC);
                return self.feed_byte(byte, starts_read, emit);
            }
            // Discard any malformed pending token, but not this byte, which may be Ctrl-C.
            _ => self.start_token(byte),
        };
        if self.pending.len() < MAX_TOKEN_BYTES {
            self.pending.push(byte);
        }
        if self.state == Ground && self.pending.len() < MAX_TOKEN_BYTES {
            emit(Token { bytes: &self.pending, is_late: self.is_late });
        }
    }

    /// Clears the pending token, and returns the state after a first byte of `byte`.
    fn start_token(&mut self, byte: u8) -> State {
        self.pending.clear();
        self.is_late = false;
        match byte {
            ESC => State::Escape,
            0xc0.. => State::Utf8,
            _ => State::Ground,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tokenizes `reads` that are `interval` ms apart. `^` is ESC, and `!` marks a late token.
    fn tokenize(reads: &[&[u8]], interval: u64) -> Vec<String> {
        let (mut tokenizer, mut tokens, mut now) =
            (Tokenizer::default(), Vec::new(), Duration::ZERO);
        let mut emit = |token: Token<'_>| {
            let text = String::from_utf8_lossy(token.bytes).replace('\x1b', "^");
            tokens.push(if token.is_late { text + "!" } else { text });
        };
        for read in reads {
            tokenizer.feed(read, now, &mut emit);
            let next = now + Duration::from_millis(interval);
            tokenizer.handle_timeout(
                tokenizer.get_deadline().map_or(next, |deadline| deadline.min(next)),
                &mut emit,
            );
            now = next;
        }
        tokens
    }

    #[test]
    fn a_sequence_is_one_token_however_it_is_split() {
        for sequence in [
            "^[A",
            "^OQ",
            "^[12;1R",
            "^[<35;-4;7M",
            "^[Mqrq",
            "^[[A",
            "^[?62;4c",
            "^P1$r0m^\\",
            "^_Gi=1;OK^\\",
            "^]11;rgb:0/0/0\x07",
            "ц",
            "🦀",
        ] {
            let bytes = format!("{sequence}w").replace('^', "\x1b").into_bytes();
            for size in 1..=bytes.len() {
                assert_eq!(tokenize(&bytes.chunks(size).collect::<Vec<_>>(), 20), [sequence, "w"]);
            }
        }
    }

    #[test]
    fn a_tail_that_arrives_after_the_timeout_is_not_keys() {
        assert_eq!(tokenize(&[b"\x1b", b"OQ"], 500), ["^", "^OQ!"]);
        assert_eq!(tokenize(&[b"\x1b[12;", b"1R"], 60_000), ["^[12;1R"]);
    }

    #[test]
    fn the_esc_key_is_distinguished_from_alt_and_from_a_sequence() {
        assert_eq!(tokenize(&[b"\x1bq"], 500), ["^q"]);
        assert_eq!(tokenize(&[b"\x1b", b"q"], 10), ["^", "q"]);
        assert_eq!(tokenize(&[b"\x1b", b"["], 5000), ["^", "["]);
        assert_eq!(tokenize(&[b"\x1b\x1b\x1b[1;1R"], 500), ["^", "^", "^[1;1R"]);
    }

    #[test]
    fn an_unterminated_sequence_does_not_block_later_input() {
        assert_eq!(tokenize(&[b"\x1b[1;\x03\x1b]x\x03\xd1\x03"], 0), ["\x03"; 3]);
        assert_eq!(tokenize(&[b"\x1b]", b"w"], 5000), ["w"]);
        assert_eq!(tokenize(&[b"\x1b[", &[b'1'; 9999], b"Aw"], 0), ["w"]);
    }
}
