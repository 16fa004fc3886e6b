//! In the browser a panic ends in a trap, and its message goes nowhere. Trapping at once lets
//! wasm-opt drop the code that would have worded it.

use walrus::ir::{Instr, Visitor, dfs_in_order};
use walrus::{FunctionKind, LocalFunction, Module};

/// The standard library's ways into a panic. None of them returns.
const PATHS: [&str; 9] = [
    "core::panicking::",
    "core::cell::panic_already_",
    "core::option::expect_failed",
    "core::option::unwrap_failed",
    "core::result::unwrap_failed",
    "core::slice::index::slice_index_fail",
    "core::str::slice_error_fail",
    "alloc::raw_vec::capacity_overflow",
    "alloc::raw_vec::handle_error",
];

/// Every panic passes through here, so if it is not found the names have changed.
const ALWAYS_PRESENT: &str = "core::panicking::panic_fmt";

pub fn trap_at_once(module: &mut Module) -> Result<(), String> {
    let mut is_present = false;
    for function in module.funcs.iter_mut() {
        let path = without_crate_hash(function.name.as_deref().unwrap_or_default());
        if !PATHS.iter().any(|prefix| path.starts_with(prefix)) {
            continue;
        }
        let FunctionKind::Local(local) = &mut function.kind else {
            return Err(format!("{path} is imported"));
        };
        if can_return(local) {
            return Err(format!("{path} was taken for a panic, but it can return"));
        }
        is_present |= path.starts_with(ALWAYS_PRESENT);
        let mut body = local.builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
    if is_present { Ok(()) } else { Err(format!("{ALWAYS_PRESENT} was not found")) }
}

/// `core[2c5ad5f6]::str` becomes `core::str`.
fn without_crate_hash(name: &str) -> String {
    match name.split_once('[').and_then(|(krate, rest)| Some((krate, rest.split_once(']')?.1))) {
        Some((krate, rest)) if !krate.contains(':') => format!("{krate}{rest}"),
        _ => name.into(),
    }
}

fn can_return(function: &LocalFunction) -> bool {
    struct Returns(bool);

    impl Visitor<'_> for Returns {
        fn visit_return(&mut self, _: &walrus::ir::Return) {
            self.0 = true;
        }
    }

    let mut returns = Returns(false);
    dfs_in_order(&mut returns, function, function.entry_block());
    let last = function.block(function.entry_block()).instrs.last();
    returns.0 || !matches!(last, Some((Instr::Unreachable(_), _)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use walrus::FunctionBuilder;

    /// Each function does some work, and then traps or returns.
    fn module(functions: &[(&str, bool)]) -> Module {
        let mut module = Module::default();
        for &(name, traps) in functions {
            let mut builder = FunctionBuilder::new(&mut module.types, &[], &[]);
            builder.name(name.into()).func_body().i32_const(1).drop();
            if traps {
                builder.func_body().unreachable();
            }
            builder.finish(Vec::new(), &mut module.funcs);
        }
        module
    }

    #[test]
    fn only_the_standard_library_is_touched() {
        let mut module =
            module(&[("core[ab12]::panicking::panic_fmt", true), ("other::panicking::fail", true)]);
        trap_at_once(&mut module).unwrap();
        let sizes: Vec<_> = module.funcs.iter_local().map(|(_, function)| function.size()).collect();
        assert_eq!(sizes, [1, 3]);
    }

    #[test]
    fn a_surprise_fails_the_build() {
        assert!(trap_at_once(&mut module(&[("core::panicking::panic_fmt", false)])).is_err());
        assert!(trap_at_once(&mut module(&[("core::panics::panic_fmt", true)])).is_err());
    }
}
