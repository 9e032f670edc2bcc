//! The language of an export's headers.

use serde::Deserialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum ExportLanguage {
    #[default]
    En,
    Zh,
}

impl ExportLanguage {
    pub(super) fn pick(self, [english, chinese]: [&str; 2]) -> &str {
        if self == Self::Zh { chinese } else { english }
    }
}
