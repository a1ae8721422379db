//! What each metric is called. Chinese usage varies, so the page sets the English name beside it.

use super::Language;
use crate::analysis::{CutMetric, Summary};
use crate::dataset::Task;
use crate::metrics::{Average, Key, Options, Overall, Stat};
use crate::number::exact;

impl Language {
    pub fn short_stat(self, stat: Stat) -> &'static str {
        match stat {
            Stat::Precision => self.pick("Precision", "精确率"),
            Stat::Recall => self.pick("Recall", "召回率"),
            Stat::F1 => "F1",
            Stat::FBeta => "F-beta",
            Stat::Specificity => self.pick("Specificity", "特异度"),
            Stat::Npv => self.pick("NPV", "阴性预测值"),
            Stat::Mcc => "MCC",
            Stat::GMean => "G-mean",
            Stat::Jaccard => "Jaccard",
            Stat::LrPositive => self.pick("LR+", "阳性似然比"),
            Stat::LrNegative => self.pick("LR−", "阴性似然比"),
            Stat::PpvAtPrevalence => self.pick("PPV at prevalence", "给定患病率的 PPV"),
            Stat::NpvAtPrevalence => self.pick("NPV at prevalence", "给定患病率的 NPV"),
            Stat::AveragePrecision => "AP",
            Stat::RocAuc => "ROC AUC",
            Stat::Tp => "TP",
            Stat::Fp => "FP",
            Stat::Fn => "FN",
            Stat::Tn => "TN",
            Stat::Support => self.pick("Support", "样本数"),
        }
    }

    fn overall(self, overall: Overall, task: Task) -> &'static str {
        match overall {
            Overall::Accuracy if task == Task::Multilabel => self.pick("Exact match", "完全匹配率"),
            Overall::Accuracy => self.pick("Accuracy", "准确率"),
            Overall::Correct => self.pick("Number correct", "正确数"),
            Overall::ErrorRate => self.pick("Error rate", "错误率"),
            Overall::BalancedAccuracy => self.pick("Balanced accuracy", "平衡准确率"),
            Overall::Mcc => "MCC",
            Overall::Kappa => "Cohen’s kappa",
            Overall::KappaLinear => self.pick("Linear kappa", "线性加权 kappa"),
            Overall::KappaQuadratic => self.pick("Quadratic kappa", "二次加权 kappa"),
            Overall::GMean => "G-mean",
            Overall::MajorityAccuracy => self.pick("Always the largest class", "多数类基线"),
            Overall::F1OfMacroAverages => self.pick("F1 of macro P and R", "宏精确率与宏召回率的 F1"),
            Overall::HammingLoss => self.pick("Hamming loss", "汉明损失"),
            Overall::HammingScore => self.pick("Hamming score", "汉明得分"),
            Overall::LogLoss => self.pick("Log loss", "对数损失"),
            Overall::Brier => self.pick("Brier score", "Brier 分数"),
            Overall::Top2Accuracy => self.pick("Top-2 accuracy", "Top-2 准确率"),
            Overall::Top3Accuracy => self.pick("Top-3 accuracy", "Top-3 准确率"),
            Overall::Top5Accuracy => self.pick("Top-5 accuracy", "Top-5 准确率"),
        }
    }

    pub fn average(self, average: Average) -> &'static str {
        match average {
            Average::Micro => self.micro_average(),
            Average::Macro => self.macro_average(),
            Average::Weighted => self.pick("Weighted average", "加权平均"),
            Average::Samples => self.pick("Samples average", "样本平均"),
        }
    }

    pub fn cut_metric(self, metric: CutMetric, is_confidence: bool) -> &'static str {
        match metric {
            CutMetric::Precision => self.short_stat(Stat::Precision),
            CutMetric::Recall => self.short_stat(Stat::Recall),
            CutMetric::Flagged if is_confidence => self.pick("Coverage", "覆盖率"),
            CutMetric::Flagged => self.pick("Share flagged", "判为正类的比例"),
            CutMetric::F1 => self.short_stat(Stat::F1),
            CutMetric::Specificity => self.short_stat(Stat::Specificity),
        }
    }

    /// For figures and tables, without the class.
    pub fn short_key(self, key: Key, task: Task) -> String {
        match key {
            Key::Class(stat, _) => self.short_stat(stat).into(),
            Key::Overall(overall) => self.overall(overall, task).into(),
            Key::Average(stat, average) => {
                let name = self.short_stat(stat);
                let is_symbol = name.len() < 4 || name.bytes().skip(1).any(|byte| byte.is_ascii_uppercase());
                let keeps_capital = is_symbol || name.starts_with(['F', 'G', 'J']);
                let name = if keeps_capital { name.to_owned() } else { name.to_ascii_lowercase() };
                format!("{} {name}", self.average(average).trim_end_matches(" average"))
            }
        }
    }

    fn beside_english(self, name: impl Fn(Self) -> String) -> String {
        let (own, english) = (name(self), name(Self::English));
        if own.ends_with(|c: char| c.is_ascii()) || own.starts_with(|c: char| c.is_ascii()) {
            own
        } else {
            format!("{own} {english}")
        }
    }

    pub fn tile_title(self, key: Key, task: Task) -> String {
        match key {
            Key::Class(Stat::Recall, _) if self == Self::English => "Recall (sensitivity)".into(),
            _ => self.beside_english(|language| language.short_key(key, task)),
        }
    }

    pub fn key_title(self, key: Key, summary: &Summary, options: &Options) -> String {
        match key {
            Key::Class(stat, class) => format!(
                "{} · {}",
                self.column_heading(stat, options),
                summary.classes.get(class).map_or("", String::as_str)
            ),
            _ => self.tile_title(key, summary.task),
        }
    }

    /// For exports.
    pub fn column_title(self, stat: Stat, options: &Options) -> String {
        match (stat, options.prevalence.map(exact)) {
            (Stat::FBeta, _) => format!("F-beta (β = {})", exact(options.beta)),
            (Stat::PpvAtPrevalence, Some(share)) => say!(self, "PPV at prevalence {share}", "患病率 {share} 时的 PPV"),
            (Stat::NpvAtPrevalence, Some(share)) => say!(self, "NPV at prevalence {share}", "患病率 {share} 时的 NPV"),
            _ => self.short_stat(stat).into(),
        }
    }

    /// For the page.
    pub fn column_heading(self, stat: Stat, options: &Options) -> String {
        self.beside_english(|language| language.column_title(stat, options))
    }
}
