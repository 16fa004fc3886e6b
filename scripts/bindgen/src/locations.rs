//! Each call that can panic has a record of its file, line and column. Once panics only trap, nothing
//! reads those. Blanking them saves download, and keeps the builder's folders out of the files.

use walrus::{ConstExpr, DataKind, Module, ir::Value};

/// The address and length of the path, the line, and the column.
const RECORD_BYTES: usize = 16;

pub fn blank(module: &mut Module) -> Result<(), String> {
    let id =
        module.data.iter().find(|data| data.name.as_deref() == Some(".rodata")).ok_or("no .rodata")?.id();
    let data = module.data.get_mut(id);
    let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = data.kind else {
        return Err(".rodata is not at a fixed address".into());
    };
    let bytes = data.value.clone();
    let word = |at: usize| u32::from_le_bytes([0, 1, 2, 3].map(|place| bytes[at + place])) as usize;
    for at in (0..=bytes.len() - RECORD_BYTES).step_by(4) {
        let Some(start) = word(at).checked_sub(base as usize) else { continue };
        // The compiler ends these paths, and no other text, with a zero.
        let path = start..start + word(at + 4) + 1;
        let is_path = |text: &[u8]| text.ends_with(b".rs\0") && !text[..text.len() - 1].contains(&0);
        if bytes.get(path.clone()).is_some_and(is_path) {
            data.value[path].fill(0);
            data.value[at..at + RECORD_BYTES].fill(0);
        }
    }
    if data.value == bytes { Err("no panic's location was found".into()) } else { Ok(()) }
}
