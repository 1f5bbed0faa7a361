//! An option as an engine declares it.

use std::ops::RangeInclusive;

pub(super) struct Declared {
    pub(super) name: String,
    kind: Kind,
}

enum Kind {
    Check,
    Spin(RangeInclusive<i64>),
    Combo(Vec<String>),
    Other,
}

impl Declared {
    /// Reads a line such as `option name Hash type spin default 16 min 1 max 1024`.
    pub(super) fn parse(line: &str) -> Option<Self> {
        let (name, rest) = line.strip_prefix("option name ")?.split_once(" type ")?;
        let words: Vec<_> = rest.split_whitespace().collect();
        let bound = |key| words.windows(2).find(|pair| pair[0] == key)?[1].parse().ok();
        let kind = match words.first() {
            Some(&"check") => Kind::Check,
            Some(&"spin") => {
                Kind::Spin(bound("min").unwrap_or(i64::MIN)..=bound("max").unwrap_or(i64::MAX))
            }
            Some(&"combo") => {
                let choices = words.split(|&word| word == "var").skip(1);
                Kind::Combo(choices.map(|words| words.join(" ")).collect())
            }
            _ => Kind::Other,
        };
        Some(Self { name: name.trim().to_owned(), kind })
    }

    /// What it takes, unless it takes `value`. Most engines ignore a bad value without a word.
    pub(super) fn objection_to(&self, value: &str) -> Option<String> {
        match &self.kind {
            Kind::Check if !["true", "false"].contains(&value) => Some("true or false".into()),
            Kind::Spin(range) if !value.parse().is_ok_and(|number| range.contains(&number)) => {
                Some(format!("a whole number from {} to {}", range.start(), range.end()))
            }
            Kind::Combo(choices) if !choices.iter().any(|it| it.eq_ignore_ascii_case(value)) => {
                Some(format!("one of {}", choices.join(", ")))
            }
            _ => value.contains(char::is_control).then(|| "one line of text".into()),
        }
    }
}
