//! What a question's wording demands of an answer beyond its meaning.

use std::sync::LazyLock;

use regex::Regex;

use crate::grading::reading::any_phrase;

const ORDER: &str = r"\bin (?:the |their )?(?:\w+ )?(?:order|sequence)(?:[^a-z ]|$| (?:of|from|in|by|starting|they)\b)
\b(?:order|sequence) (?:of|in which)\b|(?:^|[.?!] )(?:order|sort|rank|arrange) |\btraversal\b
按.{0,12}顺序|的(?:先后)?(?:顺序|次序)|(?:遍历|出栈|输出|访问)序列|排序.{0,4}结果|排列|依次
\ben orden\b|\bordena|dans l'ordre|reihenfolge|\bem ordem\b|\bin ordine\b|volgorde|по порядку|в порядке|順番|순서";
const ANY_ORDER: &str = r"\b(?:any|no particular|whatever) order\b|\border (?:does not|doesn't|is not|isn't)\b
\bsort\b[^.]* into\b|\border of (?:the |a )?(?:reaction|magnitude)
任意顺序|不分先后|不限顺序|顺序不限|cualquier orden|beliebiger reihenfolge";
const WORDS: &str = r"\b(?:(?:past|present|future) (?:tense|simple|participle)|simple past|plural|singular)(?: form)? of\b
\b(?:comparative|superlative|correct) (?:form|spelling) of\b|\bhow do you spell\b|(?:^|[.?!] )spell\b
_{2,} ?[(（][a-z]+[)）] ?[a-z]
的(?:过去式|过去分词|复数形式|适当形式|正确形式)|默写";
const RULE: &str = r"\bhow (?:do you (?:form|make)|is|are)\b|\b(?:why|rules?)\b|规则|为什么";
const NOTATION: &str = r"\b(?:simplest|standard|index) form\b|\blowest terms\b|\bscientific notation\b|\b(?:simplify|convert|evaluate)\b
\bas an? (?:fraction|decimal|percent|mixed)|\bdecimal places?\b|\bsignificant figures?\b|\bin (?:words|digits|figures)\b
最简|化简|科学[记计]数|化[成为]|换算|保留|约分";
const MISTAKE: &str = r"\b(?:mistake|error|fault|flaw|bug|problem)s?\b|什么问题|哪些问题|不当|不妥|不足";

/// Each pattern is compiled when an answer first turns on it, which for most classes is never.
macro_rules! says {
    ($demands:expr, $phrases:expr) => {{
        static PATTERN: LazyLock<Regex> = LazyLock::new(|| any_phrase($phrases, "{}"));
        PATTERN.is_match($demands.0)
    }};
}

/// The question's wording.
#[derive(Clone, Copy)]
pub struct Demands<'a>(pub &'a str);

impl Demands<'_> {
    /// "Put these in order."
    pub fn order(self) -> bool {
        says!(self, ORDER) && !says!(self, ANY_ORDER)
    }

    /// The very words: a verb's form, a spelling, a line learnt by heart.
    pub fn words(self) -> bool {
        says!(self, WORDS) && !says!(self, RULE)
    }

    /// A value written one way: "as a fraction".
    pub fn notation(self) -> bool {
        says!(self, NOTATION)
    }

    /// That something be called wrong: "Find the mistake."
    pub fn mistake(self) -> bool {
        says!(self, MISTAKE)
    }
}
