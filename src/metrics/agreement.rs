//! MCC and Cohen's kappa over the whole matrix. No prediction is one more category, the last.

use super::{Matrix, Metric, Undefined, ratio};

pub fn mcc(matrix: &Matrix) -> Metric {
    let (rows, columns) = matrix.margins();
    let total = matrix.total();
    // Summing each class against the rest, not total² − Σ sum², keeps a constant column at exactly 0.
    let spread = |sums: &[f64]| {
        let total: f64 = sums.iter().sum();
        sums.iter().map(|sum| sum * (total - sum)).sum::<f64>()
    };
    let wrong: f64 = matrix.errors().map(|cell| cell.weight).sum();
    let covariance = chance_disagreement(&rows, &columns) - wrong * total;
    ratio(covariance, (spread(&rows) * spread(&columns)).sqrt(), Undefined::ConstantColumn)
}

/// What a disagreement costs: 1, or the distance in class order, or its square.
#[derive(Clone, Copy)]
pub enum Penalty {
    Flat,
    Linear,
    Quadratic,
}

/// What the matrix's errors cost in all.
pub fn disagreement(matrix: &Matrix, penalty: Penalty) -> f64 {
    let cost = |distance: f64| match penalty {
        Penalty::Flat => 1.0,
        Penalty::Linear => distance,
        Penalty::Quadratic => distance * distance,
    };
    matrix.errors().map(|cell| cell.weight * cost(cell.truth.abs_diff(cell.predicted).into())).sum()
}

pub fn kappa(matrix: &Matrix, penalty: Penalty) -> Metric {
    let (rows, columns) = matrix.margins();
    let total = matrix.total();
    let observed = disagreement(matrix, penalty);
    let expected = match penalty {
        Penalty::Flat => chance_disagreement(&rows, &columns),
        Penalty::Linear | Penalty::Quadratic => {
            distance_below(&rows, &columns, penalty) + distance_below(&columns, &rows, penalty)
        }
    };
    Ok(1.0 - ratio(observed * total, expected, Undefined::ConstantColumn)?)
}

fn chance_disagreement(rows: &[f64], columns: &[f64]) -> f64 {
    let total: f64 = columns.iter().sum();
    rows.iter().zip(columns).map(|(row, column)| row * (total - column)).sum()
}

/// Σ upper[i] · lower[j] · (i − j), or its square, over j < i, in one pass.
fn distance_below(upper: &[f64], lower: &[f64], penalty: Penalty) -> f64 {
    let (mut sum, mut mass, mut linear, mut quadratic) = (0.0, 0.0, 0.0, 0.0);
    for (upper, lower) in upper.iter().zip(lower) {
        sum += upper * if matches!(penalty, Penalty::Linear) { linear } else { quadratic };
        mass += lower;
        quadratic += 2.0 * linear + mass;
        linear += mass;
    }
    sum
}
