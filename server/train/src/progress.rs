//! What a run prints. Progress bars show only on a terminal.

use std::io::Write;

use indicatif::{ProgressBar, ProgressStyle};

pub(crate) fn bar(length: u64, unit: &str) -> ProgressBar {
    let template = format!("{{wide_bar}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left {{msg}}");
    let style =
        ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style)
}

/// Prints a line above the bar, or into the log of a run that has no terminal.
pub(crate) fn note(bar: &ProgressBar, line: impl std::fmt::Display) {
    bar.suspend(|| eprintln!("{line}"));
}

/// Prints a result. A reader that has seen enough, such as `head`, is no failure.
pub(crate) fn report(line: impl std::fmt::Display) {
    let _ = writeln!(std::io::stdout(), "{line}");
}
