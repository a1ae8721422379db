//! Every word that a user reads, in English and Simplified Chinese. Each is written as a pair, so none can lack its translation.

use crate::number;
use serde::{Deserialize, Serialize};

/// Methods of [`Language`] that give a fixed text or, with arguments, fill one in.
macro_rules! phrases {
    ($($name:ident $(($($argument:ident: $kind:ty),*))? => $english:literal, $chinese:literal;)*) => {
        impl Language {
            $(phrase!($name $(($($argument: $kind),*))? => $english, $chinese);)*
        }
    };
}

macro_rules! phrase {
    ($name:ident => $english:literal, $chinese:literal) => {
        pub fn $name(self) -> &'static str {
            self.pick($english, $chinese)
        }
    };
    ($name:ident($($argument:ident: $kind:ty),*) => $english:literal, $chinese:literal) => {
        pub fn $name(self, $($argument: $kind),*) -> String {
            say!(self, $english, $chinese)
        }
    };
}

/// Fills in the text of `$language` from the variables in scope.
macro_rules! say {
    ($language:expr, $english:literal, $chinese:literal) => {
        match $language {
            Language::English => format!($english),
            Language::Chinese => format!($chinese),
        }
    };
}

mod answers;
mod explanations;
mod faults;
mod figures;
mod metric_names;
mod notices;
mod offer;
mod page;
mod questions;
mod reading;
mod report;

pub use answers::Titles;

pub use report::metric_text;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    English,
    Chinese,
}

impl Language {
    pub fn of_tag(tag: &str) -> Self {
        if tag.starts_with("zh") { Self::Chinese } else { Self::English }
    }

    fn pick<T>(self, english: T, chinese: T) -> T {
        match self {
            Self::English => english,
            Self::Chinese => chinese,
        }
    }

    /// The first few items.
    pub fn list<T: AsRef<str>>(self, items: &[T]) -> String {
        let shown: Vec<&str> =
            items.iter().take(8).map(AsRef::as_ref).chain((items.len() > 8).then_some("…")).collect();
        shown.join(self.pick(", ", "、"))
    }

    fn row_count(self, rows: f64) -> String {
        let (count, s) = (number::count(rows), if rows == 1.0 { "" } else { "s" });
        say!(self, "{count} row{s}", "{count} 行")
    }
}

phrases! {
    tag => "en", "zh-CN";
    own_name => "English", "中文";
    colon => ": ", "：";
    semicolon => "; ", "；";
}
