//! Each import's name ends in a hash, which stands in the wasm and in its script and cannot be
//! compressed. A number serves as well.

use walrus::Module;

/// Returns each old name with its new one.
pub fn number(module: &mut Module) -> Vec<(String, String)> {
    let mut renamed = Vec::new();
    for (index, import) in module.imports.iter_mut().enumerate() {
        let short = format!("i{index}");
        renamed.push((std::mem::replace(&mut import.name, short.clone()), short));
    }
    renamed
}

pub fn rename_in(mut script: String, renamed: &[(String, String)]) -> Result<String, String> {
    for (long, short) in renamed {
        let definition = format!(" {long}:");
        if script.matches(&definition).count() != 1 {
            return Err(format!("the script does not define {long} exactly once"));
        }
        script = script.replace(&definition, &format!(" {short}:"));
    }
    Ok(script)
}
