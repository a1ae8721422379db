//! Which classes a heatmap shows, and in what order. None of this changes a metric.

use super::{Order, Style};
use crate::analysis::Summary;
use crate::metrics::Matrix;
use foldhash::HashMap;
use std::collections::VecDeque;

/// Clustering looks at this many of the largest confusions.
const MOST_LINKS: usize = 50_000;

pub fn arrange(summary: &Summary, style: &Style) -> Vec<usize> {
    let (matrix, counts) = (&summary.tally.matrix, &summary.tally.counts);
    let mut order: Vec<usize> = (0..summary.classes.len()).collect();
    match style.order {
        Order::Natural => {}
        Order::Support => order.sort_by(|&a, &b| counts[b].support().total_cmp(&counts[a].support())),
        Order::Recall => {
            order.sort_by(|&a, &b| counts[a].recall().unwrap_or(2.0).total_cmp(&counts[b].recall().unwrap_or(2.0)))
        }
        Order::Clustered => order = clustered(matrix),
        Order::AsInFile | Order::Typed => {
            let places: HashMap<&str, usize> =
                style.listed.iter().map(String::as_str).enumerate().map(|(at, name)| (name, at)).rev().collect();
            order.sort_by_key(|&class| places.get(summary.classes[class].as_str()).copied().unwrap_or(usize::MAX));
        }
    }
    if let Some(count) = style.most_confused.filter(|&count| count < order.len()) {
        let is_shown = most_confused(matrix, count);
        order.retain(|&class| is_shown[class]);
    }
    order
}

/// Marks `count` classes. It takes both ends of the worst confusions, so that the cells between them are there to see.
fn most_confused(matrix: &Matrix, count: usize) -> Vec<bool> {
    let (mut is_marked, mut left) = (vec![false; matrix.classes], count);
    let mut mark = |class: usize| {
        if left > 0 && is_marked.get(class) == Some(&false) {
            is_marked[class] = true;
            left -= 1;
        }
    };
    for cell in matrix.worst_confusions(MOST_LINKS) {
        mark(cell.truth.into());
        mark(cell.predicted.into());
    }
    (0..matrix.classes).for_each(mark);
    is_marked
}

/// Joins chains of classes end to end, those most confused with each other first.
fn clustered(matrix: &Matrix) -> Vec<usize> {
    let (rows, _) = matrix.margins();
    let mut links = HashMap::<(usize, usize), f64>::default();
    for cell in matrix.worst_confusions(MOST_LINKS) {
        let (a, b) = (usize::from(cell.truth), usize::from(cell.predicted));
        if a.max(b) < matrix.classes {
            *links.entry((a.min(b), a.max(b))).or_default() += cell.weight / rows[a];
        }
    }
    let mut links: Vec<_> = links.into_iter().collect();
    links.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
    let mut chains: Vec<VecDeque<usize>> = (0..matrix.classes).map(|class| [class].into()).collect();
    let mut chain_of: Vec<usize> = (0..matrix.classes).collect();
    for ((a, b), _) in links {
        let (host, guest) = if chains[chain_of[a]].len() >= chains[chain_of[b]].len() { (a, b) } else { (b, a) };
        let (into, from) = (chain_of[host], chain_of[guest]);
        if into == from {
            continue;
        }
        let is_near_front =
            |chain: &VecDeque<usize>, class| chain.iter().take(chain.len() / 2).any(|&each| each == class);
        let mut joining = std::mem::take(&mut chains[from]);
        if !is_near_front(&joining, guest) {
            joining.make_contiguous().reverse();
        }
        let at_front = is_near_front(&chains[into], host);
        for class in joining {
            chain_of[class] = into;
            if at_front { chains[into].push_front(class) } else { chains[into].push_back(class) }
        }
    }
    chains.into_iter().flatten().collect()
}
