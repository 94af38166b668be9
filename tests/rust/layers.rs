//! No module of `src/` names one above it or beside it, as docs/architecture.md lays them out.

use proc_macro2::{TokenStream, TokenTree};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up. A module may use only those of the layers before its own.
const LAYERS: &[&[&str]] = &[
    &["catalogue", "message", "search"],
    &["puzzle", "wording"],
    &["atlas", "heuristic", "layout", "notation"],
    &["solver"],
    &["audit", "deal", "exam", "map", "trace"],
    &["api"],
    &["cli", "wasm"],
];

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

/// Collects the first name of every path from the crate's root, in imports, expressions and macros.
/// `depth` is how many `super`s lead from these tokens to the root.
fn names_from_root(tokens: TokenStream, depth: usize, names: &mut BTreeSet<String>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().filter(|token| token.to_string() != ":").collect();
    let mut supers = 0;
    for (index, token) in tokens.iter().enumerate() {
        if let TokenTree::Group(group) = token {
            let is_module = index >= 2 && tokens[index - 2].to_string() == "mod";
            names_from_root(group.stream(), depth + usize::from(is_module), names);
        }
        let word = token.to_string();
        supers = if word == "super" { supers + 1 } else { 0 };
        if word == "crate" || supers == depth {
            names.extend(tokens.get(index + 1).into_iter().flat_map(first_names));
        }
    }
}

/// `a` of `a::b`, and `a` and `c` of `{a::b, c}`.
fn first_names(token: &TokenTree) -> Vec<String> {
    let TokenTree::Group(group) = token else { return vec![token.to_string()] };
    let words: Vec<String> = group.stream().into_iter().map(|token| token.to_string()).collect();
    words.split(|word| word == ",").filter_map(|path| path.first().cloned()).collect()
}

/// What is wrong with a file, given by its path within `src/`.
fn violations(file: &Path, source: &str) -> Vec<String> {
    let mut parts: Vec<_> = file.with_extension("").iter().map(|part| part.display().to_string()).collect();
    parts.pop_if(|last| last == "mod");
    let own = &parts[0];
    let Some(own_layer) = layer(own) else { return vec![format!("{own} is in no layer")] };
    let mut names = BTreeSet::new();
    names_from_root(source.parse().unwrap(), parts.len(), &mut names);
    // A name that is no module is one that the root passes on from `api`.
    let is_below = |name: &str| layer(name).is_some_and(|layer| layer < own_layer);
    let against = names.into_iter().filter(|name| name != own && !is_below(name));
    against.map(|name| format!("{} uses {name}", file.display())).collect()
}

fn files(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap().map(Result::unwrap);
        let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        visible.flat_map(|entry| files(&entry.path())).collect()
    } else {
        vec![path.to_owned()]
    }
}

#[test]
fn every_module_uses_only_the_layers_below_it() {
    let mut found = Vec::new();
    let mut checked = 0;
    for path in files(Path::new("src")) {
        let file = path.strip_prefix("src").unwrap();
        // Tests may read their puzzles from text, whatever they test.
        let is_exempt = file == Path::new("lib.rs")
            || file.starts_with("bin")
            || file.to_string_lossy().ends_with("tests.rs");
        if !is_exempt && file.extension().is_some_and(|extension| extension == "rs") {
            found.extend(violations(file, &fs::read_to_string(&path).unwrap()));
            checked += 1;
        }
    }
    assert!(checked > 50);
    assert_eq!(found, [""; 0]);
}

#[test]
fn each_way_of_going_against_the_layers_is_caught() {
    for (file, source, expected) in [
        ("search/bfs.rs", "use crate::puzzle::Rules;", "search/bfs.rs uses puzzle"),
        ("atlas/mod.rs", "use crate::{puzzle::Cell, heuristic::Matching};", "atlas/mod.rs uses heuristic"),
        ("puzzle/rules.rs", "fn f() { vec![crate::api::Move]; }", "puzzle/rules.rs uses api"),
        ("puzzle/rules.rs", "use super::super::solver::Job;", "puzzle/rules.rs uses solver"),
        ("solver/job.rs", "use crate::Answer;", "solver/job.rs uses Answer"),
        ("maze/mod.rs", "", "maze is in no layer"),
    ] {
        assert_eq!(violations(Path::new(file), source), [expected]);
    }
    let allowed = "use super::Plan; use crate::search::Bfs; pub(crate) mod tests { use super::super::Job; }";
    assert_eq!(violations(Path::new("solver/job.rs"), allowed), [""; 0]);
}
