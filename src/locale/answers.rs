//! What each answer or remedy would do, as the words on its card or link.

use super::Language;
use crate::number;
use crate::settings::{Answer, GroupBy, LabelTask, NamePart, Pairing, Roles};

/// Of a longer list, only the first are spelt out.
const MOST_LISTED: usize = 4;

/// What the files and their columns are called.
#[derive(Default)]
pub struct Titles {
    pub files: Vec<String>,
    pub columns: Vec<String>,
    /// For several files, each one's own columns.
    pub file_columns: Vec<Vec<String>>,
}

impl Titles {
    pub fn file(&self, file: usize) -> &str {
        self.files.get(file).map_or("", String::as_str)
    }

    pub fn column(&self, column: usize) -> &str {
        self.columns.get(column).map_or("", String::as_str)
    }

    /// `prob_cat … (3)` for several.
    pub fn of(&self, columns: &[usize]) -> String {
        match *columns {
            [] => String::new(),
            [column] => self.column(column).to_owned(),
            [first, ..] => format!("{} … ({})", self.column(first), columns.len()),
        }
    }
}

impl Language {
    pub fn answer(self, answer: &Answer, titles: &Titles) -> String {
        match answer {
            Answer::Sheet(sheet) => say!(self, "Sheet “{sheet}”", "工作表“{sheet}”"),
            Answer::Stack => say!(self, "Put their rows together", "把各行合并为一张表"),
            Answer::OnlyFile(file) => self.only(titles.file(*file)),
            Answer::TruthFile(file) => {
                let file = titles.file(*file);
                say!(self, "The true labels are in {file}", "真实标签在 {file} 中")
            }
            Answer::Pairing(pairing) => self.pairing(pairing, titles),
            Answer::KeepUnpaired(true) => say!(self, "Count them as wrong", "计为错误"),
            Answer::KeepUnpaired(false) => say!(self, "Leave them out", "排除这些行"),
            Answer::Roles(roles) => self.roles(roles, titles),
            Answer::Model(roles) => {
                let model = titles.of(roles.output());
                say!(self, "Show {model}", "显示 {model}")
            }
            Answer::Use(role, columns, _) => {
                let (columns, role) = (titles.of(columns), self.role(*role).to_lowercase());
                say!(self, "Use {columns} as the {role}", "把 {columns} 用作{role}")
            }
            Answer::MatrixAt((line, column)) => {
                let column = column + 1;
                say!(
                    self,
                    "The one that starts on line {line}, in column {column}",
                    "从第 {line} 行、第 {column} 列开始的矩阵"
                )
            }
            Answer::TpFirst(true) => say!(self, "Top left, as in textbooks", "左上角，如教科书"),
            Answer::TpFirst(false) => say!(self, "Bottom right, as in scikit-learn", "右下角，如 scikit-learn"),
            Answer::RowsAreTruth(true) => say!(self, "The rows are the true labels", "行是真实标签"),
            Answer::RowsAreTruth(false) => say!(self, "The rows are the predictions", "行是预测标签"),
            Answer::HasTotals(true) => say!(self, "They are totals", "它们是合计"),
            Answer::HasTotals(false) => say!(self, "They are a class", "它们是一个类别"),
            Answer::Task(LabelTask::OneLabel) => say!(self, "Each value is a class", "每个值是一个类别"),
            Answer::Task(task) => self.label_task(*task).into(),
            Answer::Cutoffs(cutoffs) => {
                let cutoffs = self.list(&cutoffs.iter().copied().map(number::exact).collect::<Vec<_>>());
                say!(self, "Cut at {cutoffs}", "以 {cutoffs} 为界")
            }
            Answer::Pairs(pairs) if pairs.is_empty() => say!(self, "They are different classes", "它们是不同的类别"),
            Answer::Pairs(pairs) => self.first_few(pairs.iter().map(|(from, to)| format!("{from} → {to}"))),
            Answer::Unlabelled(class) => say!(self, "Leave out the rows labelled {class}", "排除标签为 {class} 的行"),
            Answer::IsClass(word) if word.is_empty() => say!(self, "Blank means no labels", "空白表示没有标签"),
            Answer::IsClass(word) => say!(self, "“{word}” is a class", "“{word}”是一个类别"),
            Answer::Merge { .. } => say!(self, "Merge them", "合并"),
            Answer::KeepApart => say!(self, "Keep them apart", "不要合并"),
            Answer::Score(meaning) => self.score_meaning(meaning),
            Answer::LowerIsPositive { .. } => say!(self, "Lower is positive", "分数越低越是正类"),
            Answer::TwoClasses { positive, left_out } => {
                let left_out = self.first_few(left_out.iter().cloned());
                say!(
                    self,
                    "Higher for {positive}, with {left_out} left out",
                    "越高越可能是 {positive}，排除 {left_out}"
                )
            }
            Answer::OneAgainstRest { positive, .. } => {
                say!(self, "Higher for {positive}, against all the rest", "越高越可能是 {positive}，其余合为一类")
            }
            Answer::ScoreClasses(classes) => {
                let classes = self.first_few(classes.iter().cloned());
                say!(self, "In the order {classes}", "顺序为 {classes}")
            }
            Answer::Cut(cut) => {
                let cut = number::exact(*cut);
                say!(self, "Positive from {cut}", "达到 {cut} 为正类")
            }
            Answer::FromGrade { grade, .. } => say!(self, "Positive from {grade}", "达到 {grade} 为正类"),
            Answer::Filters(filters) => match filters.last() {
                Some(filter) => self.only(&filter.value),
                None => say!(self, "All rows together", "合并所有行"),
            },
        }
    }

    fn only(self, value: &str) -> String {
        say!(self, "Only {value}", "只看 {value}")
    }

    pub(super) fn first_few(self, items: impl ExactSizeIterator<Item = String>) -> String {
        let more = (items.len() > MOST_LISTED).then(|| "…".to_owned());
        self.list(&items.take(MOST_LISTED).chain(more).collect::<Vec<_>>())
    }

    pub fn group_by(self, by: GroupBy, titles: &Titles) -> String {
        match by {
            GroupBy::Column(column) => titles.column(column).to_owned(),
            GroupBy::File => say!(self, "file", "文件"),
        }
    }

    fn pairing(self, pairing: &Pairing, titles: &Titles) -> String {
        let Pairing::Ids(ids) = pairing else { return say!(self, "By row order", "按行的顺序") };
        let mut names: Vec<&str> =
            titles.file_columns.iter().zip(ids).filter_map(|(names, &id)| Some(names.get(id)?.as_str())).collect();
        names.dedup();
        let names = names.join(" = ");
        say!(self, "By {names}", "按 {names}")
    }

    pub fn name_part(self, part: Option<NamePart>) -> &'static str {
        match part {
            None => self.pick("the whole cell", "整个单元格"),
            Some(NamePart::Folder) => self.pick("the folder", "文件夹名"),
            Some(NamePart::BeforeNumber) => self.pick("the name before the number", "编号之前的名称"),
            Some(NamePart::FirstWord) => self.pick("the first word", "第一个词"),
            Some(NamePart::LastWord) => self.pick("the last word", "最后一个词"),
        }
    }

    fn roles(self, roles: &Roles, titles: &Titles) -> String {
        let (mut truth, mut prediction) = (titles.of(&roles.truth), titles.of(&roles.prediction));
        if roles.truth_part.is_some() {
            let part = self.name_part(roles.truth_part);
            truth = say!(self, "{part} in {truth}", "{truth} 中的{part}");
        }
        if roles.answer_ends_text {
            prediction = say!(self, "the answer that ends {prediction}", "{prediction} 末尾的答案");
        }
        let parts = [
            (self.truth(), truth),
            (self.prediction(), prediction),
            (self.scores(), titles.of(&roles.scores)),
            (self.pick("Weights", "权重"), titles.of(roles.weight.as_slice())),
            (self.pick("Counts", "计数"), titles.of(roles.count.as_slice())),
        ];
        let said = parts.iter().filter(|(_, columns)| !columns.is_empty());
        said.map(|(role, columns)| format!("{role}{}{columns}", self.colon())).collect::<Vec<_>>().join(" · ")
    }
}
