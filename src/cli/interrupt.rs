//! Ctrl-C during a long solve stops it, so that what is known can still be printed.

use super::Status;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

static LISTENING: AtomicBool = AtomicBool::new(false);
static PRESSED: AtomicBool = AtomicBool::new(false);

/// Until [`stop_listening`], a first Ctrl-C is noted and ends nothing.
pub fn listen() {
    static HANDLER: Once = Once::new();
    LISTENING.store(true, Ordering::SeqCst);
    // If no handler can be set, Ctrl-C ends the program as it always does.
    HANDLER.call_once(|| drop(ctrlc::set_handler(on_press)));
}

pub fn stop_listening() {
    LISTENING.store(false, Ordering::SeqCst);
}

pub fn was_pressed() -> bool {
    PRESSED.load(Ordering::SeqCst)
}

fn on_press() {
    if PRESSED.swap(true, Ordering::SeqCst) || !LISTENING.load(Ordering::SeqCst) {
        std::process::exit(Status::Interrupted as i32);
    }
}
