//! A script's function as a heuristic.

use crate::puzzle::{OwnHeuristic, Situation};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// `engine/own-function.ts`. It never throws, and gives a number that is finite and not negative.
    #[wasm_bindgen(
        typescript_type = "{ value(cells: string, goal: string, estimate: (name: string) => number, distance: (row: number, column: number, toRow: number, toColumn: number) => number | undefined): number }"
    )]
    #[derive(Clone, PartialEq)]
    pub type OwnFunction;

    #[wasm_bindgen(method)]
    fn value(
        this: &OwnFunction,
        cells: &str,
        goal: &str,
        estimate: &mut dyn FnMut(String) -> Result<u32, JsValue>,
        distance: &mut dyn FnMut(u8, u8, u8, u8) -> Option<u16>,
    ) -> f64;
}

/// Gives the same heuristic for the same function twice running, so that a search that was kept can go on.
#[derive(Default)]
pub struct LastFunction(Option<(OwnFunction, OwnHeuristic)>);

impl LastFunction {
    pub fn heuristic_of(&mut self, function: OwnFunction) -> &OwnHeuristic {
        self.0.take_if(|(last, _)| *last != function);
        let (_, heuristic) = self.0.get_or_insert_with(|| (function.clone(), heuristic(function)));
        heuristic
    }
}

fn heuristic(function: OwnFunction) -> OwnHeuristic {
    OwnHeuristic::new(move |Situation { cells, goal, estimate, distance }| {
        function.value(
            cells,
            goal,
            &mut |name| Ok(estimate(&name)? as u32),
            &mut |row, column, to_row, to_column| distance([row, column], [to_row, to_column]),
        )
    })
}
