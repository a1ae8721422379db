//! How the file was read.

use super::{Language, Titles};
use crate::analysis::{ScoreKind, Summary};
use crate::dataset::{Meaning, ScoreSource, Spare, Task, Weighting};
use crate::number::count;
use crate::read::Combine;
use crate::settings::{LabelTask, Pairing, Quotes, Role, Roles, ScoreMeaning, Separator};

phrases! {
    truth => "Truth", "真实标签";
    prediction => "Prediction", "预测标签";
    scores => "Scores", "分数";
    none => "None", "无";
    sheet => "Sheet", "工作表";
    positive_class => "Positive", "正类";
    matrix_rows => "Rows are", "矩阵的行是";
    rows_true => "true labels", "真实标签";
    rows_predicted => "predictions", "预测标签";
    only_slice(slice: &str) => "Only {slice} ✕", "仅 {slice} ✕";
    how_read => "How this file was read", "文件读取方式";
    reading_details => "Reading settings", "读取设置";
    change_reading => "Change how the file is read", "更改读取方式";
    columns => "Columns", "列";
    classes => "Classes", "类别";
    first_rows => "First rows", "前几行";
    line => "Line", "行号";
    role_of(column: &str) => "Role of {column}", "{column} 的用途";
    encoding => "Encoding", "编码";
    separator_label => "Separator", "分隔符";
    header_line => "Header line (0 for none)", "表头所在行（无则填 0）";
    truth_file => "True labels are in", "真实标签所在文件";
    quotes_label => "Quotation marks", "引号";
    pair_rows_by => "Pair rows by", "各行的对应方式";
    pair_rows => "Pair the rows so", "按此对应";
    row_order => "row order", "行的顺序";
    id_columns => "an id column", "编号列";
    id_in(file: &str) => "Id in {file}", "{file} 的编号列";
    unpaired_rows => "Rows with no partner", "没有对应的行";
    truth_is => "The truth is", "真实标签取自";
    answer_ends_text => "The prediction is the answer at the end of the text", "预测标签是文本末尾的答案";
    as_detected => "As detected", "自动识别";
    unused_columns => "Columns that are not used", "未使用的列";
    half_built => "Each label needs a true column, and a predicted or a score column. The results change once they match.", "每个标签都需要一个真实列，以及一个预测列或分数列。数量一致后结果才会更新。";
    choose_yourself => "Or choose for yourself", "或者自行选择";
    answers => "Possible readings", "可能的读法";
    glimpse_axes => "True ↓  Predicted →", "真实 ↓  预测 →";
    some_rows_only => "only some of the file’s rows", "仅为文件的部分行";
    some_classes_only(shown: usize, all: usize) => "{shown} of {all} classes", "{all} 个类别中的 {shown} 个";
    last_settings => "Earlier settings", "之前的设置";
    last_settings_fit(files: &str) => "The settings for {files} would fit:", "{files} 的设置同样适用：";
    use_last_settings => "Use these settings", "使用这些设置";
    decline_last_settings => "Do not use them", "不使用";
    detect_again => "Forget my changes", "恢复自动识别";
    task => "Task", "任务";
    score_is => "The score is", "分数表示";
    number_of_labels => "Number of labels", "标签总数";
    merge_spellings => "Merge spellings (cat, Cat, cat.)", "合并不同写法（cat、Cat、cat.）";
    swap => "Swap truth and prediction", "交换真实与预测";
    use_as_weight(column: &str) => "Use {column} as sample weights", "把 {column} 用作样本权重";
    in_file => "In the file", "文件中的名称";
    shown_as => "Shown as", "显示为";
    unlabelled => "Unlabelled", "视为未标注";
    new_name_for(class: &str) => "New name for {class}", "{class} 的新名称";
    mark_unlabelled(class: &str) => "Treat {class} as unlabelled", "把 {class} 视为未标注";
    score_of(class: &str) => "Score of {class}", "{class} 的分数";
    same_name_merges => "Give two classes the same name to merge them.", "给两个类别取相同的名称即可合并。";
    paste_names => "Paste all names, in order or for ids 0, 1, 2…", "粘贴全部名称（按顺序，或对应编号 0、1、2…）";
    absent_classes => "Classes that no row has", "数据中未出现的类别";
    cutoffs => "Cut-offs", "分界值";
    add_cutoff => "Add a cut-off", "添加分界值";
    remove_cutoff => "Remove this cut-off", "删除此分界值";

    compare_them => "Compare them as models", "作为多个模型比较";
    class_of_its_own => "(a class of its own)", "（单独一类）";
}

impl Language {
    pub fn role(self, role: Role) -> &'static str {
        match role {
            Role::Unused => self.pick("Not used", "不使用"),
            Role::Truth => self.truth(),
            Role::Prediction => self.prediction(),
            Role::Score => self.pick("Score", "分数"),
            Role::Weight => self.pick("Sample weight", "样本权重"),
            Role::Count => self.pick("Row count", "行数（计数）"),
        }
    }

    pub fn one_more_label(self, role: Role) -> String {
        let role = self.role(role);
        say!(self, "{role}, of one more label", "{role}（再加一个标签）")
    }

    pub fn quotes(self, quotes: Quotes) -> &'static str {
        match quotes {
            Quotes::Doubled => self.pick("Enclose cells", "包围单元格"),
            Quotes::Backslashed => self.pick("Enclose cells, with \\\" inside", "包围单元格，内部写作 \\\""),
            Quotes::Ordinary => self.pick("Are ordinary characters", "是普通字符"),
        }
    }

    pub fn why_spare(self, why: Spare) -> &'static str {
        match why {
            Spare::Copy => {
                self.pick("says what a used column says, in other words", "与已使用的列内容相同，只是写法不同")
            }
            Spare::Flag => self.pick("marks rows right or wrong", "只标记各行的对错"),
            Spare::OtherModel => self.pick("belongs to another model; see Compare", "属于另一个模型，见“比较模型”"),
            Spare::Training => self.pick("is about the training rows", "属于训练集"),
            Spare::OtherLabels => {
                self.pick("could hold labels, but another column is far likelier", "可能是标签，但另一列的可能性大得多")
            }
            Spare::OtherScore => self.pick(
                "could be a score, but nothing ties it to these predictions",
                "可能是分数，但看不出与这些预测有关",
            ),
            Spare::Amount => self
                .pick("could be a weight or a count, but may as well be a feature", "可能是权重或计数，也可能只是特征"),
        }
    }

    pub fn rows_right(self, right: f64, rows: f64) -> String {
        let (right, rows) = (count(right), self.row_count(rows));
        say!(self, "{right} of {rows} right", "{rows}中 {right} 行正确")
    }

    pub fn separator(self, separator: Separator) -> &'static str {
        match separator {
            Separator::Tab => self.pick("Tab", "制表符"),
            Separator::Semicolon => self.pick("Semicolon", "分号"),
            Separator::Comma => self.pick("Comma", "逗号"),
            Separator::Pipe => self.pick("Pipe", "竖线"),
            Separator::Spaces => self.pick("Spaces", "空格"),
            Separator::None => self.none(),
        }
    }

    pub fn label_task(self, task: LabelTask) -> &'static str {
        match task {
            LabelTask::OneLabel => self.pick("One label a row", "单标签"),
            LabelTask::Multilabel => self.pick("Multilabel", "多标签"),
            LabelTask::Continuous => self.pick("Continuous values", "连续值"),
        }
    }

    pub fn score_meaning(self, meaning: &ScoreMeaning) -> String {
        match meaning {
            ScoreMeaning::Class(class) => say!(self, "Higher for {class}", "越高越可能是 {class}"),
            ScoreMeaning::Confidence => self.pick("Confidence of the predicted class", "预测类别的置信度").into(),
        }
    }

    pub fn cutoff(self, number: usize, is_of_values: bool) -> String {
        if is_of_values { say!(self, "Cut-off {number}", "分界值 {number}") } else { self.threshold().into() }
    }

    /// The line above the results.
    pub fn facts(
        self,
        summary: &Summary,
        roles: &Roles,
        combine: Option<&Combine>,
        titles: &Titles,
        reading: Option<&Meaning>,
    ) -> String {
        let title = |column: usize| titles.columns.get(column).map_or("", String::as_str);
        let classes = count(summary.classes.len() as f64);
        let (read, used) = (count(summary.rows_read), count(summary.rows_used));
        let mut facts = vec![
            match summary.task {
                Task::Binary => self.pick("Binary", "二分类").into(),
                Task::Multiclass if summary.classes.len() == 1 => self.pick("One class", "只有一个类别").into(),
                Task::Multiclass => say!(self, "{classes} classes", "{classes} 个类别"),
                Task::Multilabel => say!(self, "Multilabel, {classes} labels", "多标签，{classes} 个标签"),
            },
            if read == used {
                self.row_count(summary.rows_used)
            } else {
                say!(self, "{used} of {read} rows used", "共 {read} 行，使用 {used} 行")
            },
        ];
        let absent = summary.tally.counts.iter().filter(|counts| counts.support() == 0.0).count();
        facts.extend(
            (summary.task == Task::Multilabel && absent > 0)
                .then(|| say!(self, "{absent} never true", "{absent} 个从未出现在真实标签中")),
        );
        let column = roles.weight.or(roles.count).map(title);
        facts.extend(column.map(|column| match summary.weighting {
            Weighting::Counts => say!(self, "counted by {column}", "按 {column} 计数"),
            _ => say!(self, "weighted by {column}", "按 {column} 加权"),
        }));
        facts.extend(combine.map(|combine| match combine {
            Combine::Stack => self.pick("files put together", "多个文件已合并").into(),
            Combine::Join { pairing: Pairing::RowOrder, .. } => {
                self.pick("files joined by row order", "文件按行序对应").into()
            }
            Combine::Join { truth, pairing: Pairing::Ids(ids) } => {
                let id = title(ids[*truth]);
                say!(self, "files joined on {id}", "文件按 {id} 对应")
            }
        }));
        let score = match reading.map(|reading| &reading.score_source) {
            _ if summary.scores == ScoreKind::Confidence => {
                Some(self.pick("the score is the predicted class’s confidence", "分数为预测类别的置信度"))
            }
            Some(ScoreSource::FromConfidence) => {
                Some(self.pick("confidence turned into P(positive)", "置信度已换算为正类概率"))
            }
            Some(ScoreSource::Complement) => {
                Some(self.pick("score = 1 − the other class’s", "分数 = 1 − 另一类的概率"))
            }
            Some(ScoreSource::Negated) => {
                Some(self.pick("score negated: lower is positive", "分数已取负：越低越可能是正类"))
            }
            Some(ScoreSource::Margin) => {
                Some(self.pick("score = difference of the two logits", "分数 = 两个 logit 之差"))
            }
            Some(ScoreSource::AsRead) | None => None,
        };
        facts.extend(score.map(String::from));
        facts.join(" · ")
    }
}
