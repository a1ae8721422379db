//! A confusion matrix as it is typed.

use crate::locale::Language;
use crate::number;
use crate::settings::{FormatChoices, Quotes, Separator, Settings};

#[derive(Debug, Clone, PartialEq)]
pub struct CountGrid {
    pub size: usize,
    /// Those past `size` are kept, in case the user makes room for them again.
    pub names: [String; Self::MOST_CLASSES],
    pub counts: [[Option<f64>; Self::MOST_CLASSES]; Self::MOST_CLASSES],
}

impl Default for CountGrid {
    fn default() -> Self {
        Self { size: 2, names: Default::default(), counts: Default::default() }
    }
}

impl CountGrid {
    pub const MOST_CLASSES: usize = 12;

    pub fn name(&self, class: usize, language: Language) -> String {
        match (self.names[class].trim(), self.size, class) {
            ("", 2, 0) => language.positive().to_owned(),
            ("", 2, _) => language.negative().to_owned(),
            ("", ..) => char::from(b'A' + class as u8).to_string(),
            (name, ..) => name.to_owned(),
        }
    }

    fn all_names(&self, language: Language) -> Vec<String> {
        (0..self.size).map(|class| self.name(class, language)).collect()
    }

    pub fn repeated_name(&self, language: Language) -> Option<String> {
        let names = self.all_names(language);
        names.iter().enumerate().find(|(class, name)| names[..*class].contains(name)).map(|(_, name)| name.clone())
    }

    /// One header line, then a line for each true class. No spreadsheet opens it, so a name such as `+` stays as it is.
    pub fn csv(&self, language: Language) -> String {
        let quoted = |name: &String| format!("\"{}\"", name.replace('"', "\"\""));
        let names: Vec<String> = self.all_names(language).iter().map(quoted).collect();
        let mut csv = format!("true/predicted,{}\n", names.join(","));
        for (name, counts) in names.iter().zip(&self.counts) {
            let counts: Vec<String> =
                counts[..self.size].iter().map(|count| number::exact(count.unwrap_or(0.0))).collect();
            csv += &format!("{name},{}\n", counts.join(","));
        }
        csv
    }

    /// Under which nothing about [`Self::csv`] is left to be guessed.
    pub fn settings(&self, language: Language) -> Settings {
        let format = FormatChoices {
            encoding: Some("UTF-8".into()),
            separator: Some(Separator::Comma),
            quotes: Some(Quotes::Doubled),
            ..FormatChoices::default()
        };
        let mut settings = Settings { format, ..Settings::default() };
        settings.matrix.is_typed = true;
        settings.meaning.positive = (self.size == 2).then(|| self.name(0, language));
        settings
    }
}
