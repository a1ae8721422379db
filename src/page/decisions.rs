//! All that the user has decided about one study.

use crate::analysis::{Summary, View};
use crate::dataset::Meaning;
use crate::figure::{Order, Style, arrange};
use crate::metrics::Level;
use crate::settings::Settings;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Decisions {
    pub settings: Settings,
    pub view: View,
    pub style: Style,
}

impl Decisions {
    /// How every study starts: with the user's general preferences, and nothing of the last one.
    pub fn clean(style: &Style, level: Level) -> Self {
        Self { settings: Settings::default(), view: View { level, ..View::default() }, style: Self::lasting(style) }
    }

    /// The part of a style that is a general preference. The order of the classes is not: it can change a number.
    pub fn lasting(style: &Style) -> Style {
        let general = style.general();
        if general.order == Order::AsInFile { Style { order: Order::Natural, ..general } } else { general }
    }

    /// Whether any of them is about these files, and not merely about where the user is looking.
    pub fn has_own(&self) -> bool {
        let clean = Self::clean(&self.style, self.view.level);
        (&self.settings, &self.view.thresholds, &self.view.options, &self.style)
            != (&clean.settings, &clean.view.thresholds, &clean.view.options, &clean.style)
    }

    /// What the list of orders says. A change of format forgets the class order, and leaves the style behind.
    pub fn order(&self) -> Order {
        let is_listed = !self.settings.meaning.order.is_empty() || !self.style.listed.is_empty();
        match self.style.order {
            Order::AsInFile | Order::Typed if !is_listed => Order::Natural,
            Order::Natural if !self.settings.meaning.order.is_empty() => Order::Typed,
            order => order,
        }
    }

    /// Three of the orders are the classes' own. The others arrange the heatmap and leave the classes as they are.
    /// A typed order starts as `on_screen`.
    pub fn set_order(&mut self, order: Order, on_screen: &[String], classes: &[String], meaning: Option<&Meaning>) {
        (self.style.order, self.style.listed) = (order, Vec::new());
        match order {
            Order::Natural => self.settings.meaning.order.clear(),
            Order::AsInFile => {
                self.settings.meaning.order = meaning.map(|all| all.file_order.clone()).unwrap_or_default()
            }
            Order::Typed => drop(self.type_order(on_screen, classes, meaning)),
            Order::Support | Order::Recall | Order::Clustered => {}
        }
    }

    /// Orders the classes by `names`, as they are shown or as the file has them, and gives back those that are no class.
    /// A link has no rows to order, so there only its figures and tables follow.
    pub fn type_order(&mut self, names: &[String], classes: &[String], meaning: Option<&Meaning>) -> Vec<String> {
        let keys = meaning.map_or(classes, |meaning| &meaning.keys);
        let key_of: foldhash::HashMap<&String, &String> =
            keys.iter().zip(keys).chain(classes.iter().zip(keys)).collect();
        let order = names.iter().filter_map(|name| key_of.get(name).map(|&key| key.clone())).collect();
        self.style.order = Order::Typed;
        match meaning {
            Some(_) => self.settings.meaning.order = order,
            None => self.style.listed = order,
        }
        names.iter().filter(|name| !key_of.contains_key(name)).cloned().collect()
    }
}

/// The classes as lists and exports have them: in their own order, or in the one that a link lists.
pub fn class_order(summary: &Summary, style: &Style) -> Vec<usize> {
    let order = if style.listed.is_empty() { Order::Natural } else { style.order };
    arrange(summary, &Style { order, most_confused: None, ..style.clone() })
}

/// One name a line, or a list as Python prints it.
pub fn listed_names(text: &str) -> Vec<String> {
    let text = text.trim();
    let names: Vec<&str> = if text.contains('\n') && !(text.starts_with('[') && text.ends_with(']')) {
        text.lines().collect()
    } else {
        text.trim_matches(['[', ']']).split([',', '，', '\t']).collect()
    };
    names.iter().map(|name| name.trim().trim_matches(['\'', '"']).to_owned()).filter(|name| !name.is_empty()).collect()
}
