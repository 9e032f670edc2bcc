//! The teacher's corrections to how a file is read: the same on the page and on the command line.

use std::str::FromStr;

use serde::Deserialize;
use tsify::Tsify;

use crate::sheets::labels::ColumnRole;
use crate::sheets::{SheetError, Table};

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::Args))]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct ImportOptions {
    /// The workbook's sheet that holds the answers
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "NAME"))]
    pub sheet: Option<String>,
    /// The number of the header's row, or 0 if there is no header
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "ROW"))]
    pub header_row: Option<usize>,
    /// Set a column's role, naming it by header or position, as in "Reply=answer" or "#3=ignore"
    #[cfg_attr(not(target_arch = "wasm32"), arg(long = "column", value_name = "COLUMN=ROLE"))]
    pub roles: Vec<RoleChoice>,
    /// Which of a student's finished attempts counts
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_enum, default_value_t))]
    pub attempt: AttemptRule,
    /// Leave the workbook's sheet of questions unread
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    pub skip_questions_sheet: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum AttemptRule {
    #[default]
    Latest,
    Earliest,
    /// The one lowest in the file, whatever its date
    LastRow,
    /// Every attempt, each listed as a student of its own
    All,
}

#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct RoleChoice {
    /// A header, or `#` and a position counted from 1.
    pub column: String,
    pub role: ColumnRole,
}

impl RoleChoice {
    pub(super) fn find_in(&self, table: &Table) -> Result<usize, SheetError> {
        match self.column.strip_prefix('#').and_then(|position| position.parse::<usize>().ok()) {
            Some(position @ 1..) if position <= table.header.len() => Ok(position - 1),
            Some(_) => Err(SheetError::MissingColumn { name: self.column.clone(), found: table.column_names() }),
            None => table.require(&self.column),
        }
    }
}

impl FromStr for RoleChoice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (column, role) = text.rsplit_once('=').ok_or("write it as COLUMN=ROLE, such as Reply=answer")?;
        let role = serde_json::from_value(role.trim().to_lowercase().replace('_', "-").into());
        Ok(Self {
            column: column.to_owned(),
            role: role.map_err(|error| error.to_string().replace("variant", "role"))?,
        })
    }
}
