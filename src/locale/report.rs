//! The report's tabs: tables, intervals, rows, slices and models.

use super::Language;
use crate::analysis::{Model, NoInterval, Subject, Versus};
use crate::metrics::{Level, Method, Metric, ZeroDivision};
use crate::number::{self, count};
use strum::IntoEnumIterator;

phrases! {
    headline => "Headline figures", "主要指标";
    most_confused_pair => "Most confused", "最易混淆";
    majority_baseline(class: &str, accuracy: &str) => "The classes are unbalanced: always answering “{class}” would have an accuracy of {accuracy}.", "类别不均衡：全部预测为“{class}”也能得到 {accuracy} 的准确率。";
    report => "Report", "报告";
    per_class => "Per-class report", "各类别报告";
    all_metrics => "All metrics", "全部指标";
    slices => "Slices", "分组";
    compare => "Compare", "比较模型";
    see_mistakes => "See the mistakes", "查看错误样本";
    mistakes => "Mistakes", "错误样本";
    class => "Class", "类别";
    metric => "Metric", "指标";
    value => "Value", "数值";
    method_label => "Method", "方法";
    sensitivity => "Sensitivity (recall)", "敏感度（召回率）";
    filter_classes => "Filter classes", "筛选类别";
    include_in_averages(class: &str) => "Include {class} in the averages", "把 {class} 计入平均";
    work_out => "show", "计算";
    options => "Options", "选项";
    digits => "Decimals", "小数位数";
    confidence_level => "Confidence level", "置信水平";
    undefined_in_averages => "Undefined values in averages", "平均时如何处理无定义的值";
    beta => "β of F-beta", "F-beta 的 β";
    prevalence => "Prevalence for PPV and NPV", "用于 PPV 和 NPV 的患病率";
    show_intervals => "Show confidence intervals", "显示置信区间";
    copy_as => "Copy as", "复制为";
    for_word_excel => "Table for Word or Excel", "Word 三线表 / Excel 表格";
    save_as_csv => "Save as CSV", "保存为 CSV";
    copy_table => "Copy table", "复制表格";
    undefined_count_as(value: f64) => "undefined values (–) count as {value} in averages", "无定义的值（–）在平均中按 {value} 计";
    undefined_left_out => "undefined values (–) with no stand-in are left out of averages", "其余无定义的值（–）不计入平均";
    left_out_of_averages(classes: &str) => "left out of averages: {classes}", "未计入平均：{classes}";
    low_end(name: &str) => "{name} low", "{name} 下限";
    high_end(name: &str) => "{name} high", "{name} 上限";

    resample => "Resample", "重抽样单位";
    single_rows => "single rows", "单行";
    run_bootstrap => "Run bootstrap", "运行自助法";
    resampling => "Resampling 1,000 times", "正在重抽样 1,000 次";
    needs_bootstrap => "Intervals for AP, and for several rows per patient, need a bootstrap of the rows.", "AP 的区间，以及每位患者有多行数据时的区间，需要对数据行做自助法重抽样。";
    id_repeats(column: &str) => "“{column}” repeats. If its rows belong together, these intervals are too narrow.", "“{column}”有重复。如果同一编号的各行相互关联，当前的置信区间会偏窄。";
    resampled(method: &str) => "Intervals now use the {method}.", "置信区间已采用{method}。";

    rows => "Rows", "数据行";
    sureness => "Model’s score", "模型分数";
    slice_by => "Slice by", "分组依据";
    click_slice => "Click a value to show only its rows on the whole page.", "点击某个取值，整页将只统计该组数据。";
    mean_sd => "Mean ± SD", "均值 ± 标准差";
    metric_by(metric: &str, column: &str) => "{metric} by {column}", "按 {column} 分组的{metric}";
    worst_of(shown: usize, all: usize) => "the worst {shown} of {all}", "{all} 组中最差的 {shown} 组";
    model => "Model", "模型";
    models => "Models", "模型";
    changes_by_class => "Changes by class", "各类别的变化";
    against(model: &str) => "Against {model}", "与 {model} 比较";
    add_model_file => "Add a model’s file", "添加另一个模型的文件";
    compare_hint => "Add another model’s predictions for the same rows, to see which is better and whether the difference is real. Further prediction or score columns in this file are compared too.", "添加另一个模型在相同样本上的预测，即可看出哪个更好、差异是否显著。本文件中的其他预测列或分数列也会参与比较。";
}

/// The value, or a dash where there is none.
pub fn metric_text(metric: Metric, digits: usize) -> String {
    metric.map_or("–".into(), |value| number::decimal(value, digits))
}

impl Language {
    pub fn zero_division(self, rule: ZeroDivision) -> &'static str {
        match rule {
            ZeroDivision::Zero => self.pick("Count as 0", "按 0 计"),
            ZeroDivision::One => self.pick("Count as 1", "按 1 计"),
            ZeroDivision::LeaveOut => self.pick("Leave out", "不计入"),
        }
    }

    pub fn ci(self, level: Level) -> String {
        format!("{}% CI", level.percent())
    }

    pub fn method(self, method: Method) -> &'static str {
        match method {
            Method::Wilson => self.pick("Wilson score", "Wilson 法"),
            Method::Log => self.pick("log method", "对数法"),
            Method::DeLong => self.pick("DeLong", "DeLong 法"),
            Method::CountBootstrap => self.pick("percentile bootstrap of the counts", "计数的百分位自助法"),
            Method::RowBootstrap => self.pick("percentile bootstrap of the rows", "按行的百分位自助法"),
            Method::GroupBootstrap => self.pick("percentile bootstrap of whole groups", "整群百分位自助法"),
        }
    }

    pub fn interval_caption(self, level: Level, method: Method) -> String {
        let (ci, method) = (self.ci(level), self.method(method));
        say!(self, "{ci} ({method})", "{ci}（{method}）")
    }

    /// Names each method that was used, once; `None` if none was.
    pub fn interval_methods(self, level: Level, used: &[Method]) -> Option<String> {
        let mut methods: Vec<Method> = Method::iter().filter(|method| used.contains(method)).collect();
        // A bootstrap is said to be for the rest, so it comes last.
        methods.sort_by_key(|method| method.is_resampled());
        let used_for = |method: &Method| match method {
            Method::Wilson => self.pick("Wilson score for proportions", "比例用 Wilson 法"),
            Method::Log => self.pick("log method for likelihood ratios", "似然比用对数法"),
            Method::DeLong => self.pick("DeLong for ROC AUC", "ROC AUC 用 DeLong 法"),
            other => self.method(*other),
        };
        let is_resampled = methods.last()?.is_resampled();
        let rest =
            if is_resampled && methods.len() > 1 { self.pick(" for the rest", "用于其余指标") } else { "" };
        let resamples = if is_resampled { self.pick(" (1,000 resamples)", "（重抽样 1,000 次）") } else { "" };
        let names = self.list(&methods.iter().map(used_for).collect::<Vec<_>>());
        Some(format!("{}{}{names}{rest}{resamples}", self.ci(level), self.colon()))
    }

    pub fn no_interval(self, why: NoInterval) -> &'static str {
        match why {
            NoInterval::SampleWeights => self.pick(
                "No confidence intervals: their methods do not hold with sample weights.",
                "不提供置信区间：这些方法不适用于带样本权重的数据。",
            ),
            NoInterval::NeedsRows => self.pick(
                "For a confidence interval, run the bootstrap under All metrics.",
                "要得到置信区间，请在“全部指标”中运行自助法。",
            ),
            NoInterval::NoSpread => self.pick(
                "No confidence interval: none of the methods gives one for this value.",
                "没有置信区间：现有方法无法为这个值给出区间。",
            ),
            NoInterval::Pending => self.pick("The confidence interval is being worked out.", "正在计算置信区间。"),
        }
    }

    pub fn slice_name(self, value: &str) -> &str {
        if value.is_empty() { self.pick("(blank)", "（空白）") } else { value }
    }

    pub fn rows_found(self, total: usize, is_ranked: bool) -> String {
        self.row_count(total as f64)
            + if is_ranked {
                self.pick(", the most confident first", "，模型最有把握的排在前面")
            } else {
                ""
            }
    }

    pub fn changed_rows(self, fixed: bool, rows: f64, model: &str) -> String {
        let rows = self.row_count(rows);
        if fixed {
            say!(self, "{rows} fixed by {model}", "{model} 改对了 {rows}")
        } else {
            say!(self, "{rows} broken by {model}", "{model} 改错了 {rows}")
        }
    }

    /// McNemar's test and DeLong's, each as a sentence.
    pub fn verdicts(self, first: &Model, second: &Model, versus: &Versus, level: Level) -> Vec<String> {
        let (a, b, [fixed, broken]) = (&first.name, &second.name, [versus.fixed, versus.broken].map(count));
        let p = |value: f64| if value < 0.001 { "p < 0.001".to_owned() } else { format!("p = {value:.3}") };
        let is_real = |value: f64| value < f64::from(100 - level.percent()) / 100.0;
        let Some(mcnemar) = versus.mcnemar else {
            return vec![
                self.pick(
                    "No tests: they do not hold with sample weights.",
                    "不做显著性检验：这些检验不适用于带样本权重的数据。",
                )
                .into(),
            ];
        };
        let (shown, (better, worse)) = (p(mcnemar), if versus.fixed > versus.broken { (b, a) } else { (a, b) });
        let mut verdicts = vec![match is_real(mcnemar) {
            true => say!(
                self,
                "{better} is more accurate than {worse}, by more than chance explains. {b} fixes {fixed} and breaks {broken} (McNemar’s exact test, {shown}).",
                "{better} 的准确率显著高于 {worse}。{b} 改对 {fixed} 个，改错 {broken} 个（McNemar 精确检验，{shown}）。"
            ),
            false => say!(
                self,
                "These rows do not show that either model is more accurate. {b} fixes {fixed} and breaks {broken}, which chance could explain (McNemar’s exact test, {shown}).",
                "这些数据不足以说明哪个模型更准确。{b} 改对 {fixed} 个，改错 {broken} 个，差异可能出于偶然（McNemar 精确检验，{shown}）。"
            ),
        }];
        if let Some((delong, line)) = versus.delong.zip(first.line.as_ref()) {
            let class = match line.subject {
                Subject::Class(class) => first.summary.classes[class].as_str(),
                _ => "",
            };
            let reach = level.z() * delong.standard_error;
            let range = number::range(delong.difference - reach, delong.difference + reach, 4);
            let (change, ci, shown) = (format!("{:+.4}", delong.difference), self.ci(level), p(delong.p_value));
            let better = if delong.difference > 0.0 { b } else { a };
            verdicts.push(match is_real(delong.p_value) {
                true => say!(self, "{better} ranks “{class}” better, by more than chance explains: with {b}, ROC AUC changes by {change} ({ci} {range}; paired DeLong test, {shown}).", "{better} 对“{class}”的排序能力显著更好：换用 {b} 后 ROC AUC 变化 {change}（{ci} {range}；配对 DeLong 检验，{shown}）。"),
                false => say!(self, "Neither is shown to rank “{class}” better: with {b}, ROC AUC changes by {change} ({ci} {range}; paired DeLong test, {shown}).", "两者对“{class}”的排序能力没有显著差异：换用 {b} 后 ROC AUC 变化 {change}（{ci} {range}；配对 DeLong 检验，{shown}）。"),
            });
        }
        if !first.summary.thresholds.is_empty() {
            let own = |model: &Model| {
                self.thresholds(&model.summary).unwrap_or_else(|| self.pick("its own predictions", "其原有预测").into())
            };
            let (first, second) = (own(first), own(second));
            verdicts.push(say!(
                self,
                "{a} uses {first}, and {b} uses {second}.",
                "{a} 使用{first}，{b} 使用{second}。"
            ));
        }
        verdicts
    }
}
