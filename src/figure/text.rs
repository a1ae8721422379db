//! Fitting text to a width, by measure.

use super::{Font, Measure};
use unicode_segmentation::UnicodeSegmentation;

/// More than any figure has room for.
const LONGEST: usize = 400;

fn one_line(text: &str) -> String {
    text.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// `text`, with its middle left out if it is too wide: names often differ only at their ends.
pub fn shorten(text: &str, width: f64, font: Font, measure: &dyn Measure) -> String {
    let text = one_line(text);
    if measure.width(&text, font) <= width {
        return text;
    }
    // The characters as a reader counts them, which a cut must not split.
    let graphemes: Vec<&str> = text.graphemes(true).collect();
    let keeping = |kept: usize| {
        format!(
            "{}…{}",
            graphemes[..kept - kept / 3].concat().trim_end(),
            graphemes[graphemes.len() - kept / 3..].concat().trim_start()
        )
    };
    let lengths: Vec<usize> = (1..graphemes.len()).collect();
    keeping(lengths.partition_point(|&kept| measure.width(&keeping(kept), font) <= width))
}

/// The pieces between which a line may break: after a space or a joining mark, and around Chinese characters.
fn pieces(text: &str) -> Vec<&str> {
    let is_ideograph = |c: char| ('\u{2e80}'..='\u{9fff}').contains(&c) || ('\u{ff00}'..='\u{ffef}').contains(&c);
    let (mut pieces, mut start, mut last) = (Vec::new(), 0, ' ');
    for (at, c) in text.char_indices() {
        let follows_joint = last == ' ' || ("_-/".contains(last) && c.is_alphabetic());
        let may_break =
            (follows_joint || is_ideograph(last) || is_ideograph(c)) && !" ，。、：；）%".contains(c) && last != '（';
        if may_break && at > start {
            pieces.push(&text[start..at]);
            start = at;
        }
        last = c;
    }
    pieces.push(&text[start..]);
    pieces
}

/// `text` on at most `most` lines, and whether all of it is there.
pub fn wrap(text: &str, width: f64, most: usize, font: Font, measure: &dyn Measure) -> (Vec<String>, bool) {
    let text = one_line(text);
    let fits = |line: &str| measure.width(line.trim_end(), font) <= width;
    if fits(&text) {
        return (vec![text], true);
    }
    let mut lines = vec![String::new()];
    for piece in pieces(&text) {
        let (count, Some(line)) = (lines.len(), lines.last_mut()) else { break };
        if line.is_empty() || count >= most || fits(&format!("{line}{piece}")) {
            line.push_str(piece);
        } else {
            lines.push(piece.to_owned());
        }
    }
    let is_whole = lines.iter().all(|line| fits(line));
    (lines.iter().map(|line| shorten(line.trim_end(), width, font, measure)).collect(), is_whole)
}

/// As [`wrap`], with lines of more even length, so that no last word or character stands alone.
pub fn wrap_evenly(text: &str, width: f64, most: usize, font: Font, measure: &dyn Measure) -> (Vec<String>, bool) {
    let (lines, is_whole) = wrap(text, width, most, font, measure);
    let narrower = [0.6, 0.7, 0.85].into_iter().filter(|_| is_whole && lines.len() > 1);
    let even =
        narrower.map(|share| wrap(text, width * share, lines.len(), font, measure)).find(|(_, is_whole)| *is_whole);
    even.unwrap_or((lines, is_whole))
}

/// Keeps right-to-left text from changing places with the numbers beside it.
pub fn isolated(name: &str) -> String {
    if name.contains(|c| ('\u{590}'..='\u{8ff}').contains(&c)) {
        format!("\u{2068}{name}\u{2069}")
    } else {
        name.to_owned()
    }
}
