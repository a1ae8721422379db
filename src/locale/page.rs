//! The frame of the page: header, empty state, sharing.

use super::Language;
use crate::number::{count, exact};

phrases! {
    page_title => "Diagonal: confusion matrix and precision–recall curve", "Diagonal：混淆矩阵与 P-R 曲线";
    tagline => "Confusion matrix, report and precision–recall curve, from your predictions", "拖入预测结果，立刻得到混淆矩阵、分类报告和 P-R 曲线";
    never_leaves => "Your file never leaves this browser", "文件不会离开你的浏览器";
    privacy => "Everything is computed in your browser, which blocks this page from the network. The numbers are scikit-learn’s.", "所有计算都在浏览器内完成，浏览器会禁止本页联网。数值与 scikit-learn 一致。";
    offline_copy => "Download the offline version", "下载离线版";
    switch_theme => "Switch between light and dark", "切换浅色和深色";
    open_file => "Open file", "打开文件";
    other_input => "Other data", "其他数据";
    choose_file => "Choose a file", "选择文件";
    drop_here => "Drop a CSV or Excel file here", "把 CSV 或 Excel 文件拖到这里";
    drop_to_open => "Drop to open", "松开即可打开";
    formats => "CSV, TSV, XLSX, XLS, ODS, JSON Lines or gzip. Ctrl+V pastes cells or Python lists.", "支持 CSV、TSV、XLSX、XLS、ODS、JSON Lines 和 gzip。按 Ctrl+V 可粘贴单元格或 Python 列表。";
    file_looks_like => "What a file looks like", "文件长什么样";
    example => "Example", "示例";
    file_needs => "A true label, and a prediction or a score. Any column names, in any order.", "只需真实标签，加上预测标签或分数。列名和顺序不限。";
    try_sample => "Or try a sample", "或者试试示例";
    sample_binary => "Breast cancer · binary", "乳腺癌 · 二分类";
    sample_multiclass => "Handwritten digits · 10 classes", "手写数字 · 10 类";
    sample_multilabel => "Digit traits · multilabel", "数字属性 · 多标签";
    samples_credit => "Real model output on the UCI Wisconsin breast cancer and optical digits data.", "真实模型在 UCI 威斯康星乳腺癌和手写数字数据集上的输出。";
    paste_or_type => "Paste or type", "粘贴或输入";
    paste_hint => "Spreadsheet cells, lists as Python prints them, or a matrix of counts", "表格单元格、Python 打印的列表，或计数矩阵";
    pasted => "Pasted data.txt", "粘贴的数据.txt";
    type_counts => "Type counts", "输入计数";
    typed_counts => "Confusion matrix.csv", "混淆矩阵.csv";
    number_of_classes => "Number of classes", "类别数";
    name_of_class(number: usize) => "Name of class {number}", "第 {number} 类的名称";
    true_class => "True class", "真实类别";
    positive => "Positive", "阳性";
    negative => "Negative", "阴性";
    paste_larger_matrix => "For more classes, paste the matrix.", "类别更多时，请直接粘贴矩阵。";
    show_results => "Show results", "查看结果";
    reading_file(files: &str) => "Reading {files}", "正在读取 {files}";
    working => "Working…", "正在处理…";
    finding_rows => "Finding the rows", "正在查找数据行";
    working_out_slices => "Working out the slices", "正在计算各分组";
    comparing_models => "Comparing the models", "正在比较模型";
    writing_export => "Writing the export", "正在生成导出内容";
    not_worked_out => "This was stopped before it was worked out.", "计算未完成就已停止。";
    try_again => "Try again", "重试";
    progress => "Progress", "进度";
    cancel => "Cancel", "取消";
    close => "Close", "关闭";
    messages => "Explanations and messages", "说明与消息";
    messages_about_file => "About this file", "关于此文件";
    previous_page => "Previous page", "上一页";
    next_page => "Next page", "下一页";
    two_classes_named(name: &str) => "Two classes are named “{name}”. Give each a name of its own.", "有两个类别都叫“{name}”，请为每个类别取不同的名称。";
    type_a_count => "Type a count, such as 1000 or 1,000.", "请输入计数，例如 1000 或 1,000。";
    no_such_classes(names: &str) => "No class is named {names}.", "没有这些类别：{names}。";
    type_a_number => "Type a number.", "请输入数字。";

    export => "Export", "导出";
    copy_card => "Copy summary card", "复制汇总图";
    save_card_png => "Save summary card as PNG", "保存汇总图（PNG）";
    save_card_svg => "Save summary card as SVG", "保存汇总图（SVG）";
    save_json => "Export JSON", "导出 JSON";
    save_matrix_csv => "Save matrix as CSV", "保存矩阵（CSV）";
    save_curve_csv => "Save curve points as CSV", "保存曲线坐标（CSV）";
    share_link => "Share a link…", "分享链接…";
    shared_link => "Shared link", "分享的链接";
    link_contains => "This link holds the title, class names, counts, summary figures and style. It holds no rows, and browsers do not send that part of a link to any server.", "链接中只包含标题、类别名称、计数、汇总指标和样式，不含任何数据行；浏览器也不会把这部分内容发送给服务器。";
    link_from_file => "It points to this copy of Diagonal on your disk. Others can add the part from # on to the address of theirs.", "此链接指向你磁盘上的 Diagonal。他人可以把 # 及其后的部分加在自己的 Diagonal 地址后面打开。";
    copy_link => "Copy link", "复制链接";
    too_large_for_link => "This result is too large for a link. Send the JSON export instead: dropped on this page, it shows the same matrix and report.", "结果太大，无法放进链接。请改发 JSON 导出文件：把它拖到本页即可看到相同的矩阵和报告。";
    copied => "Copied", "已复制";
    copy_denied => "The browser did not allow copying. Save it as a file instead.", "浏览器不允许复制，请改用保存文件。";
    copy_image => "Copy image", "复制图片";
    save => "Save", "保存";
    save_png => "Save PNG", "保存 PNG";
    save_svg => "Save SVG", "保存 SVG";
    width => "Width", "宽度";
    on_white => "On white", "白色背景";
    pixels_hint => "Laid out as on the screen.", "版式与屏幕上相同。";
    mm_hint => "Laid out for this width, with text at its true size in points.", "按此宽度排版，文字为实际磅值。";
    image_too_large => "That picture is too large for this browser. Choose a smaller width or dpi.", "图片对浏览器来说太大了，请减小宽度或 dpi。";
}

impl Language {
    pub fn range_of(self, first: usize, last: usize, total: usize) -> String {
        let [first, last, total] = [first, last, total].map(|each| count(each as f64));
        say!(self, "{first}–{last} of {total}", "{first}–{last} / {total}")
    }

    pub fn type_a_number_within(self, low: f64, high: f64) -> String {
        let [low, high] = [low, high].map(exact);
        say!(self, "Type a number from {low} to {high}.", "请输入 {low} 到 {high} 之间的数字。")
    }
}
