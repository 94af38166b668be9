//! The page's engine, driven by the same requests as the page sends, on a clock that ticks when read.

use super::{Engine, Turn};
use serde_json::{Value, json};
use std::cell::Cell;

const TRAP: &str = "moves: step\nstart: ..../...1/.1../...1\ngoal: 1.../..../..11/....";
const FAR: &str = "moves: step\nstart: .ONM/LKJI/HGFE/DCBA\ngoal: ABCD/EFGH/IJKL/MNO.";
const KNIGHTS: &str =
    "moves: knight\nstart: 10110/01.11/10111/01001/00000\ngoal: 11111/01111/00.11/00001/00000";

#[derive(Default)]
struct Page {
    engine: Engine,
    ticks: Cell<f64>,
    turns: u32,
}

impl Page {
    fn start(&mut self, id: u32, request: Value) {
        self.engine.start(id, serde_json::from_value(request).unwrap(), None).unwrap();
    }

    fn turn(&mut self, id: u32) -> Result<Turn, &'static str> {
        self.turns += 1;
        let ticks = &self.ticks;
        self.engine.advance(id, &|| ticks.replace(ticks.get() + 1.0), 8.0).map_err(|error| error.code)
    }

    fn finish(&mut self, id: u32) -> Value {
        loop {
            if let Turn::Done(reply) = self.turn(id).unwrap() {
                return serde_json::to_value(reply).unwrap();
            }
        }
    }
}

fn trace(puzzle: &str, step: u32) -> Value {
    let options = json!({ "algorithm": "bfs" });
    json!({ "trace": { "puzzle": puzzle, "options": options, "step": step, "count": 1, "finish": false } })
}

#[test]
fn each_request_gets_its_reply() {
    let bfs = json!({ "algorithm": "bfs" });
    let deal = json!({ "puzzle": TRAP, "target": { "moves": 4 }, "count": 1, "seed": 1 });
    for (request, field, expected) in [
        (json!({ "solve": { "puzzle": TRAP, "options": {} } }), "/solve/length", json!(6)),
        (json!({ "coach": { "puzzle": TRAP, "distance": 6 } }), "/coach/moves/0/change", json!("closer")),
        (json!({ "space": { "puzzle": TRAP, "insist": false } }), "/space/size", json!(560.0)),
        (json!({ "deal": deal }), "/deal/distance", json!(4)),
        (
            json!({ "audit": { "puzzle": TRAP, "heuristic": "zero", "seed": 1 } }),
            "/audit/checked",
            json!(560),
        ),
        (trace(TRAP, 10), "/trace/frames/0/layers/start/found/2", json!(36)),
        (json!({ "table": { "puzzle": TRAP, "options": bfs, "steps": 3 } }), "/table/rows/2/g", json!(1.0)),
    ] {
        let mut page = Page::default();
        page.start(1, request.clone());
        assert_eq!(page.finish(1).pointer(field), Some(&expected), "{request}");
        assert_eq!(page.turn(1).err(), Some("unknown-job"));
    }
}

#[test]
fn a_short_job_ends_while_a_long_one_waits() {
    let mut page = Page::default();
    page.start(1, json!({ "solve": { "puzzle": FAR, "options": { "algorithm": "iddfs" } } }));
    assert!(matches!(page.turn(1), Ok(Turn::Working(progress)) if progress.expanded > 0));
    page.start(2, json!({ "hunt": { "puzzle": TRAP, "seed": 1 } }));
    let found = &page.finish(2)["hunt"]["found"];
    assert!(found["greedy"].as_u64() > found["optimal"].as_u64());
    assert!(matches!(page.turn(1), Ok(Turn::Working(_))));
    page.engine.cancel(1);
    assert_eq!(page.turn(1).err(), Some("unknown-job"));
}

#[test]
fn a_cancelled_seek_leaves_its_search_for_the_next() {
    let mut cold = Page::default();
    cold.start(1, trace(FAR, 20_000));
    let expected = cold.finish(1);

    let mut page = Page::default();
    page.start(1, trace(FAR, 20_000));
    for _ in 0..cold.turns - 3 {
        page.turn(1).unwrap();
    }
    page.engine.cancel(1);
    page.start(2, trace(FAR, 20_000));
    assert_eq!(page.finish(2), expected);
    assert!(page.turns <= cold.turns + 1, "{} turns against {}", page.turns, cold.turns);
}

#[test]
fn an_atlas_that_two_jobs_are_building_outlives_either() {
    let space = json!({ "space": { "puzzle": KNIGHTS, "insist": false } });
    let mut page = Page::default();
    page.start(1, space.clone());
    page.start(2, space.clone());
    let built = |page: &mut Page, id| match page.turn(id) {
        Ok(Turn::Working(progress)) => progress.expanded,
        _ => panic!("the atlas takes many turns"),
    };
    while built(&mut page, 1) < 1000 {}
    page.engine.cancel(1);
    assert!(built(&mut page, 2) >= 1000);
    page.engine.cancel(2);
    page.start(3, space);
    assert!(built(&mut page, 3) < 1000);
}

#[test]
fn the_engines_limit_on_memory_holds_unless_a_request_sets_its_own() {
    let mut page = Page::default();
    page.engine.limit_memory(0.0);
    let solve = |options: Value| json!({ "solve": { "puzzle": FAR, "options": options } });
    page.start(1, solve(json!({ "algorithm": "bfs" })));
    assert_eq!(page.finish(1)["solve"]["reason"], "memory");
    page.start(2, solve(json!({ "algorithm": "bfs", "memoryLimit": 64, "maxMoves": 2 })));
    assert_eq!(page.finish(2)["solve"]["reason"], "moves");
}
