//! How the file was read, and the questions about it.

use super::Language;
use crate::analysis::{ScoreKind, Summary};
use crate::dataset::{LabelTask, Reading, ScoreMeaning, ScoreSource, Task, Weighting};
use crate::detect::Role;
use crate::number::count;
use crate::problem::Question;
use crate::table::{Combine, Separator};
use crate::worker::Description;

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

    use_no_scores => "It is not a score", "不使用分数";
    compare_them => "Compare them as models", "作为多个模型比较";
    stack_them => "Put their rows together", "把各行合并为一张表";
    by_index => "By the index", "按索引";
    by_row_order => "By row order", "按行的顺序";
    pair_so => "Pair them so", "按此对应";
    they_differ => "They are different classes", "它们是不同的类别";
    they_are_classes => "They are classes", "它们是类别";
    class_of_its_own => "(a class of its own)", "（单独一类）";
    tp_is_first(first: f64) => "Top left ({first}), as in textbooks", "左上角（{first}），如教科书";
    tp_is_last(last: f64) => "Bottom right ({last}), as in scikit-learn", "右下角（{last}），如 scikit-learn";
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

    pub fn separator(self, separator: Separator) -> &'static str {
        self.pick(
            ["Tab", "Semicolon", "Comma", "Pipe", "Spaces", "None"],
            ["制表符", "分号", "逗号", "竖线", "空格", "无"],
        )[separator as usize]
    }

    pub fn label_task(self, task: LabelTask) -> &'static str {
        self.pick(["One label a row", "Multilabel", "Continuous values"], ["单标签", "多标签", "连续值"])[task as usize]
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
    pub fn facts(self, summary: &Summary, description: &Description, reading: Option<&Reading>) -> String {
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
        let column =
            description.roles.weight.or(description.roles.count).map(|column| description.preview.title(column));
        facts.extend(column.map(|column| match summary.weighting {
            Weighting::Counts => say!(self, "counted by {column}", "按 {column} 计数"),
            _ => say!(self, "weighted by {column}", "按 {column} 加权"),
        }));
        facts.extend(description.combine.as_ref().map(|combine| match combine {
            Combine::Stack => self.pick("files put together", "多个文件已合并").into(),
            Combine::Join { ids: None, .. } => self.pick("files joined by row order", "文件按行序对应").into(),
            Combine::Join { truth, ids: Some(ids) } => {
                let id = description.preview.title(ids[*truth]);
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

    pub fn question(self, question: &Question) -> String {
        match question {
            Question::WhichTruth => say!(
                self,
                "Which column holds the true labels, and which the predictions?",
                "哪一列是真实标签，哪一列是预测？"
            ),
            Question::WhichPrediction => say!(
                self,
                "No column looks like a model’s predictions or scores. Which holds them?",
                "没有找到像是模型预测或分数的列。请指出是哪一列。"
            ),
            Question::WhichFileIsTruth => say!(self, "Which file holds the true labels?", "哪个文件是真实标签？"),
            Question::SameRows => say!(
                self,
                "These files repeat the same rows. Are they different models, or parts of one table?",
                "这些文件包含相同的行。它们是不同的模型，还是同一张表的几部分？"
            ),
            Question::IndexesDiffer => say!(
                self,
                "The files’ unnamed index columns differ. How do their rows pair?",
                "两个文件的无名索引列不一致。各行应如何对应？"
            ),
            Question::WhoseScore { column, .. } => say!(
                self,
                "Nothing says which class “{column}” belongs to. What does a high score mean?",
                "无法判断“{column}”属于哪个类别。分数高表示什么？"
            ),
            Question::WhichScoreClasses { columns, classes } => {
                let (scores, classes) = (columns.len(), classes.len());
                say!(
                    self,
                    "The {scores} scores could not be matched to the {classes} classes. Which class is each for?",
                    "无法把 {scores} 个分数与 {classes} 个类别对应起来。每个分数属于哪个类别？"
                )
            }
            Question::WhereToCutScore { column, .. } => say!(
                self,
                "“{column}” is not a probability, and there are no predictions. From which score is a row positive?",
                "“{column}”不是概率，文件中也没有预测标签。分数达到多少算正类？"
            ),
            Question::WhereToCutValues { column, .. } => say!(
                self,
                "“{column}” holds continuous values. Where should they be cut into classes? A value above a cut-off is in the upper class.",
                "“{column}”是连续值。应在哪里分成类别？大于分界值的属于较高的一类。"
            ),
            Question::HowClassesPair { .. } => say!(
                self,
                "The predictions name their classes differently from the truth. Which true class is each?",
                "预测列与真实列的类别名称不一致。每个预测类别对应哪个真实类别？"
            ),
            Question::WhichCellIsTp { .. } => say!(
                self,
                "This 2×2 matrix has no labels. Which cell is the true positives (TP)?",
                "这个 2×2 矩阵没有标签。哪个单元格是真阳性（TP）？"
            ),
        }
    }
}
