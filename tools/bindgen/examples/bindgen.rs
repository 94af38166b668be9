//! `bindgen WASM DIRECTORY` writes the JavaScript bindings and TypeScript types of a wasm file.

use std::{env, error::Error};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [wasm, directory] = arguments.as_slice() else {
        return Err("usage: bindgen WASM DIRECTORY".into());
    };
    let mut output = Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .reset_state_function(true)
        .generate_output()?;
    drop_float_printing(output.wasm_mut());
    Ok(output.emit(directory)?)
}

/// Printing a float takes 10 KB gzipped, and its one use is to quote the number in serde's "invalid
/// type" error. Without it, that error still says what was expected.
fn drop_float_printing(module: &mut walrus::Module) {
    let prints_float = |name: &str| name.starts_with("<f64 as core") && name.contains("fmt::Display>::fmt");
    for function in
        module.funcs.iter_mut().filter(|function| function.name.as_deref().is_some_and(prints_float))
    {
        let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
        body.instrs_mut().clear();
        // `Ok(())`, having written nothing.
        body.i32_const(0);
    }
}
