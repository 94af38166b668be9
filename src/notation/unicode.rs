//! What the readers need of Unicode's tables. A browser has them already, so the wasm asks it.

pub use tables::{is_letter, is_letter_or_number, nfkc};

#[cfg(not(all(feature = "wasm", target_arch = "wasm32")))]
mod tables {
    pub fn nfkc(text: &str) -> String {
        unicode_normalization::UnicodeNormalization::nfkc(text).collect()
    }

    pub fn is_letter(symbol: char) -> bool {
        symbol.is_alphabetic()
    }

    pub fn is_letter_or_number(symbol: char) -> bool {
        symbol.is_alphanumeric()
    }
}

#[cfg(all(feature = "wasm", target_arch = "wasm32"))]
mod tables {
    use js_sys::{JsString, RegExp};
    use std::thread::LocalKey;

    // Making a pattern of Unicode's properties is slow, and a paste may have a million symbols.
    thread_local! {
        static LETTER: RegExp = RegExp::new(r"\p{Alphabetic}", "u");
        static NUMBER: RegExp = RegExp::new(r"\p{N}", "u");
    }

    pub fn nfkc(text: &str) -> String {
        JsString::from(text).normalize("NFKC").into()
    }

    pub fn is_letter(symbol: char) -> bool {
        if symbol.is_ascii() { symbol.is_ascii_alphabetic() } else { matches(symbol, &LETTER) }
    }

    pub fn is_letter_or_number(symbol: char) -> bool {
        is_letter(symbol)
            || if symbol.is_ascii() { symbol.is_ascii_digit() } else { matches(symbol, &NUMBER) }
    }

    fn matches(symbol: char, pattern: &'static LocalKey<RegExp>) -> bool {
        pattern.with(|pattern| pattern.test(symbol.encode_utf8(&mut [0; 4])))
    }
}
