//! Files that are not text. Both shells decode every file as text, so that is how they arrive here.

use crate::message::{Code, Message};

/// What PNG, JPEG, GIF, WebP, HEIC, AVIF and TIFF files have near their start.
const IMAGE_MARKS: [&str; 9] =
    ["\u{FFFD}PNG", "JFIF\0", "Exif\0", "GIF87a", "GIF89a", "WEBPVP8", "ftyphei", "ftypavif", "II*\0"];
/// What a PDF has there, and a zip such as a workbook.
const DOCUMENT_MARKS: [&str; 2] = ["%PDF-", "PK\u{3}\u{4}"];
const HEAD_CHARACTERS: usize = 24;

pub fn refuse(text: &str) -> Result<(), Message> {
    let head: String = text.chars().take(HEAD_CHARACTERS).collect();
    let is_bitmap = head.starts_with("BM") && head.contains('\0');
    if is_bitmap || head.starts_with("<svg") || IMAGE_MARKS.iter().any(|mark| head.contains(mark)) {
        Err(Code::Image.into())
    } else if DOCUMENT_MARKS.iter().any(|mark| head.starts_with(mark)) {
        Err(Code::NotText.into())
    } else {
        Ok(())
    }
}
