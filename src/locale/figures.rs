//! The figures, and the controls around them.

use super::Language;
use crate::analysis::{Focus, Outcome, Plot, Point, ScoreKind, Summary};
use crate::dataset::{Task, Weighting};
use crate::number::{count, exact};

phrases! {
    confusion_matrix => "Confusion matrix", "混淆矩阵";
    true_label => "True label", "真实标签";
    predicted_label => "Predicted label", "预测标签";
    no_label => "(none)", "（无）";
    no_prediction => "(no prediction)", "（无预测）";
    rejected => "(rejected)", "（拒识）";
    zoomed_in => "zoomed in", "局部放大";
    total => "Total", "合计";
    count => "Count", "计数";
    weighted => "weighted", "已加权";
    positive_is(class: &str) => "positive: {class}", "正类：{class}";
    most_confused_of(shown: usize, all: usize) => "the {shown} most confused of {all} classes", "{all} 个类别中最易混淆的 {shown} 个";
    labels_shown(shown: usize, all: usize) => "{shown} of {all} labels", "{all} 个标签中的 {shown} 个";
    small_matrices_caption => "rows: true, columns: predicted; colour: share of the row", "行：真实，列：预测；颜色：占该行的比例";
    difference_caption(model: &str) => "change in count; blue: more with {model}", "计数的变化；蓝色：{model} 更多";
    predicted_as(class: &str) => "Predicted {class}", "预测为 {class}";
    cell_name(truth: &str, predicted: &str) => "True {truth}, predicted {predicted}", "真实 {truth}，预测 {predicted}";
    click_for_rows => "Click to see the rows", "点击查看这些行";
    matrix_keys => "Confusion matrix cells. Arrow keys move, Enter shows the rows, plus and minus zoom.", "混淆矩阵单元格。方向键移动，回车查看数据行，加号和减号缩放。";
    matrix_as_table => "Confusion matrix as a table", "混淆矩阵表格";
    two_by_two => "2×2 per label", "各标签 2×2";
    find_class => "Find a class", "查找类别";
    worst_confusions => "Worst confusions", "最易混淆";
    classes_shown => "Classes shown", "显示的类别";
    most_confused(count: usize) => "{count} most confused", "最易混淆的 {count} 类";
    all_of(classes: usize) => "All {classes} classes", "全部 {classes} 类";
    whole_matrix => "Show all", "显示全部";
    zoom_in => "Zoom in", "放大";
    zoom_out => "Zoom out", "缩小";

    style => "Style", "样式";
    title => "Title", "标题";
    curve_title => "Curve title", "曲线标题";
    truth_axis => "Truth axis", "真实轴标题";
    prediction_axis => "Prediction axis", "预测轴标题";
    colour_map => "Colours", "配色";
    colour_scale => "Colour scale", "色阶";
    in_cells => "In cells", "单元格内容";
    in_margins => "In margins", "边栏内容";
    percent_digits => "Decimals in %", "百分比小数位";
    class_order => "Order", "类别顺序";
    typed_order => "Classes in order, one a line", "按顺序填写类别，每行一个";
    typeface => "Typeface", "字体";
    sans => "Sans (Arial)", "无衬线（黑体）";
    serif => "Serif (Times)", "衬线（宋体）";
    text_size => "Text size (pt)", "字号（磅）";
    figure_language => "Figure language", "图中语言";
    as_page => "As the page", "与页面相同";
    show_title => "Show title", "显示标题";
    show_caption => "Show caption", "显示说明行";
    show_colour_bar => "Show colour bar", "显示色条";
    show_marker => "Show threshold marker", "显示阈值标记";
    transpose => "True labels in columns", "真实标签放在列";
    show_tags => "TP, FP, FN, TN tags", "标注 TP、FP、FN、TN";
    reset_style => "Reset style", "恢复默认样式";

    row_percent => "Row %", "行 %";
    column_percent => "Column %", "列 %";
    total_percent => "Total %", "总体 %";
    of_true_class(percent: &str) => "{percent} of the true class", "占该真实类别的 {percent}";
    of_predicted_class(percent: &str) => "{percent} of the predicted class", "占该预测类别的 {percent}";
    of_all(percent: &str) => "{percent} of all", "占总体的 {percent}";
    colour_caption(what: &str, how: &str) => "colour: {what}{how}", "颜色：{what}{how}";
    by_count => "count", "计数";
    by_share_of_truth => "share of true class", "占真实类别的比例";
    by_share_of_prediction => "share of predicted class", "占预测类别的比例";
    by_share_of_all => "share of all", "占总体的比例";
    on_log_scale => ", log scale", "，对数色阶";
    of_errors_only => ", errors only", "，仅错误";
    blues => "Blues", "蓝色";
    greens => "Greens", "绿色";
    oranges => "Oranges", "橙色";
    purples => "Purples", "紫色";
    greys => "Greys", "灰色";
    automatic_scale => "Automatic", "自动";
    linear_scale => "Linear", "线性";
    log_scale => "Log", "对数";
    errors_only => "Errors only", "仅错误";
    count_and_share => "Count and share", "计数和比例";
    share_alone => "Share", "比例";
    totals => "Totals", "合计";
    precision_and_recall => "Precision and recall", "精确率和召回率";
    no_margins => "Nothing", "不显示";
    natural_order => "Natural", "自然顺序";
    order_in_file => "As in the file", "文件中的顺序";
    order_by_support => "By support", "按样本数";
    order_by_recall => "By recall", "按召回率";
    clustered_order => "Clustered", "按混淆聚类";
    order_as_typed => "Typed list", "自定义";

    precision_recall_tab => "P–R", "P-R";
    precision_recall_title => "Precision–recall curve", "精确率-召回率（P-R）曲线";
    precision_axis => "Precision", "精确率 Precision";
    recall_axis => "Recall", "召回率 Recall";
    accepted_precision_axis => "Precision (right among accepted)", "精确率（接受的样本中正确的比例）";
    accepted_recall_axis => "Recall (right and accepted among all)", "召回率（被接受且正确的样本占全部的比例）";
    roc_title => "ROC curve", "ROC 曲线";
    true_positive_axis => "True positive rate (sensitivity)", "真阳性率（敏感度）";
    false_positive_axis => "False positive rate (1 − specificity)", "假阳性率（1 − 特异度）";
    right_accepted_axis => "Right answers accepted", "正确预测被接受的比例";
    wrong_accepted_axis => "Wrong answers accepted", "错误预测被接受的比例";
    by_threshold_tab => "By threshold", "随阈值";
    by_threshold_title => "Metrics by threshold", "各指标随阈值的变化";
    value_axis => "Value", "指标值";
    histogram_tab => "Scores", "分数分布";
    histogram_title => "Scores by true class", "各真实类别的分数分布";
    percent_of_class_axis => "% of its class", "占该类的百分比";
    percent_of_kind_axis => "% of its kind", "占该类的百分比";
    score_axis => "Score", "分数";
    confidence_axis => "Confidence", "置信度";
    calibration_tab => "Calibration", "校准";
    calibration_title => "Calibration", "校准曲线";
    share_positive_axis => "Share that is positive", "实际为正类的比例";
    mean_probability_axis => "Mean predicted probability", "平均预测概率";
    accuracy_axis => "Accuracy", "准确率";
    mean_confidence_axis => "Mean confidence", "平均置信度";

    curves => "Curves", "曲线";
    no_curve => "No scores, so no curve", "没有分数，无法绘制曲线";
    link_has_no_scores => "A link or an export holds counts, not the rows’ scores. Open the predictions file for curves.", "链接和导出文件只含计数，不含每行的分数。要查看曲线，请打开原始预测文件。";
    choose_score_column => "Choose a score column", "选择分数列";
    class_in_focus => "Class in focus", "当前类别";
    micro_average => "Micro average", "微平均";
    macro_average => "Macro average", "宏平均";
    accepted_rows => "Accepted rows", "被接受的样本";
    by_confidence => "rows accepted by confidence", "按置信度接受样本";
    against_rest(class: &str) => "{class} against the rest", "{class} 对其余类别";
    all_pooled => "each class against the rest", "各类别对其余类别";
    chance => "Chance", "随机水平";
    calibration_error => "Expected calibration error", "期望校准误差 ECE";
    perfectly_calibrated => "Perfectly calibrated", "完美校准";

    threshold => "Threshold", "阈值";
    reset => "Reset", "重置";
    best_f1 => "Best F1", "最佳 F1";
    best_f1_each => "Best F1 for each label", "各标签最佳 F1";
    youden => "Youden’s J", "约登指数";
    more_presets => "More", "更多";
    find_threshold => "Find a threshold", "查找阈值";
    find => "Find", "查找";
    recall_at_least => "Recall at least", "召回率至少";
    precision_at_least => "Precision at least", "精确率至少";
    specificity_at_least => "Specificity at least", "特异度至少";
    best_f_beta => "Best F-beta, β =", "最佳 F-beta，β =";
    lowest_cost => "Lowest cost, FP:FN = 1 :", "最低代价，FP:FN = 1 :";
    no_threshold_meets => "No threshold reaches that.", "没有阈值能满足这个要求。";
    thresholds_list => "Thresholds (paste here to set)", "各标签阈值（粘贴到此处即可应用）";
    copy_thresholds => "Copy thresholds", "复制阈值";
    bad_thresholds => "Paste a label and its threshold on each line, or one number for every label.", "请每行粘贴一个标签及其阈值，或为每个标签各给一个数字。";
    at_this_threshold => "At this threshold", "此阈值下";
    as_predicted => "As predicted", "按原预测";
    tuned_here => "threshold tuned on these same rows, so the figures are optimistic", "阈值是在同一批数据上选出的，指标偏乐观";
}

impl Language {
    /// Past the last class stands what a row has when it has none.
    pub fn class_name(self, summary: &Summary, class: usize) -> &str {
        match summary.classes.get(class) {
            Some(name) => name,
            None if summary.task == Task::Multilabel => self.no_label(),
            None if summary.scores == ScoreKind::Confidence && !summary.thresholds.is_empty() => self.rejected(),
            None => self.no_prediction(),
        }
    }

    pub fn cell_title(self, summary: &Summary, truth: usize, predicted: usize) -> String {
        self.cell_name(self.class_name(summary, truth), self.class_name(summary, predicted))
    }

    pub fn count_line(self, weight: f64, weighting: Weighting) -> String {
        let sum = count(weight);
        if weighting == Weighting::SampleWeights {
            say!(self, "Weight {sum}", "权重 {sum}")
        } else {
            self.row_count(weight)
        }
    }

    pub fn all_classes(self, task: Task) -> &'static str {
        if task == Task::Multilabel {
            self.pick("All labels", "全部标签")
        } else {
            self.pick("Averages", "平均曲线")
        }
    }

    /// What the positives and the negatives of a curve are called.
    pub fn sides(self, summary: &Summary, plot: &Plot) -> [String; 2] {
        let name = |class: usize| summary.classes.get(class).cloned().unwrap_or_default();
        match plot.focus {
            _ if plot.is_confidence() => self.pick(["right", "wrong"], ["正确", "错误"]).map(String::from),
            Focus::Class(class) if summary.task == Task::Binary => [name(class), name(class ^ 1)],
            Focus::Class(class) => [name(class), self.pick("rest", "其余").into()],
            Focus::All => self.pick(["true", "not true"], ["属于", "不属于"]).map(String::from),
        }
    }

    pub fn add_scores(self, summary: &Summary) -> String {
        let class = &summary.classes[summary.positive.unwrap_or(0)];
        match summary.task {
            Task::Binary => say!(
                self,
                "Add a column with each row’s probability of “{class}”, such as y_score, for the curve and its threshold slider.",
                "添加一列“{class}”的概率（如 y_score），即可得到曲线和阈值滑块。"
            ),
            _ => say!(
                self,
                "Add a probability column for each class, such as prob_{class}, or one column with a list of them, for curves and a threshold slider.",
                "为每个类别添加一列概率（如 prob_{class}），或用一列保存概率列表，即可得到曲线和阈值滑块。"
            ),
        }
    }

    pub fn threshold_label(self, threshold: Option<f64>, is_confidence: bool) -> String {
        match threshold.map(exact) {
            Some(threshold) if is_confidence => say!(self, "confidence ≥ {threshold}", "置信度 ≥ {threshold}"),
            Some(threshold) => say!(self, "score ≥ {threshold}", "分数 ≥ {threshold}"),
            None => self.pick("each label at its own threshold", "各标签使用各自的阈值").into(),
        }
    }

    /// `None` while the file's own predictions are shown.
    pub fn thresholds(self, summary: &Summary) -> Option<String> {
        (!summary.thresholds.is_empty())
            .then(|| self.threshold_label(summary.threshold(), summary.scores == ScoreKind::Confidence))
    }

    pub fn outcome(self, outcome: Outcome, is_confidence: bool) -> &'static str {
        let (of_class, of_accepted) = match outcome {
            Outcome::Tp => ("TP", self.pick("Right, accepted", "正确且接受")),
            Outcome::Fp => ("FP", self.pick("Wrong, accepted", "错误但接受")),
            Outcome::Fn => ("FN", self.pick("Right, rejected", "正确但拒识")),
            Outcome::Tn => ("TN", self.pick("Wrong, rejected", "错误且拒识")),
        };
        if is_confidence { of_accepted } else { of_class }
    }

    /// What the slider is doing to the rest of the page.
    pub fn slider_state(self, summary: &Summary, point: &Point, is_tuned: bool) -> &'static str {
        match (summary.task, summary.scores, summary.thresholds.is_empty()) {
            _ if is_tuned && point.is_set => self.pick("Tuned on these same rows, so the figures are optimistic. It carries over to another slice.", "阈值是在同一批数据上选出的，指标偏乐观。切换分组时会沿用此阈值。"),
            (_, ScoreKind::Confidence, true) => self.pick("Every row is accepted. Move the slider to reject the unsure ones.", "目前接受全部样本。拖动滑块可拒识置信度低的样本。"),
            (_, ScoreKind::Confidence, false) => self.pick("Rejected rows have their own column in the matrix, and count as not right.", "被拒识的样本在矩阵中单列一列，不计为正确。"),
            (Task::Multiclass, ..) => self.pick("The slider moves only this marker; the matrix stays as predicted.", "滑块只改变此处的标记；矩阵仍按原预测统计。"),
            (.., true) if point.reproduces => self.pick("Showing the file’s own predictions, which this threshold also gives.", "当前显示文件中的预测，与此阈值的结果相同。"),
            (.., true) => self.pick("Showing the file’s own predictions, which no threshold gives. Move the slider to predict from the scores.", "当前显示文件中的预测，它不对应任何阈值。拖动滑块可改为按分数预测。"),
            _ if point.is_set => self.pick("The matrix and report follow your threshold.", "矩阵和报告按你设定的阈值计算。"),
            _ => self.pick("The file has no predictions, so they come from this threshold.", "文件中没有预测标签，预测由此阈值得出。"),
        }
    }
}
