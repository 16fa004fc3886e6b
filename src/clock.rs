//! Deadlines that work natively and in the browser, where `std::time` does not.

#[derive(Clone, Copy)]
pub struct Deadline(f64);

impl Deadline {
    pub fn after_ms(milliseconds: f64) -> Self {
        Self(now_ms() + milliseconds)
    }

    pub fn has_passed(self) -> bool {
        now_ms() >= self.0
    }
}

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn now_ms() -> f64;
}

#[cfg(not(target_arch = "wasm32"))]
fn now_ms() -> f64 {
    use std::{sync::LazyLock, time::Instant};
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}
