//! What each metric means, in one sentence, and its formula with the user's own counts.

use super::Language;
use crate::dataset::Task;
use crate::metrics::{Average, Counts, Key, Metric, Overall, Penalty, Report, Stat, Undefined, disagreement};
use crate::number::{count, decimal, exact};

const MOST_TERMS: usize = 5;

fn shown(metric: Metric) -> String {
    metric.map_or("–".into(), |value| decimal(value, 3))
}

/// The first few terms, joined.
fn series(terms: impl Iterator<Item = String>, joint: &str) -> String {
    terms
        .enumerate()
        .take(MOST_TERMS + 1)
        .map(|(at, term)| if at < MOST_TERMS { term } else { "…".into() })
        .collect::<Vec<_>>()
        .join(joint)
}

impl Language {
    pub fn undefined(self, why: Undefined) -> &'static str {
        match why {
            Undefined::NeverPredicted => {
                self.pick("Undefined, because the class is never predicted.", "无定义：该类别从未被预测。")
            }
            Undefined::AlwaysPredicted => self
                .pick("Undefined, because the class is predicted for every row.", "无定义：所有样本都被预测为该类别。"),
            Undefined::NeverTrue => {
                self.pick("Undefined, because no row is truly of this class.", "无定义：没有样本真正属于该类别。")
            }
            Undefined::AlwaysTrue => {
                self.pick("Undefined, because every row is of this class.", "无定义：所有样本都属于该类别。")
            }
            Undefined::Absent => self.pick(
                "Undefined, because the class is neither true nor predicted in any row.",
                "无定义：该类别既未真实出现，也未被预测。",
            ),
            Undefined::ConstantColumn => self.pick(
                "Undefined, because the truth or the prediction is the same in every row.",
                "无定义：真实标签或预测标签全部相同。",
            ),
            Undefined::NoFalsePositives => {
                self.pick("Undefined, because there are no false positives.", "无定义：没有假阳性。")
            }
            Undefined::NoTrueNegatives => {
                self.pick("Undefined, because there are no true negatives.", "无定义：没有真阴性。")
            }
            Undefined::NoScores => self.pick("Needs a score for the class.", "需要该类别的分数。"),
            Undefined::NoProbabilities => {
                self.pick("Needs probabilities; these scores are on another scale.", "需要概率；当前的分数不是概率。")
            }
            Undefined::NoPrevalence => self.pick("Type a prevalence under Options.", "请在“选项”中输入患病率。"),
            Undefined::NoClassOrder => self.pick(
                "Needs the classes in order of rank. If they are grades, set the class order under “How this file was read”.",
                "需要知道类别的等级顺序。如果这些类别是等级，请在“文件读取方式”中设置类别顺序。",
            ),
            Undefined::NothingToAverage => {
                self.pick("Undefined, because there is nothing to average.", "无定义：没有可平均的值。")
            }
            Undefined::NotApplicable => self.pick("Does not apply to this task.", "不适用于此任务。"),
            Undefined::Pending => self.pick("Being worked out.", "正在计算。"),
        }
    }

    fn stat_meaning(self, stat: Stat) -> &'static str {
        match stat {
            Stat::Precision => self.pick("Of the rows predicted as the class, the share that are right. Also called positive predictive value (PPV).", "预测为该类的样本中，预测正确的比例。又称查准率、阳性预测值（PPV）。"),
            Stat::Recall => self.pick("Of the rows truly in the class, the share that are found. Also called sensitivity.", "真正属于该类的样本中，被找出来的比例。又称查全率、敏感度、灵敏度。"),
            Stat::F1 => self.pick("The harmonic mean of precision and recall, high only when both are.", "精确率与召回率的调和平均，两者都高时才高。"),
            Stat::FBeta => self.pick("Like F1, but recall counts β times as much as precision.", "与 F1 类似，但召回率的重要性是精确率的 β 倍。"),
            Stat::Specificity => self.pick("Of the rows not in the class, the share rightly left out of it.", "不属于该类的样本中，被正确排除的比例。又称真阴性率、特异性。"),
            Stat::Npv => self.pick("Of the rows not predicted as the class, the share truly outside it.", "未被预测为该类的样本中，确实不属于该类的比例（NPV）。"),
            Stat::Mcc => self.pick("The correlation of truth and prediction: 1 is perfect, 0 is chance.", "马修斯相关系数，即真实与预测的相关性：1 为完美，0 为随机水平。"),
            Stat::GMean => self.pick("The geometric mean of sensitivity and specificity.", "敏感度与特异度的几何平均。"),
            Stat::Jaccard => self.pick("Of the rows true or predicted as the class, the share that are both. Also called IoU.", "真实或预测为该类的样本中，两者皆是的比例。又称交并比（IoU）。"),
            Stat::LrPositive => self.pick("How many times a positive prediction raises the odds of the class.", "预测为阳性时，属于该类的优势（odds）变为原来的多少倍。"),
            Stat::LrNegative => self.pick("What a negative prediction multiplies the odds of the class by.", "预测为阴性时，属于该类的优势（odds）变为原来的多少倍。"),
            Stat::PpvAtPrevalence => self.pick("The precision to expect where the class has the prevalence that you typed.", "在你输入的患病率下，预期的阳性预测值。"),
            Stat::NpvAtPrevalence => self.pick("The negative predictive value to expect at the prevalence that you typed.", "在你输入的患病率下，预期的阴性预测值。"),
            Stat::AveragePrecision => self.pick("Average precision: the area under the precision–recall steps, over all thresholds.", "平均精确率：所有阈值下 P-R 阶梯曲线下的面积。"),
            Stat::RocAuc => self.pick("The chance that a row of the class scores higher than a row outside it.", "ROC 曲线下面积：该类样本的分数高于其他样本的概率。"),
            Stat::Tp => self.pick("Rows of the class that are predicted as it.", "真阳性：属于该类且被预测为该类的样本。"),
            Stat::Fp => self.pick("Rows of other classes that are predicted as this one.", "假阳性：不属于该类却被预测为该类的样本。"),
            Stat::Fn => self.pick("Rows of the class that are not predicted as it.", "假阴性：属于该类却未被预测为该类的样本。"),
            Stat::Tn => self.pick("Rows of other classes that are not predicted as this one.", "真阴性：不属于该类且未被预测为该类的样本。"),
            Stat::Support => self.pick("The number of rows truly in the class.", "真正属于该类的样本数（支持度）。"),
        }
    }

    fn overall_meaning(self, overall: Overall, task: Task) -> &'static str {
        match overall {
            Overall::Accuracy if task == Task::Multilabel => self.pick("The share of rows whose whole set of labels is right. Also called subset accuracy.", "全部标签都预测正确的样本比例。又称子集准确率。"),
            Overall::Accuracy => self.pick("The share of all rows that are predicted right.", "预测正确的样本占全部样本的比例。又称正确率、精度。"),
            Overall::Correct => self.pick("The number of rows that are predicted right.", "预测正确的样本数。"),
            Overall::ErrorRate => self.pick("The share of all rows that are not predicted right.", "未预测正确的样本占全部样本的比例。"),
            Overall::BalancedAccuracy => self.pick("The mean recall of the classes that occur, so that a rare class counts as much as a common one.", "各真实类别召回率的平均值，少数类与多数类同等重要。"),
            Overall::Mcc => self.stat_meaning(Stat::Mcc),
            Overall::Kappa => self.pick("Agreement beyond chance: 1 is perfect, 0 is chance.", "扣除偶然因素后的一致性：1 为完美，0 为随机水平。"),
            Overall::KappaLinear => self.pick("Kappa in which an error costs its distance in the classes’ order of rank.", "按类别等级顺序中的距离对错误加权的 kappa。"),
            Overall::KappaQuadratic => self.pick("Kappa in which an error costs the square of its distance in the classes’ order of rank.", "按类别等级顺序中距离的平方对错误加权的 kappa（QWK）。"),
            Overall::GMean => self.pick("The geometric mean of the classes’ recalls, which is 0 if any class is never found.", "各类别召回率的几何平均；只要有一类完全找不到就为 0。"),
            Overall::MajorityAccuracy => self.pick("The accuracy of always answering the largest class, which a model must beat.", "全部预测为最大类别时的准确率，是模型至少应超过的基线。"),
            Overall::F1OfMacroAverages => self.pick("The other textbook macro F1: the harmonic mean of macro precision and macro recall. scikit-learn does not use it.", "教科书中宏 F1 的另一种定义：宏精确率与宏召回率的调和平均。scikit-learn 不采用这种定义。"),
            Overall::HammingLoss => self.pick("The share of all yes-or-no decisions, one for each row and label, that are wrong.", "所有“样本 × 标签”的判断中，出错的比例。"),
            Overall::HammingScore => self.pick("The mean overlap of a row’s true and predicted sets; 1 where both are empty.", "每个样本真实标签集与预测标签集重合度的平均值；两者都为空时记为 1。"),
            Overall::LogLoss => self.pick("How surprised the model is by the truth; lower is better.", "又称交叉熵，衡量模型给真实类别的概率有多低；越小越好。"),
            Overall::Brier => self.pick("The mean squared error of the probabilities; lower is better.", "预测概率的均方误差；越小越好。"),
            Overall::Top2Accuracy | Overall::Top3Accuracy | Overall::Top5Accuracy => self.pick("The share of rows whose true class is among that many highest scores.", "真实类别位于分数最高的前几个类别之中的样本比例。"),
        }
    }

    pub fn meaning(self, key: Key, task: Task) -> String {
        match key {
            Key::Class(stat, _) | Key::Average(stat @ Stat::Support, _) => self.stat_meaning(stat).into(),
            Key::Overall(overall) => self.overall_meaning(overall, task).into(),
            Key::Average(stat, average) => {
                let how = match average {
                    Average::Micro => {
                        self.pick(" Here from all classes’ counts added together.", "这里先汇总所有类别的计数再计算。")
                    }
                    Average::Macro => self.pick(" Here the plain mean over the classes.", "这里是各类别的简单平均。"),
                    Average::Weighted => self.pick(
                        " Here the mean over the classes, weighted by support.",
                        "这里是各类别按样本数的加权平均。",
                    ),
                    Average::Samples => {
                        self.pick(" Here worked out for each row, then averaged.", "这里先对每个样本计算，再取平均。")
                    }
                };
                format!("{}{how}", self.stat_meaning(stat))
            }
        }
    }

    fn stat_formula(self, stat: Stat, counts: &Counts, report: &Report) -> Option<String> {
        let [tp, fp, fn_, tn, right_tn] =
            [counts.tp, counts.fp, counts.fn_, counts.tn, counts.right_negatives()].map(count);
        let (sn, sp, squared) =
            (shown(counts.recall()), shown(counts.specificity()), exact(report.options.beta * report.options.beta));
        let p = report.options.prevalence.map_or("p".into(), exact);
        Some(match stat {
            Stat::Precision => format!("TP / (TP + FP) = {tp} / ({tp} + {fp})"),
            Stat::Recall => format!("TP / (TP + FN) = {tp} / ({tp} + {fn_})"),
            Stat::F1 => format!("2·TP / (2·TP + FP + FN) = 2·{tp} / (2·{tp} + {fp} + {fn_})"),
            Stat::FBeta => format!(
                "(1 + β²)·TP / ((1 + β²)·TP + β²·FN + FP) = (1 + {squared})·{tp} / ((1 + {squared})·{tp} + {squared}·{fn_} + {fp})"
            ),
            Stat::Specificity => format!("TN / (TN + FP) = {right_tn} / ({tn} + {fp})"),
            Stat::Npv => format!("TN / (TN + FN) = {right_tn} / ({tn} + {fn_})"),
            Stat::Mcc => format!(
                "(TP·TN − FP·FN) / √((TP + FP)(TP + FN)(TN + FP)(TN + FN)) = ({tp}·{tn} − {fp}·{fn_}) / √(({tp} + {fp})({tp} + {fn_})({tn} + {fp})({tn} + {fn_}))"
            ),
            Stat::GMean => format!("√(Sn·Sp) = √({sn}·{sp})"),
            Stat::Jaccard => format!("TP / (TP + FP + FN) = {tp} / ({tp} + {fp} + {fn_})"),
            Stat::LrPositive => format!("Sn / (1 − Sp) = {sn} / (1 − {sp})"),
            Stat::LrNegative => format!("(1 − Sn) / Sp = (1 − {sn}) / {sp}"),
            Stat::PpvAtPrevalence => {
                format!("Sn·p / (Sn·p + (1 − Sp)(1 − p)) = {sn}·{p} / ({sn}·{p} + (1 − {sp})(1 − {p}))")
            }
            Stat::NpvAtPrevalence => {
                format!("Sp(1 − p) / (Sp(1 − p) + (1 − Sn)p) = {sp}(1 − {p}) / ({sp}(1 − {p}) + (1 − {sn})·{p})")
            }
            Stat::AveragePrecision => {
                let positives = count(counts.support());
                say!(
                    self,
                    "Σ (Rₖ − Rₖ₋₁)·Pₖ at the scores of the {positives} positives",
                    "在 {positives} 个正样本的分数处求 Σ (Rₖ − Rₖ₋₁)·Pₖ"
                )
            }
            Stat::RocAuc => {
                let (positives, negatives) = (count(counts.support()), count(counts.fp + counts.tn));
                say!(
                    self,
                    "pairs in the right order / ({positives} positives · {negatives} negatives)",
                    "排序正确的样本对 /（{positives} 个正样本 · {negatives} 个负样本）"
                )
            }
            Stat::Support => format!("TP + FN = {tp} + {fn_}"),
            Stat::Tp | Stat::Fp | Stat::Fn | Stat::Tn => return None,
        })
    }

    fn overall_formula(self, overall: Overall, report: &Report) -> Option<String> {
        let tally = report.tally;
        let ([right, n], (rows, columns)) = ([tally.right, tally.total].map(count), tally.matrix.margins());
        let recalls = || tally.counts.iter().filter_map(|counts| counts.recall().ok()).map(|recall| decimal(recall, 3));
        let (classes, products) =
            (recalls().count(), |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>());
        Some(match overall {
            Overall::Accuracy => say!(self, "right / all = {right} / {n}", "正确数 / 总数 = {right} / {n}"),
            Overall::Correct => return None,
            Overall::ErrorRate => format!("1 − {right} / {n}"),
            Overall::BalancedAccuracy => format!("({}) / {classes}", series(recalls(), " + ")),
            Overall::GMean => format!("({})^(1/{classes})", series(recalls(), "·")),
            Overall::MajorityAccuracy => format!("{} / {n}", count(rows.iter().copied().fold(0.0, f64::max))),
            Overall::Mcc => {
                let [both, truths, predictions] =
                    [products(&rows, &columns), products(&rows, &rows), products(&columns, &columns)].map(count);
                format!(
                    "(c·n − Σtₖpₖ) / √((n² − Σtₖ²)(n² − Σpₖ²)) = ({right}·{n} − {both}) / √(({n}² − {truths})({n}² − {predictions}))"
                )
            }
            Overall::Kappa => {
                let [observed, expected] =
                    [tally.right / tally.total, products(&rows, &columns) / (tally.total * tally.total)]
                        .map(|share| decimal(share, 3));
                format!("(pₒ − pₑ) / (1 − pₑ) = ({observed} − {expected}) / (1 − {expected})")
            }
            Overall::KappaLinear | Overall::KappaQuadratic => {
                let (cost, penalty) = if overall == Overall::KappaLinear {
                    ("|i − j|", Penalty::Linear)
                } else {
                    ("(i − j)²", Penalty::Quadratic)
                };
                let observed = disagreement(&tally.matrix, penalty);
                let filled = report
                    .overall(overall)
                    .ok()
                    .filter(|_| observed > 0.0)
                    .map(|kappa| format!(" = 1 − {} / {}", count(observed), count(observed / (1.0 - kappa))));
                format!("1 − Σ{cost}·Oᵢⱼ / Σ{cost}·Eᵢⱼ{}", filled.unwrap_or_default())
            }
            Overall::F1OfMacroAverages => {
                let [p, r] = [Stat::Precision, Stat::Recall].map(|stat| shown(report.average(stat, Average::Macro)));
                format!("2·P·R / (P + R) = 2·{p}·{r} / ({p} + {r})")
            }
            Overall::HammingLoss => {
                let all = tally.counts.iter().fold(Counts::default(), Counts::plus);
                format!("(FP + FN) / (n·L) = ({} + {}) / ({n}·{})", count(all.fp), count(all.fn_), tally.counts.len())
            }
            Overall::HammingScore => format!("Σ |T ∩ P| / |T ∪ P| / n = {} / {n}", count(tally.sets.as_ref()?.overlap)),
            Overall::LogLoss => say!(self, "−Σ ln p(true class) / {n}", "−Σ ln p(真实类别) / {n}"),
            Overall::Brier => format!("Σ (p − y)² / {n}"),
            Overall::Top2Accuracy | Overall::Top3Accuracy | Overall::Top5Accuracy => {
                say!(self, "rows with the truth among them / {n}", "真实类别在其中的样本数 / {n}")
            }
        })
    }

    pub fn formula(self, report: &Report, key: Key) -> Option<String> {
        let terms = |stat: Stat| {
            report.averaged_classes().filter_map(move |class| {
                Some((report.class(stat, class).ok().or(report.stand_in(stat))?, report.tally.counts[class].support()))
            })
        };
        match key {
            Key::Class(stat, class) => self.stat_formula(stat, report.tally.counts.get(class)?, report),
            Key::Overall(overall) => self.overall_formula(overall, report),
            Key::Average(stat, Average::Micro) | Key::Average(stat @ Stat::Support, _) => {
                self.stat_formula(stat, &report.pooled(), report)
            }
            Key::Average(stat, Average::Macro) => Some(format!(
                "({}) / {}",
                series(terms(stat).map(|(value, _)| decimal(value, 3)), " + "),
                terms(stat).count()
            )),
            Key::Average(stat, Average::Weighted) => {
                let sum = series(
                    terms(stat).map(|(value, support)| format!("{}·{}", count(support), decimal(value, 3))),
                    " + ",
                );
                Some(format!("({sum}) / {}", count(terms(stat).map(|(_, support)| support).sum())))
            }
            Key::Average(stat, Average::Samples) => {
                let (name, n) = (self.short_stat(stat), count(report.tally.total));
                Some(say!(self, "Σ each row’s {name} / {n}", "Σ 各样本的{name} / {n}"))
            }
        }
    }
}
