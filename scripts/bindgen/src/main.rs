//! The one part of the wasm-bindgen command that the build needs. It compiles far faster than the
//! whole command, and the shared lock file keeps it at the library's version.

use walrus::{FunctionKind, Module};

/// Parts of the names of the functions that word a panic. Nothing else here uses `Debug`.
const PANICS: [&str; 10] = [
    "::fmt::Debug>::fmt",
    "::fmt::builders::",
    "::panicking::",
    "_fail",
    "::handle_error",
    "::capacity_overflow",
    "::handle_alloc_error",
    "::panic_",
    "::rust_oom",
    "::rust_panic",
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, folder] = arguments.as_slice() else { return Err("usage: bindgen WASM FOLDER".into()) };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(wasm).web(true)?.typescript(true).omit_default_module_path(false);
    let mut output = bindgen.generate_output()?;
    trap_on_panic(output.wasm_mut());
    Ok(output.emit(folder)?)
}

/// In the browser a panic ends in a trap and its message goes nowhere. Trapping at once lets
/// wasm-opt drop the code that would have worded it.
fn trap_on_panic(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if let FunctionKind::Local(local) = &mut function.kind
            && !name.contains("tiltlab")
            && PANICS.iter().any(|part| name.contains(part))
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}
