//! What only the user can settle.

use super::Language;
use crate::problem::Question;

impl Language {
    pub fn question(self, question: &Question) -> String {
        match question {
            Question::WhichSheet => say!(
                self,
                "Several sheets could hold the results. Which is it?",
                "有多个工作表可能是结果。应使用哪一个？"
            ),
            Question::WhichMatrix => say!(
                self,
                "There are several ready matrices. Which should be shown?",
                "这里有多个现成的混淆矩阵。应显示哪一个？"
            ),
            Question::SeveralMatrices => say!(
                self,
                "Each file is a ready matrix. Are they parts of one result, such as folds, to be added up?",
                "每个文件都是现成的混淆矩阵。它们是同一结果的几部分（如各折），需要相加吗？"
            ),
            Question::Unpaired { file, rows } => {
                let rows = crate::number::count(*rows as f64);
                say!(
                    self,
                    "{file} has no row for {rows} of the true labels. What should be done with those?",
                    "有 {rows} 个真实标签在 {file} 中没有对应的行。应如何处理？"
                )
            }
            Question::WhichRun { column } => say!(
                self,
                "“{column}” may tell models, runs or splits apart. Which rows should be counted?",
                "“{column}”可能区分了不同的模型、轮次或数据集。应统计哪些行？"
            ),
            Question::AreClasses { column } => say!(
                self,
                "Few values in “{column}” occur twice, so it looks like free text and not like classes. Should each value be taken as a class?",
                "“{column}”中的值很少重复，像是自由文本而不是类别。要把每个值当作一个类别吗？"
            ),
            Question::IsUnlabelled { class } => say!(
                self,
                "The true label {class} is never predicted, and often marks rows that have no label. What is it here?",
                "真实标签 {class} 从未被预测，它通常表示未标注。在这里是什么意思？"
            ),
            Question::OneScoreForSets { column } => say!(
                self,
                "The rows have several true labels, so each label needs a score, and “{column}” is only one. Choose the other scores or a prediction under “Change how the file is read”, or take each set of labels as one class.",
                "每行有多个真实标签，因此每个标签都需要分数，而“{column}”只有一列。请在“更改读取方式”中选择其余分数列或预测列，或把每种标签组合当作一个类别。"
            ),
            Question::IsTotal { name } => say!(
                self,
                "The counts under “{name}” are not the sums of the others. Are they totals all the same?",
                "“{name}”中的数并不等于其余各数之和。它们仍然是合计吗？"
            ),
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
            Question::HowRowsPair => say!(
                self,
                "The files’ ids or indexes do not plainly match. How do their rows pair?",
                "各文件的编号或索引不能明确对应。各行应如何对应？"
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
            Question::WhereToCutScore { column, grades, .. } if !grades.is_empty() => {
                let grades = self
                    .list(&grades.iter().zip(1..).map(|(grade, rank)| format!("{rank} = {grade}")).collect::<Vec<_>>());
                say!(
                    self,
                    "“{column}” holds grades ({grades}). From which is a row positive?",
                    "“{column}”是等级（{grades}）。达到哪一级算正类？"
                )
            }
            Question::WhereToCutScore { column, .. } => say!(
                self,
                "“{column}” may not be a probability, and there are no predictions. From which score is a row positive?",
                "“{column}”不一定是概率，文件中也没有预测标签。分数达到多少算正类？"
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
            Question::WhichCellIsTp => say!(
                self,
                "This 2×2 matrix has no labels. Which cell is the true positives (TP)?",
                "这个 2×2 矩阵没有标签。哪个单元格是真阳性（TP）？"
            ),
        }
    }
}
