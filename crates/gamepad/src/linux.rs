//! The Linux backend. It reads evdev directly, because gilrs needs libudev's headers.

mod axes;
mod buttons;
mod decoder;

use std::collections::BTreeSet;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::{fs, thread};

use evdev::{Device, KeyCode};
use raycade_runtime::Gamepad;

use self::axes::Axes;
use self::decoder::Decoder;

/// One thread scans `/dev/input`, and spawns a blocking reader thread for each gamepad.
pub struct Backend {
    changes: Receiver<Gamepad>,
    /// Each reader thread holds a clone, so the reference count gives the number of gamepads.
    readers: Arc<()>,
}

impl Backend {
    pub fn start() -> Option<Self> {
        let (sender, changes) = mpsc::channel();
        let readers = Arc::new(());
        let weak_readers = Arc::downgrade(&readers);
        let builder = thread::Builder::new().name("gamepads".into());
        builder.spawn(move || scan_devices(&sender, &weak_readers)).ok()?;
        Some(Self { changes, readers })
    }

    pub fn poll_state(&mut self) -> Option<Gamepad> {
        self.changes.try_recv().ok()
    }

    pub fn is_any_connected(&self) -> bool {
        Arc::strong_count(&self.readers) > 1
    }
}

fn scan_devices(changes: &Sender<Gamepad>, readers: &Weak<()>) {
    // A reconnected device can reuse a path, but gets a new inode.
    let mut opened: BTreeSet<(PathBuf, u64)> = BTreeSet::new();
    while readers.strong_count() > 0 {
        let entries = fs::read_dir("/dev/input").into_iter().flatten().flatten();
        let events =
            entries.filter(|entry| entry.file_name().to_string_lossy().starts_with("event"));
        for node in events.filter_map(|entry| Some((entry.path(), entry.metadata().ok()?.ino()))) {
            // A failed open is retried, because udev sets permissions after the node appears.
            if !opened.contains(&node)
                && let Ok(device) = Device::open(&node.0)
                && opened.insert(node)
                && device.supported_keys().is_some_and(|keys| keys.contains(KeyCode::BTN_SOUTH))
            {
                let (changes, reader) = (changes.clone(), readers.upgrade());
                _ = thread::Builder::new().spawn(move || {
                    read_device(device, &changes);
                    _ = changes.send(Gamepad::default());
                    drop(reader);
                });
            }
        }
        thread::sleep(crate::SCAN_INTERVAL);
    }
}

/// Sends each state of `device` to `changes`, until it is disconnected.
fn read_device(mut device: Device, changes: &Sender<Gamepad>) -> Option<()> {
    let has_button_c = device.supported_keys()?.contains(KeyCode::BTN_C);
    let axes = Axes::new(device.get_absinfo().ok()?);
    let mut decoder = Decoder::new(device.input_id().vendor(), has_button_c, axes);
    let mut last_state = Gamepad::default();
    loop {
        for event in device.fetch_events().ok()? {
            if let Some(state) = decoder.decode_event(&event.destructure())
                && state != last_state
            {
                last_state = state;
                changes.send(state).ok()?;
            }
        }
    }
}
