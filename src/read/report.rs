//! A square of counts within a printed report, among lines of prose and other figures.

/// With fewer other lines, the text is a table under a title.
const FEWEST_OTHER_LINES: usize = 4;

/// The words before a line's whole numbers, and those numbers.
fn parts(line: &str) -> (Vec<&str>, Vec<&str>) {
    let mut words: Vec<&str> = line.split([' ', '\t', '[', ']']).filter(|word| !word.is_empty()).collect();
    let numbers = words.iter().rev().take_while(|word| word.bytes().all(|byte| byte.is_ascii_digit())).count();
    let numbers = words.split_off(words.len() - numbers);
    (words, numbers)
}

/// The text with all but its one square, and the names above that, made blank. `None` if it is no such report.
pub fn counts_alone(lines: &[&str]) -> Option<String> {
    let rows: Vec<(Vec<&str>, Vec<&str>)> = lines.iter().map(|line| parts(line)).collect();
    let is_alike =
        |a: usize, b: usize| rows[a].1.len() == rows[b].1.len() && rows[a].0.is_empty() == rows[b].0.is_empty();
    let numbers: Vec<usize> = (0..rows.len()).collect();
    let runs = || numbers.chunk_by(|&a, &b| is_alike(a, b)).filter(|run| run.len() > 1 && rows[run[0]].1.len() > 1);
    let square = runs().next().filter(|_| runs().count() == 1)?;
    let (first, size) = (square[0], square.len());
    let other_lines = lines.iter().filter(|line| !line.is_empty()).count() - size;
    // A row's label may be a number too.
    let width = rows[first].1.len();
    let is_labelled = !rows[first].0.is_empty() || width == size + 1;
    if other_lines < FEWEST_OTHER_LINES || (width != size && width != size + usize::from(rows[first].0.is_empty())) {
        return None;
    }
    let has_axis = lines.get(first.wrapping_sub(2)).is_some_and(|line| line.split_whitespace().count() == 1);
    let start = first.saturating_sub(if is_labelled { 1 + usize::from(has_axis) } else { 0 });
    let typed = |line: usize| {
        let (words, numbers) = &rows[line];
        let label = (line >= first && !words.is_empty()).then(|| words.join(" "));
        let cells = if line < first {
            [&words[..], numbers].concat()
        } else {
            label.iter().map(String::as_str).chain(numbers.iter().copied()).collect()
        };
        cells.join("\t") + "\n"
    };
    Some("\n".repeat(start) + &(start..first + size).map(typed).collect::<String>())
}
