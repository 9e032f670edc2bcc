//! The project file, and the journal that a browser keeps: a project file followed by one record a change.

use serde::{Deserialize, Serialize};

use super::change::Change;
use super::{Project, ProjectError};

const FORMAT: &str = "redpencil-project";
const VERSION: u64 = 1;
/// Above what the largest class file makes, and within what a JavaScript string holds.
const MOST_MEGABYTES: usize = 500;

#[derive(Serialize, Deserialize)]
struct File<Contents> {
    format: String,
    version: u64,
    project: Contents,
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

impl Project {
    pub fn to_file(&self) -> String {
        to_json(&File { format: FORMAT.to_owned(), version: VERSION, project: self })
    }

    pub fn check_file_size(bytes: usize) -> Result<(), ProjectError> {
        let fits = bytes <= MOST_MEGABYTES << 20;
        if fits { Ok(()) } else { Err(ProjectError::ProjectTooLarge { megabytes: MOST_MEGABYTES }) }
    }

    pub fn from_file(text: &str) -> Result<Self, ProjectError> {
        Self::check_file_size(text.len())?;
        let header = match serde_json::from_str::<Header>(text) {
            Ok(header) if header.format == FORMAT => header,
            Err(error) if text.contains(FORMAT) => return Err(damaged(error)),
            _ => return Err(ProjectError::NotAProject),
        };
        if header.version > VERSION {
            return Err(ProjectError::NewerProject { version: header.version });
        }
        let project = serde_json::from_str::<File<Self>>(text).map_err(damaged)?.project;
        project.validate()?;
        Ok(project)
    }

    /// The project that a journal describes. A change that lost a race with another tab is passed over, as it was then.
    pub fn from_journal(records: &[String]) -> Result<Self, ProjectError> {
        let (file, changes) = records.split_first().ok_or(ProjectError::NotAProject)?;
        let mut project = Self::from_file(file)?;
        for record in changes {
            project.apply(&Change::from_record(record)?).ok();
        }
        project.validate()?;
        Ok(project)
    }

    fn validate(&self) -> Result<(), ProjectError> {
        if self.questions.is_empty() {
            return Err(damaged("it has no questions"));
        }
        for question in &self.questions {
            if question.answers.iter().any(|answer| answer.student >= self.students.len()) {
                return Err(damaged(format!("question {} has an answer by no student", question.id)));
            }
            let max = question.setup.max.unwrap_or(f64::INFINITY);
            if max <= 0.0 || question.marks().any(|mark| !(0.0..=max).contains(&mark)) {
                return Err(damaged(format!("question {} has a mark out of range", question.id)));
            }
        }
        Ok(())
    }
}

impl Change {
    pub fn to_record(&self) -> String {
        to_json(self)
    }

    pub fn from_record(record: &str) -> Result<Self, ProjectError> {
        serde_json::from_str(record).map_err(damaged)
    }
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("projects hold only what JSON can")
}

fn damaged(cause: impl ToString) -> ProjectError {
    ProjectError::DamagedProject { cause: cause.to_string() }
}
