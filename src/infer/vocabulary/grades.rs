//! Classes whose names give them an order of rank.

use crate::cell;
use crate::unicode::{Form, normalised};

/// From the lowest grade to the highest. Words for one grade are parted by `|`.
const SCALES: &[&str] = &[
    "none|no|zero < very low|lowest|minimal < low|lower|lo < medium low < medium|med|mid|middle|moderate|intermediate|average|normal < medium high \
    < high|higher|hi < very high|highest < extreme|critical",
    "none|no|normal|absent|healthy|negative|non < minimal|trace|very mild|slight < mild|minor|light < moderate|medium < moderately severe \
    < severe|major|marked|serious|heavy < very severe|critical|extreme|profound|proliferative|proliferate|fatal",
    "无|正常|健康|阴性|优 < 极低|很低|轻微|良 < 低|轻|轻度|弱|小|初 < 较低|中低 < 中|中度|中等 < 较高|中高|中重度 < 高|重|重度|严重|强|大 < 极高|很高|极重|极重度|危重|特重",
    "very poor|very bad|terrible < poor|bad < fair|average|ok|medium < good < very good|great < excellent",
    "很差 < 差|不及格|不合格 < 较差|及格|合格 < 中|中等|一般 < 良|良好|好 < 优|优秀|很好",
    "very negative|strongly negative|extremely negative < negative|neg|消极|负面|差评 < somewhat negative < neutral|neu|中性|中立|中评 \
    < somewhat positive < positive|pos|积极|正面|好评 < very positive|strongly positive|extremely positive",
    "strongly disagree < disagree < neutral < agree < strongly agree",
    "tiny < small|short < medium < large|big|long < huge",
    "easy < medium|moderate < hard|difficult",
    "early|早 < middle|mid|中 < late|advanced|晚",
    "0|normal|正常 < i|一 < ia < ib < ic < ii|二 < iia < iib < iic < iii|三 < iiia < iiib < iiic < iv|四 < iva < ivb < v|五 < vi|六 < vii|七 \
    < viii|八 < ix|九 < x|十",
];

/// The names from the lowest to the highest, if they are grades or numbers, alone or with words in common.
pub fn in_rank_order(names: &[String]) -> Option<Vec<String>> {
    let folded: Vec<String> =
        names.iter().map(|name| normalised(name, Form::Nfkc).to_lowercase().replace('_', " ")).collect();
    let whole: Vec<&str> = folded.iter().map(String::as_str).collect();
    let parts = without_shared_ends(&whole);
    let on_a_scale =
        |words: &[&str]| SCALES.iter().find_map(|scale| words.iter().map(|word| rank(scale, word)).collect());
    let ranks: Vec<f64> =
        numbered(&whole).or_else(|| on_a_scale(&whole)).or_else(|| on_a_scale(&parts)).or_else(|| numbered(&parts))?;
    let mut sorted = names.to_vec();
    cell::sort_naturally(&mut sorted);
    let ranks: foldhash::HashMap<&String, f64> = names.iter().zip(ranks).collect();
    sorted.sort_by(|a, b| ranks[a].total_cmp(&ranks[b]));
    Some(sorted)
}

/// A grade may have the name of what it grades beside it, as `No DR` and `mild AD` have.
fn rank(scale: &str, name: &str) -> Option<f64> {
    let name = name.replace('-', " ");
    let place = |word: &str| scale.split(" < ").position(|grade| grade.trim().split('|').any(|each| each == word));
    let (first, rest) = name.split_once(' ').unwrap_or((&name, ""));
    place(&name).or_else(|| place(first).filter(|_| rest.len() <= 3 && first.len() > 1)).map(|place| place as f64)
}

/// By the number that each begins with, as in `4a`, `19-40`, `<18` and `(0, 10]`.
fn numbered(names: &[&str]) -> Option<Vec<f64>> {
    let number = |name: &&str| {
        let rest = name.trim_start_matches(['<', '>', '=', '≤', '≥', '(', '[', ' ']);
        let is_part = |&(at, c): &(usize, char)| c.is_ascii_digit() || c == '.' || (at == 0 && c == '-');
        let value =
            cell::value(name).or_else(|| rest[..rest.char_indices().take_while(is_part).count()].parse().ok())?;
        Some(match name.chars().next() {
            Some('<' | '≤') => value.next_down(),
            Some('>') => value.next_up(),
            _ => value,
        })
    };
    names.iter().map(number).collect()
}

/// `low` and `high` from `low risk` and `high risk`; `i` and `ii` from `i期` and `ii期`.
fn without_shared_ends<'a>(names: &[&'a str]) -> Vec<&'a str> {
    let Some(first) = names.first() else { return Vec::new() };
    let is_edge = |name: &str, at: usize| {
        let (before, after) = name.split_at(at);
        let kind = |c: Option<char>| c.map(|c| (c.is_ascii_alphabetic(), c.is_ascii_digit()));
        kind(before.chars().last()) != kind(after.chars().next())
            || !after.starts_with(|c: char| c.is_ascii_alphanumeric())
    };
    let cuts = || first.char_indices().map(|(at, _)| at);
    let leads =
        |at: &usize| names.iter().all(|name| name.len() > *at && name.starts_with(&first[..*at]) && is_edge(name, *at));
    let lead = cuts().rfind(leads).unwrap_or(0);
    let trails = |end: &&str| {
        names
            .iter()
            .all(|name| name.len() > lead + end.len() && name.ends_with(end) && is_edge(name, name.len() - end.len()))
    };
    let trail = cuts().map(|at| &first[at..]).find(trails).map_or(0, str::len);
    names.iter().map(|name| name[lead..name.len() - trail].trim()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grades_take_their_rank() {
        let ranked = [
            "low,medium,high",
            "None,Mild,Severe",
            "No DR,Mild,Moderate,Proliferative DR",
            "Low risk,Intermediate risk,High risk",
            "轻度,中度,重度",
            "低风险,中风险,高风险",
            "stage I,stage II,stage IIIA,stage IV,stage IX",
            "Ⅰ期,Ⅱ期,Ⅳ期",
            "一级,二级,三级",
            "3,4a,4b,5",
            "<18,18-40,>40",
            "1 star,2 stars,10 stars",
            "grade 1,grade 2,grade 10",
        ];
        for names in ranked {
            let reversed: Vec<String> = names.split(',').rev().map(String::from).collect();
            assert_eq!(in_rank_order(&reversed).map(|order| order.join(",")).as_deref(), Some(names));
        }
        for names in ["cat,dog,fox", "A,B,C", "low,high,cat", "v,n,f"] {
            assert_eq!(in_rank_order(&names.split(',').map(String::from).collect::<Vec<_>>()), None, "{names}");
        }
    }
}
