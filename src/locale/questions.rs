//! What only the user can settle.

use super::Language;
use crate::problem::Question;

impl Language {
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
            Question::HowRowsPair => say!(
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
