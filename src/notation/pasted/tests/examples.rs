//! Texts that were once answered as another puzzle, and what each reader refuses by name.

use super::{essences, read};
use crate::message::Message;
use crate::notation::{candidates, read_expecting, with_read_line};

const CARD: &str = "AA...OP..Q.OPXXQ.OP..Q..B...CCB.RRR.";
const BARE: &str = "0 0 1 0\n1 0 1 0\n0 0 0 0\n0 1 1 0";

fn assert_means(puzzle: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(essences(text), essences(puzzle), "{text}");
    }
}

fn lines_offered(question: &Message) -> Vec<&str> {
    assert_eq!(question.code, "which-reading", "{question}");
    question.details.iter().map(|line| &*line.values[0]).collect()
}

fn cars(start: &str, goal_row: usize, goal: &str) -> String {
    let goal: Vec<&str> = (0..6).map(|row| if row == goal_row { goal } else { "??????" }).collect();
    format!("pieces: blocks\nmoves: car\nstart: {start}\ngoal: {}", goal.join("/"))
}

#[test]
fn the_red_car_is_the_one_in_the_exits_row() {
    let card = cars("AA...O/P..Q.O/PXXQ.O/P..Q../B...CC/B.RRR.", 2, "????XX");
    assert_means(&card, &[CARD, &CARD.to_lowercase(), &CARD.replace('X', "x"), &CARD.replace('X', "G")]);
    let alone_in_another_row = "AA..B./....B./....../....../....../......";
    assert_means(&cars(alone_in_another_row, 0, "????AA"), &[alone_in_another_row]);
    let behind_another = read("....../....../AA.BB./....../....../......").unwrap_err();
    assert_eq!(lines_offered(&behind_another), ["cars red=B", "cars red=A"]);
}

#[test]
fn a_table_of_cars_as_spreadsheets_save_it() {
    assert_means(
        &cars("....../....A./XX..A./....../....../......", 2, "????XX"),
        &[
            "Row;Col;Car;Length;Orientation\n3;1;X;2;H\n\n# the others\n2;5;A;2;V",
            ",car,orientation,col,row,length\n0,X,H,1.0,3.0,2.0\n1,A,V,5.0,2.0,2.0",
        ],
    );
}

#[test]
fn a_guess_that_comes_out_solved_or_unequal_is_a_question() {
    let solved = "....../....../B...XX/B...../....../......";
    assert_eq!(lines_offered(&read(solved).unwrap_err()), ["cars red=X", "cars red=X exit=left"]);
    for toys in ["1000\n0001\n0100\n0001\n1000\n0000\n0011\n0000", "100\n010\n000\n100\n010\n000"] {
        assert!(lines_offered(&read(toys).unwrap_err()).contains(&"toys"), "{toys}");
        assert_eq!(read_expecting(toys, Some("toys")).unwrap().notes[0].code, "read-as-toys");
    }
    assert_eq!(lines_offered(&read("123456780\n123456780").unwrap_err())[..2], ["tiles", "tiles apart"]);
}

#[test]
fn a_read_line_settles_the_question_wherever_it_stands() {
    assert_eq!(lines_offered(&read(BARE).unwrap_err()), ["maze walls=1", "toys", "maze walls=0"]);
    let maze = "moves: step\nstart: S.#./#.#./..../.##.\ngoal: ..#./#.#./..../.##S";
    let settled = [
        format!("read: maze\n{BARE}"),
        format!("{BARE}\nRead： MAZE walls=1,,"),
        with_read_line(BARE, "maze"),
    ];
    assert_means(maze, &settled.each_ref().map(String::as_str));
    assert_means(&maze.replace("step", "king"), &[&format!("{BARE}\nread: maze diagonal")]);
    assert_means(maze, &[&with_read_line(&with_read_line(BARE, "toys"), "maze")]);
    let unmet = read(&format!("{BARE}\nread: cars")).unwrap_err();
    assert_eq!((unmet.code, unmet.line, unmet.details.len()), ("unknown-reading", Some(5), 3));
    assert_means(CARD, &[&format!("Read: the card below\n{CARD}")]);
}

#[test]
fn an_answered_text_still_offers_its_other_readings() {
    let names = |text| candidates(text).unwrap().into_iter().map(|one| one.name).collect::<Vec<_>>();
    assert_eq!(names(CARD), ["cars red=X", "cars red=A"]);
    assert_eq!(names("412053786\n123804765"), ["tiles", "tiles apart"]);
    assert_eq!(names("moves: step\nstart: 1.\ngoal: .1"), [""; 0]);
}

#[test]
fn mazes_in_code_and_in_print() {
    assert_means(
        "moves: step\nstart: #####/#S..#/###.#/#...#/#####\ngoal: #####/#...#/###.#/#S..#/#####",
        &[
            "maze = \"\"\"#####\n#S  #\n### #\n#G  #\n#####\"\"\"",
            "maze = \"#####\\n#S..#\\n###.#\\n#G..#\\n#####\"",
            "String[] m = {\"#####\", \"#S..#\", \"###.#\", \"#G..#\", \"#####\"};",
            "m = [list('#####'),  # top\n list('#S  #'),\n list('### #'),\n list('#G  #'),\n list('#####')]",
            "#####/#S..#/###.#/#G..#/#####",
            "#####\n\n#S..#\n\n###.#\n\n#G..#\n\n#####",
            "-----\n#####\n#S..#\n###.#\n#G..#\n#####\n-----",
            "██████████\n██S     ██\n██████  ██\n██G     ██\n██████████",
            "0,1,2,3,4\n1,1,1,1,1\n1,2,0,0,1\n1,1,1,0,1\n1,3,0,0,1\n1,1,1,1,1",
            "1 1\n3 1\n5 5\n%%%%%\n%P--%\n%%%-%\n%.--%\n%%%%%",
            "[[1 1 1 1 1]\n [1 0 0 0 1]\n [1 1 1 0 1]\n [1 0 0 0 1]\n [1 1 1 1 1]]\nstart, end = (1, 1), (3, 1)",
        ],
    );
}

#[test]
fn ends_that_a_drawing_or_a_size_implies() {
    assert_means(
        "moves: stride\nstart: #####/.S..#/###.#/#..../#####\ngoal: #####/....#/###.#/#..S./#####",
        &["+---+---+\n        |\n+---+   +\n|\n+---+---+"],
    );
    assert_means(
        "moves: step\nstart: S.#./..../.#..\ngoal: ..#./..../.#.S",
        &[
            "3x4\n..#.\n....\n.#..",
            "3\n4\n..#.\n....\n.#..",
            "rows = 3\ncols = 4\nm = ['S.#.', '....', '.#.G']",
        ],
    );
}

#[test]
fn what_is_not_read_gets_its_own_cause_and_place() {
    let rooms = "+--+--+\n|S    |\n+--+  +\n|G    |\n+--+--+";
    let cases = [
        ("4 6\nS.#..G\n..#.#.\n.##.#.\n....o.", "not-a-maze-cell", 5, 5),
        ("S.#..\n..#.#\n....G  <- the exit", "words-in-row", 3, 1),
        ("#,#,#,#\n#,S,.,#\n\n#,.,G,#\n#,#,#,#", "blank-line-in-maze", 3, 1),
        ("#,#,#,#\n#,S,.,#\n,,,\n#,.,G,#\n#,#,#,#", "blank-line-in-maze", 3, 1),
        ("#,#,#,#\n#,S,.,#\n#,.,G,#\n\n#,.,.,#", "blank-line-in-maze", 4, 1),
        ("3 4\n0 1 0 0\n0 1 1 0\n0 0 0 0\n1 2\n9 9", "ends-off-floor", 5, 1),
        ("1729\n2836\n2107\n7799\n5545\n6418", "bad-cost", 3, 3),
        ("######\n#@ $?#\n######", "not-a-maze-cell", 2, 5),
        (&rooms.replace("G  ", "G x"), "not-a-maze-cell", 4, 4),
        (&rooms[..rooms.len() - 8], "rooms-unclosed", 4, 1),
        ("type octile\nheight 2\nwidth 3\nmap\n.@.\n...", "moving-ai-map", 1, 1),
        (&format!("{CARD} A0 B2"), "fuel-limits", 1, 38),
        (
            &"XX.......\n.........\nA........\nA........\n".repeat(9)[..90]
                .replace("\nXX", "\nBB")
                .replacen('A', "C", 2),
            "lot-too-large",
            1,
            1,
        ),
        ("6 6\n1\n......\nPP.A..\n...A..K\n......\n......\n......", "exit-out-of-line", 5, 7),
        ("car,orientation,col,row,length\nX,H,1,3,2\nA,V,2,2,3", "cars-overlap", 3, 1),
        ("car,orientation,col,row,length\nX,H,1,3,2\nA,D,4,2,3", "not-a-car", 3, 1),
        ("^^22\nvv^^\n11vv\n11><\n2..2", "unpaired-arrows", 4, 3),
        ("e2 e4\na1 b9", "not-two-squares", 2, 1),
        ("?!?!\n!?!?\n??!!", "unknown-board", 1, 1),
    ];
    for (text, code, line, column) in cases {
        let error = read(text).unwrap_err();
        assert_eq!((error.code, error.line, error.column), (code, Some(line), Some(column)), "{text}");
    }
    for (text, code) in [
        ("\u{FFFD}\u{FFFD}\u{FFFD}\u{FFFD}\0\u{10}JFIF\0", "image"),
        ("PK\u{3}\u{4}\u{14}", "not-text"),
        ("Could you solve my puzzle?\nThanks a lot.", "no-board"),
    ] {
        assert_eq!(read(text).unwrap_err().code, code, "{text}");
    }
}

#[test]
fn a_grid_that_a_reading_skips_puts_it_in_doubt() {
    let question = read("o~o~.\n~~o..\no.o~o\n\n0 1\n2 3").unwrap_err();
    assert_eq!(
        question.details[0].details.last().map(|doubt| (doubt.code, doubt.line)),
        Some(("doubt-skipped", Some(1)))
    );
}
