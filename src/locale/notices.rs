//! Each notice says what was found, in how many rows, where, and what was done.

use super::{Language, Titles};
use crate::number;
use crate::problem::{Finding, Notice, Place};

phrases! {
    notices => "Notices", "提示";
    show_rows => "Show rows", "查看这些行";
    change => "Change", "更改";
    side_by_side => "See them side by side", "分别对比";
}

impl Language {
    fn places(self, notice: &Notice, files: &[String]) -> String {
        let place = |place: &Place| match files.get(place.file as usize).filter(|_| files.len() > 1) {
            Some(file) => format!("{file}:{}", place.line),
            None => place.line.to_string(),
        };
        let more =
            (notice.rows > notice.places.len() && notice.places.len() == Notice::PLACES_SHOWN).then(|| "…".to_owned());
        let (lines, s) = (
            self.list(&notice.places.iter().map(place).chain(more).collect::<Vec<_>>()),
            if notice.places.len() == 1 { "" } else { "s" },
        );
        if notice.places.is_empty() { String::new() } else { say!(self, " (line{s} {lines})", "（第 {lines} 行）") }
    }

    pub fn notice(self, notice: &Notice, titles: &Titles) -> String {
        let (rows, at) = (self.row_count(notice.rows as f64), self.places(notice, &titles.files));
        let (has, was, is) = if notice.rows == 1 { ("has", "was", "is") } else { ("have", "were", "are") };
        let named = |columns: &[usize]| self.first_few(columns.iter().map(|&column| titles.column(column).to_owned()));
        match &notice.finding {
            Finding::NoTruth { .. } => {
                say!(self, "{rows} {has} no true label and {was} left out{at}.", "{rows}没有真实标签，已排除{at}。")
            }
            Finding::NoPrediction { .. } => say!(
                self,
                "{rows} {has} no prediction and {is} counted as wrong{at}.",
                "{rows}没有预测，计为错误{at}。"
            ),
            Finding::LabelUnanswered => say!(
                self,
                "{rows} {has} a label with no prediction, which is counted as not predicted{at}.",
                "{rows}中有标签缺少预测，按未预测该标签计算{at}。"
            ),
            Finding::NoScore => say!(
                self,
                "{rows} {has} no usable score and {is} left out of the curves{at}. The matrix uses the file’s prediction, or none once a threshold is set.",
                "{rows}没有可用的分数，已从曲线中排除{at}。矩阵使用文件中的预测；设定阈值后则按无预测计算。"
            ),
            Finding::NoScoreToPredictFrom { is_multilabel: false } => say!(
                self,
                "{rows} {has} no usable score, and so {is} counted as wrong and left out of the curves{at}.",
                "{rows}没有可用的分数，因此计为错误，并从曲线中排除{at}。"
            ),
            Finding::NoScoreToPredictFrom { is_multilabel: true } => say!(
                self,
                "{rows} {has} a label with no usable score, which is counted as not predicted and left out of its curve{at}.",
                "{rows}中有标签缺少分数，按未预测该标签计算，并从其曲线中排除{at}。"
            ),
            Finding::TiesAreNegative { natural, cut } => {
                let (natural, cut) = (number::exact(*natural), number::exact(*cut));
                say!(
                    self,
                    "{rows} {has} a score of exactly {natural}{at}. As in predict(), that is not positive, so the threshold starts at {cut}.",
                    "{rows}的分数恰好是 {natural}{at}。与 predict() 一致，这不算正类，因此初始阈值为 {cut}。"
                )
            }
            Finding::CutAtHalf => say!(
                self,
                "The scores stray a little past 0 or 1, as a regression’s do. They were taken to be cut at 0.5.",
                "分数略微超出 0 到 1 的范围，像是回归的输出。已按 0.5 划分。"
            ),
            Finding::RowsBesideMatrix => say!(
                self,
                "{rows} of numbers outside the matrix {was} passed over{at}.",
                "矩阵之外有 {rows}数字，已跳过{at}。"
            ),
            Finding::OtherSheets { shown, others } => {
                let others = self.first_few(others.iter().cloned());
                say!(
                    self,
                    "Sheet “{shown}” is shown. There are more results in {others}.",
                    "当前显示工作表“{shown}”。{others} 中还有其他结果。"
                )
            }
            Finding::Unpaired { file, is_kept: true } => say!(
                self,
                "{rows} of true labels {has} no partner in {file}, and {is} counted as having no prediction{at}.",
                "有 {rows}真实标签在 {file} 中没有对应的行，按无预测计算{at}。"
            ),
            Finding::Unpaired { file, is_kept: false } => say!(
                self,
                "{rows} of true labels {has} no partner in {file}, and {was} left out{at}.",
                "有 {rows}真实标签在 {file} 中没有对应的行，已排除{at}。"
            ),
            Finding::RepeatedIds { file } => say!(
                self,
                "{rows} of true labels {has} the id of an earlier one, and {is} given the same row of {file} again{at}.",
                "有 {rows}真实标签的编号与前面重复，再次对应到 {file} 的同一行{at}。"
            ),
            Finding::AtChanceByRowOrder => say!(
                self,
                "The files were paired by row order, and the result is no better than chance. Check that their rows are in the same order.",
                "文件按行序对应，而结果与随机猜测相当。请检查各文件的行序是否一致。"
            ),
            Finding::Paired { pairs } => {
                let pairs = self.first_few(pairs.iter().map(|(from, to)| format!("{from} → {to}")));
                say!(
                    self,
                    "The predictions name their classes differently, and were read so: {pairs}.",
                    "预测列的类别名称与真实列不同，已按此对应：{pairs}。"
                )
            }
            Finding::OtherModels { shown, others } => {
                let (shown, all) = (titles.of(shown), others + 1);
                let compared = all.min(crate::limits::MODELS);
                say!(
                    self,
                    "The file seems to hold {all} models. {shown} is shown, and Compare sets {compared} side by side.",
                    "文件中似乎有 {all} 个模型。当前显示 {shown}，“比较模型”中并列其中 {compared} 个。"
                )
            }
            Finding::UnusedLabels { columns } => {
                let columns = named(columns);
                say!(
                    self,
                    "Not used, though these could be labels too: {columns}.",
                    "这些列也可能是标签，但未使用：{columns}。"
                )
            }
            Finding::UnusedScores { columns } => {
                let columns = named(columns);
                say!(
                    self,
                    "Not used as scores, since nothing ties them to these predictions and classes: {columns}.",
                    "这些列与当前的预测和类别没有明确关系，未用作分数：{columns}。"
                )
            }
            Finding::UnusedAmount { column } => {
                let column = titles.column(*column);
                say!(
                    self,
                    "Each row counts once: {column} was taken for a feature, not a weight or a count.",
                    "每行只计一次：{column} 被视为特征，而非权重或计数。"
                )
            }
            Finding::UnusedTraining { columns } => {
                let columns = named(columns);
                say!(
                    self,
                    "Not used, since they are about the training rows: {columns}.",
                    "这些列属于训练集，未使用：{columns}。"
                )
            }
            Finding::OneOfModels { column, value } => {
                let column = titles.column(*column);
                say!(
                    self,
                    "“{column}” names several models, so only “{value}” is shown and {rows} {was} set aside.",
                    "“{column}”列包含多个模型，因此只显示“{value}”，其余 {rows}未计入。"
                )
            }
            Finding::CutShort => {
                say!(self, "The last row is cut short and was left out{at}.", "最后一行不完整，已排除{at}。")
            }
            Finding::SummaryRows => say!(
                self,
                "{rows} under the table looked like a summary and {was} passed over{at}.",
                "表格下方有 {rows}像是汇总信息，已跳过{at}。"
            ),
            Finding::RowsUnderHeader => say!(
                self,
                "{rows} under the header did not look like data and {was} passed over{at}.",
                "表头下方有 {rows}不像数据，已跳过{at}。"
            ),
            Finding::FullSheet => say!(
                self,
                "The sheet is filled to Excel’s last row, so rows may have been lost when it was saved. A CSV has no such limit.",
                "工作表已写到 Excel 的最后一行，保存时可能丢失了数据。CSV 没有这个限制。"
            ),
            Finding::LateKey { key } => say!(
                self,
                "{rows} {has} a field, such as “{key}”, that the first records lack. It was not read{at}.",
                "{rows}含有前面的记录中没有的字段（如“{key}”），这些字段未被读取{at}。"
            ),
            Finding::UnmatchedIds { file } => say!(
                self,
                "{rows} of {file} {has} an id with no true label and {was} left out{at}.",
                "{file} 中有 {rows}的编号没有对应的真实标签，已排除{at}。"
            ),
            Finding::Merged { spelling, class, others: 0 } => say!(
                self,
                "“{spelling}” was read as “{class}” in {rows}{at}.",
                "“{spelling}”已视为“{class}”，共 {rows}{at}。"
            ),
            Finding::Merged { spelling, class, others } => say!(
                self,
                "“{spelling}” was read as “{class}”, and {others} more spellings likewise, in {rows}{at}.",
                "“{spelling}”已视为“{class}”，另有 {others} 种写法同样处理，共 {rows}{at}。"
            ),
            Finding::NearMiss { spelling, class } => say!(
                self,
                "“{spelling}” looks like “{class}” but was kept as a class of its own, in {rows}{at}.",
                "“{spelling}”很像“{class}”，但仍作为单独的类别，共 {rows}{at}。"
            ),
            Finding::Undecodable { class } => say!(
                self,
                "“{class}” has characters that could not be decoded. Check the file’s encoding.",
                "“{class}”含有无法解码的字符，请检查文件编码。"
            ),
            Finding::RolesAssumed { truth, prediction } => {
                let (truth, prediction) = (titles.of(truth), titles.of(prediction));
                say!(
                    self,
                    "The file does not say which column is which: {truth} was taken as the truth and {prediction} as the prediction.",
                    "文件未说明各列的含义：已把 {truth} 当作真实标签，{prediction} 当作预测。"
                )
            }
            Finding::FirstOfSeveral => say!(
                self,
                "Each prediction lists several classes for one true label. The first was taken as the model’s answer.",
                "每个预测都列出了多个类别，而真实标签只有一个。已取第一个作为模型的答案。"
            ),
            Finding::RowsAreTruth => say!(
                self,
                "This is a ready matrix. Its rows were taken as the true labels and its columns as the predictions.",
                "这是现成的混淆矩阵。已把行当作真实标签，列当作预测。"
            ),
            Finding::ScoreOrderAssumed { classes } => {
                let classes = self.list(classes);
                say!(
                    self,
                    "The scores name no classes, and were taken in scikit-learn’s order: {classes}.",
                    "分数未标明类别，已按 scikit-learn 的顺序对应：{classes}。"
                )
            }
            Finding::ScoreOrderFromPredictions { classes } => {
                let classes = self.list(classes);
                say!(
                    self,
                    "The scores name no classes, and were put in the order that the predictions show: {classes}.",
                    "分数未标明类别，已根据预测标签推断其顺序：{classes}。"
                )
            }
            Finding::PredictionsDisagree => say!(
                self,
                "In {rows} the prediction does not follow from the scores{at}. The matrix uses the predictions and the curves use the scores.",
                "有 {rows}的预测与分数不一致{at}。矩阵使用预测标签，曲线使用分数。"
            ),
            Finding::WorseThanChance => say!(
                self,
                "ROC AUC is under 0.5: positives tend to score lower. The score was not turned round.",
                "ROC AUC 低于 0.5：正类的分数反而更低。分数未作翻转。"
            ),
            Finding::NoRowRight => say!(
                self,
                "No row is right. If this file holds only the mistakes, its metrics do not describe the model.",
                "没有一行预测正确。如果文件只保存了错误样本，这些指标不能代表模型。"
            ),
            Finding::HeldOut { value, .. } => say!(
                self,
                "The data holds training rows or other splits too, so only “{value}” is shown and {rows} {was} set aside.",
                "数据中还含有训练集或其他划分，因此只显示“{value}”，其余 {rows}未计入。"
            ),
            Finding::Pooled { values } => {
                let values = self.list(values);
                say!(
                    self,
                    "Several splits are counted together ({values}), which may flatter the model.",
                    "多个数据集划分被合在一起统计（{values}），结果可能偏高。"
                )
            }
        }
    }
}
