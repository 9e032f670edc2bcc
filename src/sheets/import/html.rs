//! The text of Blackboard's answers, which are scraps of HTML.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::sheets::labels::pattern;

const BLOCKS: &str = "p|br|div|li|ul|ol|tr|table|tbody|thead|h[1-6]|blockquote|pre|hr";
const INLINE: &str = "span|a|b|i|u|s|em|strong|font|sub|sup|code|img|td|th|strike|o:p";

/// An HTML parser would also eat `a<b and c>d` and `pH<7`, so only known tags with real attributes go.
pub fn html_to_text(html: &str) -> String {
    static TAG: LazyLock<Regex> = LazyLock::new(|| {
        let attribute = r#"\s+[a-z:-]+\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>]+)"#;
        pattern(&format!(r"(?is)<!--.*?-->|<(/?)(?:({BLOCKS})|({INLINE}))(?:{attribute})*\s*/?>"))
    });
    let text = TAG.replace_all(html, |tag: &Captures| match tag.get(3).map(|name| (&tag[1], name.as_str())) {
        _ if tag.get(2).is_some() => "\n",
        Some(("", "sup")) => "^",
        Some((_, "td" | "th")) => " ",
        _ => "",
    });
    let decoded = html_escape::decode_html_entities(&text).replace('\u{a0}', " ");
    decoded.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}
