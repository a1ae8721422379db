//! The words that cells use.

/// PyTorch's `ignore_index`, for a row with no label.
pub const IGNORED: &str = "-100";

/// No and yes, as a program writes them.
const TRUTH_VALUES: [&str; 2] = ["false falsch faux falso", "true wahr vrai verdadero"];
/// No and yes, as people write them.
const ANSWERS: [&str; 2] = [
    "0 no n f negative neg - nein non não нет 否 无 负 负例 负类 负样本 负面 反例 阴性 陰性 阴 음성",
    "1 yes y t positive pos + ja oui sí si sim да 是 有 正 正例 正类 正样本 正面 阳性 陽性 阳 양성",
];
/// What is usually the negative class, and the positive one, though a data set may code them either way.
const CONDITIONS: [&str; 2] = [
    "-1 benign ham legit legitimate normal healthy control absent clean 良性 正常 健康",
    "p malignant spam fraud fraudulent abnormal anomaly anomalous attack malicious fake toxic sick disease diseased cancer tumor tumour \
    case present defect defective churn 恶性 异常 患病",
];
const NEGATIONS: &[&str] = &["not ", "non ", "no ", "non-", "not-", "no-", "非", "无", "未", "不"];

/// Besides those, what denies the class that follows it in a sentence.
const DENYING_PHRASES: &[&str] =
    &["not a", "not an", "isn't", "isn't a", "isn’t", "isn’t a", "un", "不是", "没有", "不属于"];

/// What leads from a word such as "answer" to the answer itself.
pub const LINKING_WORDS: &[&str] =
    &[":", "：", "=", "is ", "is:", "was ", "would be", "should be", "must be", "是", "为"];

/// What a model says just before its answer.
pub const ANSWER_WORDS: &[&str] = &["answer", "label", "prediction", "verdict", "答案", "结论"];

/// What begins a line of totals or results under a table.
pub const SUMMARY_WORDS: &[&str] = &[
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

fn side(lists: [&str; 2], word: &str) -> Option<bool> {
    let is_in = |words: &&str| words.split_whitespace().any(|each| each.eq_ignore_ascii_case(word));
    lists.iter().position(is_in).map(|side| side == 1)
}

/// `word` is in lower case.
pub fn truth_value(word: &str) -> Option<bool> {
    side(TRUTH_VALUES, word)
}

/// Of a label's key.
pub fn yes_or_no(key: &str) -> Option<bool> {
    side(ANSWERS, key)
}

/// `negative`, or `no whale`: class 0 wherever it stands, while `benign` may be either.
pub fn is_denial(key: &str) -> bool {
    (key.len() > 1 && yes_or_no(key) == Some(false)) || NEGATIONS.iter().any(|negation| key.starts_with(negation))
}

/// Where the negation begins, if `text` ends in one: `prob_non_`, `It is not a `, `非`.
pub fn negation_at_end(text: &str) -> Option<usize> {
    let text = text.trim_end_matches([' ', '_', '-', '*']);
    let lower = text.to_ascii_lowercase().replace('_', " ");
    let starts_word = |at: usize| {
        let (before, word) = text.split_at(at);
        !word.starts_with(|c: char| c.is_ascii())
            || !before.ends_with(|c: char| c.is_ascii_alphabetic())
            || (before.ends_with(char::is_lowercase) && word.starts_with(char::is_uppercase))
    };
    let negations = NEGATIONS.iter().chain(DENYING_PHRASES).map(|negation| negation.trim_end());
    negations.filter_map(|negation| Some(lower.strip_suffix(negation)?.len())).filter(|&at| starts_word(at)).min()
}

/// Which of two labels, given by their keys, is the positive one, if their words tell.
pub fn polarity(keys: [&str; 2]) -> Option<usize> {
    let lean = |key: &str| {
        let is_positive = yes_or_no(key).or(side(CONDITIONS, key)).or(is_denial(key).then_some(false));
        is_positive.map_or(0, |is_positive| if is_positive { 1 } else { -1 })
    };
    let [first, second]: [i32; 2] = keys.map(lean);
    // A letter says something only against its opposite: T and F, but not M and F.
    let letters = keys.iter().any(|key| key.len() == 1 && key.starts_with(char::is_alphabetic));
    (first != second && (!letters || first == -second)).then_some(usize::from(second > first))
}

/// A second class for a truth that has only `class`.
pub fn opposite(class: &str) -> String {
    const PAIRS: [[&str; 2]; 5] = [["0", "1"], ["False", "True"], ["FALSE", "TRUE"], ["false", "true"], ["no", "yes"]];
    let listed =
        PAIRS.iter().find_map(|pair| pair.iter().position(|each| *each == class).map(|at| pair[1 - at].to_owned()));
    listed.unwrap_or_else(|| format!("not {class}"))
}

/// The place of an outcome among TN, FP, FN and TP.
pub fn outcome(name: &str) -> Option<usize> {
    const OUTCOMES: [&str; 4] =
        ["tn truenegative 真阴性", "fp falsepositive 假阳性", "fn falsenegative 假阴性", "tp truepositive 真阳性"];
    // A nested field has its parents' names before its own.
    let own = name.rsplit('.').next()?.to_lowercase().replace([' ', '_', '-'], "");
    OUTCOMES.iter().position(|words| words.split(' ').any(|word| word == own.strip_suffix('s').unwrap_or(&own)))
}
