//! `bindgen WASM DIRECTORY` writes the JavaScript bindings and TypeScript types of a wasm file.

use std::{env, error::Error};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [wasm, directory] = arguments.as_slice() else {
        return Err("usage: bindgen WASM DIRECTORY".into());
    };
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .reset_state_function(true)
        .generate(directory)?;
    Ok(())
}
