//! Prints the results as a Markdown table.

use std::fmt::{self, Display, Formatter};

use anyhow::Result;

/// One result per game or size. It displays as a list, with the format's precision for each value.
#[derive(Default)]
pub struct Series(pub Vec<f64>);

impl Series {
    pub fn measure<T>(
        inputs: impl IntoIterator<Item = T>,
        measure: impl FnMut(T) -> Result<f64>,
    ) -> Result<Self> {
        inputs.into_iter().map(measure).collect::<Result<_>>().map(Self)
    }

    pub fn min(&self) -> f64 {
        self.0.iter().copied().fold(f64::INFINITY, f64::min)
    }

    pub fn max(&self) -> f64 {
        self.0.iter().copied().fold(0.0, f64::max)
    }
}

impl Display for Series {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        let precision = formatter.precision().unwrap_or_default();
        let values: Vec<_> = self.0.iter().map(|value| format!("{value:.precision$}")).collect();
        formatter.write_str(&values.join(", "))
    }
}

pub fn print_header() {
    println!("\n| Work | Target | Measured | Met |\n|---|---|---|---|");
}

pub fn print_row(workload: &str, target: &str, result: &str, is_met: bool) {
    println!("| {workload} | {target} | {result} | {} |", if is_met { "Yes" } else { "No" });
}
