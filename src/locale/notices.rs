//! Each notice says what was found, in how many rows, where, and what was done.

use super::{Language, Titles};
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
        match &notice.finding {
            Finding::NoTruth { .. } => {
                say!(self, "{rows} {has} no true label and {was} left out{at}.", "{rows}没有真实标签，已排除{at}。")
            }
            Finding::NoPrediction { .. } => say!(
                self,
                "{rows} {has} no prediction and {is} counted as wrong{at}.",
                "{rows}没有预测，计为错误{at}。"
            ),
            Finding::NoScore => say!(
                self,
                "{rows} {has} no usable score and {is} left out of the curves only{at}.",
                "{rows}没有可用的分数，仅在曲线中排除{at}。"
            ),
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
            Finding::NegativeTruth { class } => say!(
                self,
                "{rows} {has} the true label {class}, which is never predicted and often marks unlabelled rows. It is counted as a class{at}.",
                "{rows}的真实标签是 {class}，它从未被预测，通常表示未标注。目前仍算作一个类别{at}。"
            ),
            Finding::RolesAssumed { truth, prediction } => say!(
                self,
                "The file does not say which column is which: {truth} was taken as the truth and {prediction} as the prediction.",
                "文件未说明各列的含义：已把 {truth} 当作真实标签，{prediction} 当作预测。"
            ),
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
                "The data holds training rows too, so only “{value}” is shown and {rows} {was} set aside.",
                "数据中含有训练集，因此只显示“{value}”，其余 {rows}未计入。"
            ),
            Finding::Pooled { values, .. } => {
                let values = self.list(values);
                say!(
                    self,
                    "Training and test rows are counted together ({values}), which flatters the model.",
                    "训练集和测试集被合在一起统计（{values}），结果会偏高。"
                )
            }
        }
    }
}
