//! Whether one of two models is right more often on the same rows.

/// The exact two-sided p-value, from the rows that only one model or only the other gets right.
pub fn mcnemar(fixed: f64, broken: f64) -> f64 {
    let (fewer, trials) = (fixed.min(broken), fixed + broken);
    let log_choices = libm::lgamma(trials + 1.0) - libm::lgamma(fewer + 1.0) - libm::lgamma(trials - fewer + 1.0);
    // The binomial tail, as multiples of its largest term.
    let (mut term, mut tail, mut hits) = (1.0, 0.0, fewer);
    while hits >= 0.0 && term > tail * 1e-17 {
        tail += term;
        term *= hits / (trials - hits + 1.0);
        hits -= 1.0;
    }
    (2.0 * tail * (log_choices - trials * std::f64::consts::LN_2).exp()).min(1.0)
}
