//! Progress on standard error: a bar on a terminal, and a line for each stage elsewhere.

use indicatif::{ProgressBar, ProgressStyle};
use redpencil::learn::{LearningProgress, Monitor};

pub struct Terminal(ProgressBar);

impl Terminal {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{prefix:9} {bar:30} {pos}/{len} {msg}").expect("a valid template");
        Self(ProgressBar::no_length().with_style(style))
    }

    /// A line that stays when the bar moves on.
    pub fn say(&self, line: impl AsRef<str>) {
        self.0.suspend(|| eprintln!("{}", line.as_ref()));
    }

    /// For many short jobs, where a line a stage would bury the results.
    pub fn count(&self, stage: &'static str, done: usize, total: usize) {
        self.0.set_prefix(stage);
        self.0.set_length(total as u64);
        self.0.set_position(done as u64);
    }
}

impl Monitor for Terminal {
    fn report(&mut self, progress: LearningProgress) {
        let (stage, done, total, point) = match progress {
            LearningProgress::Encoding { done, total } => ("Encoding", done, total, None),
            LearningProgress::Training { done, total, point } => ("Training", done, total, point),
            LearningProgress::Checking { done, total, point } => ("Baseline", done, total, point),
        };
        if stage != self.0.prefix() {
            self.0.set_message("");
            if self.0.is_hidden() {
                self.say(format!("{stage}…"));
            }
        }
        self.count(stage, done, total);
        if let Some(point) = point {
            let held_out = point.held_out_f1.map(|f1| format!(", held-out micro-F1 {f1:.3}")).unwrap_or_default();
            self.0.set_message(format!("loss {:.3}{held_out}", point.training_loss));
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
