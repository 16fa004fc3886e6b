//! The one part of the wasm-bindgen command that the build needs. It compiles far faster than the
//! whole command, and the shared lock file keeps it at the library's version.

mod imports;
mod locations;
mod panics;

use std::{fs, path::Path};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, folder] = arguments.as_slice() else { return Err("usage: bindgen WASM FOLDER".into()) };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(wasm).web(true)?.typescript(true).omit_default_module_path(false);
    let mut output = bindgen.generate_output()?;
    panics::trap_at_once(output.wasm_mut())?;
    locations::blank(output.wasm_mut())?;
    let renamed = imports::number(output.wasm_mut());
    output.emit(folder)?;
    let script = Path::new(folder).join("tiltlab.js");
    Ok(fs::write(&script, imports::rename_in(fs::read_to_string(&script)?, &renamed)?)?)
}
