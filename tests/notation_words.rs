//! Every message has a sentence, in every language.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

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

fn sources(path: &Path) -> String {
    if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| sources(&entry.unwrap().path())).collect()
    } else {
        fs::read_to_string(path).unwrap()
    }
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

#[test]
fn every_code_in_the_source_has_a_sentence() {
    let (table, source) = (table("en"), sources(Path::new("src")));
    for call in ["Message::new(\"", ".say(\""] {
        let codes: Vec<_> = source.split(call).skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
        assert!(!codes.is_empty());
        let missing: Vec<_> = codes.into_iter().filter(|code| !table.contains_key(*code)).collect();
        assert!(missing.is_empty(), "no sentence for {missing:?}");
    }
}
