//! Reads one line at a time, so that a program at the other end of a pipe can react to each reply.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::{iter, thread};

use anyhow::{Context, Result};
use encoding_rs::{Decoder, UTF_8};

use super::{Source, check_length, describe_failure};
use crate::system::signals;

const MAX_BYTES: usize = 64 << 20;
const CHUNK_SIZE: usize = 8 << 10;

/// The results of successive reads. An empty chunk is a timeout.
type Chunks = Box<dyn Iterator<Item = io::Result<Vec<u8>>> + Send>;

/// Accepts UTF-8, or UTF-16 with a byte-order mark. A line ends in LF, CR or CRLF.
pub struct LineReader {
    name: String,
    chunks: Chunks,
    decoder: Decoder,
    bytes_read: u64,
    has_ended: bool,
    /// Decoded, and not yet part of a line.
    characters: VecDeque<char>,
    line_number: u64,
    previous_character: Option<char>,
}

impl LineReader {
    /// Opens `path`, or standard input for `-`. `has_timeout` enables `on_idle` in `read_line`.
    pub fn open(path: &Path, has_timeout: bool) -> Result<Self> {
        let Source { name, reader, length } = Source::open(path)?;
        check_length(&name, "script", length, MAX_BYTES)?;
        let chunks = iter_chunks(reader);
        Ok(Self {
            name,
            chunks: if has_timeout { add_timeout(chunks)? } else { chunks },
            decoder: UTF_8.new_decoder(),
            bytes_read: 0,
            has_ended: false,
            characters: VecDeque::new(),
            line_number: 0,
            previous_character: None,
        })
    }

    /// The source's name and the number of the last line read, for an error message.
    pub fn describe_location(&self) -> String {
        format!("{}, line {}", self.name, self.line_number)
    }

    /// Returns the next line without its ending. Calls `on_idle` repeatedly while it waits.
    pub fn read_line(&mut self, on_idle: impl Fn()) -> Result<Option<String>> {
        let mut line = String::new();
        self.line_number += 1;
        while let Some(character) = self.read_character(&on_idle)? {
            match (self.previous_character.replace(character), character) {
                // The CR has already ended the previous line.
                (Some('\r'), '\n') => {}
                (_, '\r' | '\n') => return Ok(Some(line)),
                _ => line.push(character),
            }
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    }

    fn read_character(&mut self, on_idle: impl Fn()) -> Result<Option<char>> {
        while self.characters.is_empty() && !self.has_ended {
            let chunk = self.chunks.next().transpose();
            let chunk = chunk.with_context(|| describe_failure(&self.name))?;
            if chunk.as_ref().is_some_and(Vec::is_empty) {
                on_idle();
                continue;
            }
            self.has_ended = chunk.is_none();
            let bytes = chunk.unwrap_or_default();
            let capacity = self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0);
            let mut text = String::with_capacity(capacity);
            _ = self.decoder.decode_to_string(&bytes, &mut text, self.has_ended);
            self.characters.extend(text.chars());
            self.bytes_read += bytes.len() as u64;
            check_length(&self.name, "script", self.bytes_read, MAX_BYTES)?;
        }
        Ok(self.characters.pop_front())
    }
}

fn iter_chunks(mut reader: Box<dyn Read + Send>) -> Chunks {
    let mut buffer = vec![0; CHUNK_SIZE];
    Box::new(iter::from_fn(move || match reader.read(&mut buffer) {
        Ok(0) => None,
        result => Some(result.map(|count| buffer[..count].to_vec())),
    }))
}

/// Reads `chunks` on another thread, because a blocking read has no portable timeout.
fn add_timeout(mut chunks: Chunks) -> io::Result<Chunks> {
    let (sender, receiver) = mpsc::sync_channel(1);
    let send_chunks = move || chunks.try_for_each(|chunk| sender.send(chunk));
    thread::Builder::new().name("input".into()).spawn(send_chunks)?;
    Ok(Box::new(iter::from_fn(move || match receiver.recv_timeout(signals::POLL_INTERVAL) {
        Ok(chunk) => Some(chunk),
        Err(RecvTimeoutError::Timeout) => Some(Ok(Vec::new())),
        Err(RecvTimeoutError::Disconnected) => None,
    })))
}
