//! What the list above a column offers, and what choosing from it does.

use crate::number;
use crate::read::Sample;
use crate::settings::{Role, Roles};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum RoleChoice {
    Plain(Role),
    /// Truth or prediction beside the one column that is so already, as the second of a 0/1 column for each label.
    OneMoreLabel(Role),
}

impl RoleChoice {
    pub fn offered(roles: &Roles, column: usize, preview: &Sample) -> Vec<Self> {
        let could_pair = |role: &Role| match label_columns(roles, *role) {
            &[first] => first != column && is_flag(preview, first) && is_flag(preview, column) && !is_by_label(roles),
            _ => false,
        };
        let more = [Role::Truth, Role::Prediction].into_iter().filter(could_pair).map(Self::OneMoreLabel);
        Role::ALL.into_iter().map(Self::Plain).chain(more).collect()
    }

    /// A second truth or prediction takes the place of the first, unless each label has a column of its own.
    pub fn applied(self, roles: &Roles, column: usize, preview: &Sample, models: &[Roles]) -> Roles {
        match self {
            Self::Plain(role @ (Role::Truth | Role::Prediction))
                if !(is_by_label(roles) && is_flag(preview, column)) =>
            {
                roles.replaced(role, &[column], models)
            }
            Self::Plain(role) | Self::OneMoreLabel(role) => {
                let mut roles = roles.clone();
                roles.assign(column, role);
                roles
            }
        }
    }

    /// Whether some label has a 0/1 column on one side alone, as it has while they are chosen one by one.
    pub fn is_half_built(roles: &Roles) -> bool {
        let answers = if roles.prediction.is_empty() { &roles.scores } else { &roles.prediction };
        is_by_label(roles) && roles.truth.len() != answers.len()
    }
}

fn label_columns(roles: &Roles, role: Role) -> &[usize] {
    if role == Role::Truth { &roles.truth } else { &roles.prediction }
}

fn is_by_label(roles: &Roles) -> bool {
    roles.truth.len() > 1 || roles.prediction.len() > 1
}

fn is_flag(preview: &Sample, column: usize) -> bool {
    preview.rows.iter().filter_map(|cells| cells.get(column)).map(|cell| cell.trim()).all(|cell| {
        matches!(number::parse(cell), Some(0.0 | 1.0))
            || ["", "true", "false"].iter().any(|word| cell.eq_ignore_ascii_case(word))
    })
}
