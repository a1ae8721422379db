//! The words that begin a line of totals or results under a table.

const SUMMARY_WORDS: &[&str] = &[
    "total",
    "grand total",
    "sum",
    "all",
    "mean",
    "average",
    "avg",
    "overall",
    "summary",
    "count",
    "accuracy",
    "acc",
    "precision",
    "recall",
    "f1",
    "auc",
    "gesamt",
    "summe",
    "合计",
    "总计",
    "总数",
    "平均",
    "均值",
    "准确率",
    "正确率",
];

/// A bit for each pair of bytes that one of them begins with, which spares most cells a closer look.
const STARTS: [u32; 256] = {
    let (mut starts, mut index) = ([0; 256], 0);
    while index < SUMMARY_WORDS.len() {
        let word = SUMMARY_WORDS[index].as_bytes();
        starts[word[0] as usize] |= second_bit(word[1]);
        starts[word[0].to_ascii_uppercase() as usize] |= second_bit(word[1]);
        index += 1;
    }
    starts
};

/// The same for both cases of a letter.
const fn second_bit(byte: u8) -> u32 {
    1 << (byte % 32)
}

#[inline(always)]
pub fn is_summary_word(cell: &[u8]) -> bool {
    matches!(cell, &[first, second, ..] if STARTS[usize::from(first)] & second_bit(second) != 0)
        && begins_with_one(cell)
}

#[cold]
fn begins_with_one(cell: &[u8]) -> bool {
    SUMMARY_WORDS.iter().any(|word| {
        cell.split_at_checked(word.len()).is_some_and(|(start, rest)| {
            start.eq_ignore_ascii_case(word.as_bytes())
                && (rest == b"s" || rest.first().is_none_or(|next| b" :=(".contains(next) || !next.is_ascii()))
        })
    })
}
