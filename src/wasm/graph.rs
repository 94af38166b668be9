//! What the page asks about graphs alone.

use super::last_read::{puzzle, remember};
use super::values::{receive, send};
use crate::exam::{self, Measure, Wish};
use crate::layout;
use crate::message::{Code, Message};
use crate::notation;
use crate::puzzle::{AnyPuzzle, Graph, GraphSetup};
use tsify::Ts;
use wasm_bindgen::prelude::*;

fn checked(setup: &Ts<GraphSetup>) -> Result<Graph, Message> {
    Ok(Graph::new(receive(setup)?)?)
}

/// The page asks about this text next, so its graph is kept, and need not be read back.
#[wasm_bindgen(js_name = writeGraph)]
pub fn write_graph(setup: Ts<GraphSetup>) -> Result<String, JsValue> {
    let (text, graph) = notation::write_graph(receive(&setup)?)?;
    remember(&text, AnyPuzzle::Graph(graph), Vec::new());
    Ok(text)
}

/// The x and then the y of each node of a graph that was described.
#[wasm_bindgen(js_name = layOut)]
pub fn lay_out(setup: Ts<GraphSetup>) -> Result<Vec<f64>, JsValue> {
    Ok(layout::lay_out(&checked(&setup)?).into_flattened())
}

#[wasm_bindgen(js_name = withEstimates)]
pub fn with_estimates(setup: Ts<GraphSetup>, measure: Ts<Measure>) -> Result<Ts<GraphSetup>, JsValue> {
    send(&exam::with_estimates(&checked(&setup)?, receive(&measure)?).map_err(Message::from)?)
}

#[wasm_bindgen(js_name = examGraph)]
pub fn exam_graph(wish: Ts<Wish>) -> Result<Ts<GraphSetup>, JsValue> {
    send(exam::exam_graph(receive(&wish)?).map_err(Message::from)?.setup())
}

/// The cost of an edge, as it was typed.
#[wasm_bindgen(js_name = readCost)]
pub fn read_cost(text: &str) -> Result<f64, JsValue> {
    Ok(notation::read_cost(text).map_err(Message::from)?.into())
}

/// The h of a node, as it was typed.
#[wasm_bindgen(js_name = readEstimate)]
pub fn read_estimate(text: &str) -> Result<f64, JsValue> {
    Ok(notation::read_estimate(text).map_err(Message::from)?.into())
}

/// The numbers of the nodes that somebody has typed the names of.
#[wasm_bindgen(js_name = readNodes)]
pub fn read_nodes(text: &str, typed: &str) -> Result<Vec<u16>, JsValue> {
    let (AnyPuzzle::Graph(graph), _) = &*puzzle(text)? else {
        return Err(Message::from(Code::NoNodes).into());
    };
    Ok(notation::read_names(typed, graph)?.into_iter().map(|(place, _)| place).collect())
}
