//! What the readers need of Unicode's tables.

use unicode_normalization::UnicodeNormalization;

pub fn nfkc(text: &str) -> String {
    // Most text is ASCII, which is normal already.
    if text.is_ascii() { text.to_owned() } else { text.nfkc().collect() }
}

pub fn is_letter(symbol: char) -> bool {
    symbol.is_alphabetic()
}

/// Whether it joins the letter before it, as the vowels and the viramas of many scripts do.
pub fn is_mark(symbol: char) -> bool {
    !symbol.is_ascii() && unicode_normalization::char::is_combining_mark(symbol)
}

pub fn is_letter_or_number(symbol: char) -> bool {
    symbol.is_alphanumeric()
}
