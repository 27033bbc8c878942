//! The interface to the audio device. Only the submodules depend on an audio library.

#[cfg(miniaudio)]
mod miniaudio;
#[cfg(not(miniaudio))]
mod unsupported;

#[cfg(miniaudio)]
pub use self::miniaudio::Miniaudio as DefaultBackend;
#[cfg(not(miniaudio))]
pub use self::unsupported::Unsupported as DefaultBackend;

/// A stereo output device.
pub trait AudioBackend: Sized {
    /// Opens the default device in the stopped state. While running, it calls `fill_buffer` for
    /// interleaved stereo samples at [`raycade_engine::SAMPLE_RATE`].
    fn open(fill_buffer: impl FnMut(&mut [f32]) + Send + 'static) -> Option<Self>;

    /// Starts or stops the device. Does nothing if it is already in that state.
    fn set_running(&mut self, is_running: bool);
}
