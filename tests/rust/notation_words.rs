//! The languages in `locales/` agree with each other.

use std::collections::BTreeMap;
use std::fs;

fn table(language: &str) -> BTreeMap<String, String> {
    let mut table = BTreeMap::new();
    for part in ["", "solver.", "cli."] {
        let json = fs::read_to_string(format!("locales/{part}{language}.json")).unwrap();
        for (code, sentence) in serde_json::from_str::<BTreeMap<String, String>>(&json).unwrap() {
            assert!(table.insert(code.clone(), sentence).is_none(), "{code} is in two files");
        }
    }
    table
}

#[test]
fn the_languages_have_the_same_codes_and_placeholders() {
    let shape = |language| {
        let slots =
            |sentence: &str| (0..10).filter(|slot| sentence.contains(&format!("{{{slot}}}"))).collect();
        table(language)
            .into_iter()
            .map(|(code, sentence)| (code, slots(&sentence)))
            .collect::<Vec<(_, Vec<_>)>>()
    };
    assert_eq!(shape("en"), shape("zh"));
}
