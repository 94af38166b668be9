//! Levels as people save and type them.

use crate::api::testing::level::{self, TextLevel};
use crate::message::Code;
use crate::notation::{MAX_PUZZLES, candidates, read, read_drafts, with_read_line, write_any};
use crate::puzzle::AnyPuzzle;

const ROOM: [&str; 4] = ["  ####", "###  #", "#@ $.#", "######"];

fn written(text: &str) -> Vec<String> {
    let reading = read(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    reading.puzzles.iter().map(|puzzle| write_any(&puzzle.setup().untitled())).collect()
}

fn titles(text: &str) -> Vec<String> {
    read(text).unwrap().puzzles.iter().map(|puzzle| puzzle.title().into()).collect()
}

fn notes(text: &str) -> Vec<&'static str> {
    read(text).unwrap().notes.iter().map(|note| note.code).collect()
}

fn is_level(text: &str) -> bool {
    matches!(read(text).unwrap_or_else(|error| panic!("{error}\n{text}")).puzzles[0], AnyPuzzle::Level(_))
}

#[test]
fn a_level_reads_back_as_it_is_written() {
    for level in (0..100).map(level::random).chain([level::widest_sokoban(), level::longest_dots()]) {
        let text = &written(&level.text())[0];
        assert_eq!(TextLevel::read(text).text(), level.text());
        assert_eq!(&written(text)[0], text);
    }
    let fixture = include_str!("../../../tests/fixtures/level-3.txt");
    let texts: Vec<_> =
        read(fixture).unwrap().puzzles.iter().map(|puzzle| write_any(&puzzle.setup())).collect();
    assert_eq!(texts.join("---\n"), fixture);
}

#[test]
fn untidy_text_gives_the_same_level() {
    let rows = ROOM.join("\n");
    let keyed = format!("rules: sokoban\nlevel:\n{rows}");
    let indented = |text: &str, by: &str| format!("\n{by}{}\n{by}", text.replace('\n', &format!("\n{by}")));
    let in_fields = |separator: &str| {
        let row = |row: &str| row.chars().map(|cell| cell.to_string().replace(' ', "")).collect::<Vec<_>>();
        ROOM.map(|text| row(text).join(separator)).join("\n")
    };
    for text in [
        indented(&keyed, "    "),
        indented(&keyed, "\t"),
        indented(&rows, "\t  "),
        keyed.replace('\n', "  \r\n\r\n"),
        keyed.replace('\n', ",,\n"),
        keyed.replace(' ', "\u{A0}").replace('#', "＃"),
        format!("```text\n{keyed}\n```"),
        format!("---\nLEVEL:\n{rows}\nRules: Sokoban\n---\n"),
        format!("rules: sokoban\nlevel: {rows}"),
        format!("rules: sokoban\nlevel: {}", ROOM.join("/")),
        format!("rules: sokoban\nlevel: {}", ROOM.join(" / ")),
        format!("rules: sokoban\nlevel: {}", ROOM.join("\n       ")),
        format!("rules: sokoban\nlevel:    {}", ROOM.join("/").replace(' ', "-")),
        format!("rules: sokoban\nlevel:\n{}", in_fields("\t")),
        format!("level:\n{rows}"),
        format!("title: A room\nlevel: {}", ROOM.join("/")),
        in_fields(","),
        in_fields(";"),
        rows.replace(' ', "_").replace('#', "%"),
        format!("Can you solve this?\n\n```\n{rows}\n```\nThanks!"),
        format!("##########\n\n### Level 1\n{rows}\nAuthor: Ann\nMoves: 2\nSolution\nrR"),
        format!("{rows}\nGoal: push the box\nComment:\n#####\n#@$$#\nComment-End:"),
        "2-4#|3#2-#|#@-$.#|6#".into(),
        "2-4#|3#2-#|\n#@-$.#|3(2#)".into(),
    ] {
        assert_eq!(written(&text), written(&keyed), "{text}");
    }
}

#[test]
fn three_dashes_are_a_row_only_where_the_level_goes_on() {
    let one = "rules: dots\nlevel:\nP-#\n---\n#-.";
    assert_eq!(written(one), written(&one.replace("---", "___")));
    assert_eq!(written(&format!("{one}\n---\n{one}\n---\nmoves: step\nstart: A.\ngoal: .A")).len(), 3);
}

#[test]
fn a_fault_has_its_cause_and_its_place() {
    let sokoban = |rows: &str| format!("rules: sokoban\nlevel:\n{rows}");
    for (text, code, line, column) in [
        (sokoban("#$.#"), "no-player", 2, 1),
        (sokoban("  @$.\n  -@-"), "second-player", 4, 4),
        (sokoban("@$$."), "more-boxes", 3, 3),
        (sokoban("@$.."), "fewer-boxes", 3, 4),
        (sokoban("@$x."), "level-symbol", 3, 3),
        (sokoban("####\n\t@$."), "level-tab", 4, 1),
        (sokoban(""), "missing-rows", 2, 1),
        (sokoban("@$.\nlevel: @$."), "repeated-key", 4, 1),
        (sokoban("@$.\nmoves: step"), "unknown-key", 4, 1),
        (sokoban("@$.\n---\nlevel: @$."), "missing-level-key", 5, 1),
        (sokoban(&format!("@{}", "-".repeat(1_000_000))), "level-too-large", 3, 65),
        (sokoban(&"#\n".repeat(1_000_000)), "level-too-large", 67, 1),
        (sokoban(&format!("@{}", "*".repeat(33))), "too-many-boxes", 3, 34),
        (
            format!("rules: dots\nlevel:\nP\n{}", format!("{}\n", ".".repeat(64)).repeat(5)),
            "too-many-dots",
            8,
            1,
        ),
        ("rules: sokoban".into(), "missing-level-key", 1, 1),
        ("rules: chess\nlevel: @".into(), "unknown-rules", 1, 1),
        ("######\n#  $.#\n######".into(), "no-player", 1, 1),
        ("%%%%%\n%. .%\n%%%%%".into(), "no-player", 1, 1),
        ("%%%%%%\n%P..P%\n%%%%%%".into(), "second-player", 2, 5),
        ("Title: A\nAuthor: B\n#######\n#@ $$.#\n#######".into(), "more-boxes", 4, 5),
        ("######\n#@ $.#\n# x  #\n######".into(), "level-symbol", 3, 3),
        ("6#|#@-$.#|0#".into(), "bad-run-length", 1, 12),
        ("6#|#@-$.#|2(3#".into(), "bad-run-length", 1, 12),
        ("6#|#@-$.#|99(99(99#))".into(), "level-too-large", 1, 20),
    ] {
        let error = read(&text).unwrap_err();
        assert_eq!((error.code, error.line, error.column), (code, Some(line), Some(column)), "{text:.200}");
    }
}

#[test]
fn a_text_holds_only_so_many_levels_and_cells() {
    let refusal = |level: &str, count| read(&level.repeat(count)).unwrap_err().code;
    assert_eq!(refusal("rules: dots\nlevel: P.\n---\n", MAX_PUZZLES + 1), "too-many-puzzles");
    assert_eq!(refusal("6#|#@-$.#|6#\n\n", MAX_PUZZLES + 1), "too-many-puzzles");
    assert_eq!(refusal("62(64#|)#@-$.#|6#\n\n", 1100), "too-many-cells");
}

#[test]
fn an_editor_takes_unequal_counts_and_anyone_a_level_with_nothing_to_do() {
    for text in ["rules: sokoban\nlevel: @$$.", "#######\n#@ $$.#\n#######"] {
        assert!(read(text).is_err() && read_drafts(text).is_ok());
    }
    for text in [
        "rules: sokoban\nlevel: @",
        "rules: sokoban\nlevel: @*",
        "rules: dots\nlevel: P",
        "#####\n#@**#\n#####",
    ] {
        assert!(is_level(text));
    }
}

#[test]
fn ghosts_and_capsules_are_floor_with_a_note() {
    let layout = "%%%%%%%%\n%P.G o.%\n%%%%%%%%";
    assert_eq!(written(layout), written("rules: dots\nlevel: ########/#P.---.#/########"));
    assert_eq!(notes(layout), ["read-as-dots", "ghosts-are-floor"]);
}

#[test]
fn titles_go_to_their_levels() {
    for layout in [
        "; A set\n\n; One\n\n@\n\n; Two\n\n@\n",
        "One\n@\n\nTwo\n@\n",
        "; One\n@\n; Two\n@\n",
        "@\n; One\n@\n; Two\n",
        "@\n\n; One\n\n@\n\n; Two\n",
        "; A set\n\n@\n; One\n\n@\n; Two\n",
        "Title: A set\n\n1\n@\nTitle: One\nAuthor: Ann\n\n2\n@\nTitle: Two\n",
        "Title: A set\n\nTitle: One\nAuthor: Ann\n\n@\n\nTitle: Two\n\n@\n",
        "; 1\n'One'\n\n@\nSolution\nrR\n\n; 2\n'Two'\n\n@\n",
        "title: One\nlevel:\n@\n---\ntitle: Two\nlevel:\n@\n",
    ] {
        assert_eq!(titles(&layout.replace('@', &ROOM.join("\n"))), ["One", "Two"], "{layout}");
    }
    let numbered: String = (0..4).map(|number| format!("; {number}\n{}\n\n", ROOM.join("\n"))).collect();
    assert_eq!(titles(&numbered), ["0", "1", "2", "3"]);
}

#[test]
fn a_maze_stays_a_maze() {
    for maze in [
        "%%%%%\n%P .%\n%%%%%",
        "%%%%%%\n%P..G%\n%%%%%%",
        "######\n#@..$#\n######",
        "######\n#@  $#\n######",
        "######\n#@  *#\n######",
        "level:\n%%%%%\n%P .%\n%%%%%",
    ] {
        assert!(!is_level(maze), "{maze}");
    }
    assert!(is_level("%%%%%\n%P .%\n%%%%%\nread: dots"));
}

#[test]
fn a_text_that_fits_a_maze_too_or_lacks_a_wall_is_asked_about() {
    let both = "#####\n#@$.#\n#####";
    let names: Vec<_> = candidates(both).unwrap().into_iter().map(|candidate| candidate.name).collect();
    assert_eq!(names, ["sokoban", "maze"]);
    assert!(!is_level(&with_read_line(both, "maze")));
    for text in [both, "######\n#@ $.#\n\n#    #\n######"] {
        assert!(read(text).unwrap_err().is(Code::WhichReading), "{text}");
        assert!(is_level(&with_read_line(text, "sokoban")));
    }
}
