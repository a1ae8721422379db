//! Each refusal names the file, the cause, the line where there is one, and what to do.

use super::Language;
use crate::limits;
use crate::number::count;
use crate::problem::{Cause, Fault, Foreign, Limit};

impl Language {
    pub fn fault(self, Fault { file, cause }: &Fault) -> String {
        if file.is_empty() { self.cause(cause) } else { format!("{file}{}{}", self.colon(), self.cause(cause)) }
    }

    fn cause(self, cause: &Cause) -> String {
        match cause {
            Cause::Empty => {
                say!(self, "The file is empty. Save the predictions again.", "文件是空的，请重新保存预测结果。")
            }
            Cause::NoRows => say!(
                self,
                "There are no rows of data, only a header. Save the predictions again.",
                "只有表头，没有数据行。请重新保存预测结果。"
            ),
            Cause::NotATable(foreign) => self.foreign(*foreign).into(),
            Cause::Damaged => say!(
                self,
                "The file is damaged or incomplete. Download or save it again.",
                "文件已损坏或不完整，请重新下载或保存。"
            ),
            Cause::Password => say!(
                self,
                "The workbook is protected by a password. Save a copy without one.",
                "工作簿有密码保护，请另存一份不带密码的副本。"
            ),
            Cause::Unreadable => say!(
                self,
                "The file can no longer be read: it was changed, moved or removed. Open it again.",
                "无法再读取文件：它已被修改、移动或删除。请重新打开。"
            ),
            Cause::Folder => say!(
                self,
                "This is a folder, or a file that can no longer be read. Open the folder, and drop the files that are in it.",
                "这是文件夹，或是已无法读取的文件。请打开文件夹，把其中的文件拖进来。"
            ),
            Cause::FormulaWithoutValue { line, column } => say!(
                self,
                "Column “{column}” has formulas with no stored values (line {line}). Open the workbook in Excel and save it.",
                "“{column}”列的公式没有保存计算结果（第 {line} 行）。请用 Excel 打开并保存一次。"
            ),
            Cause::OpenQuote { line } => say!(
                self,
                "A quote (\") opens on line {line} and never closes, so the rows after it cannot be told apart. Close or remove it, or set quotes to ordinary in “How this file was read”.",
                "第 {line} 行的引号（\"）没有闭合，后面的行无法区分。请补上或删除这个引号，或在“文件读取方式”中把引号设为普通字符。"
            ),
            Cause::RowsInQuotes { line } => say!(
                self,
                "A quote (\") on line {line} encloses what look like other cells or rows. If it is part of the text, set quotes to ordinary in “How this file was read”; if not, set them to enclose cells.",
                "第 {line} 行的引号（\"）括住的内容像是其他单元格或行。如果它只是文本的一部分，请在“文件读取方式”中把引号设为普通字符；否则请设为包围单元格。"
            ),
            Cause::TooManyCells { line, found, expected } => say!(
                self,
                "Line {line} has {found} cells where the table has {expected} columns. Put quotes around any cell that holds the separator, such as a decimal comma.",
                "第 {line} 行有 {found} 个单元格，但表格只有 {expected} 列。含有分隔符（如逗号）的单元格需要加引号。"
            ),
            Cause::BadJson { line } => say!(
                self,
                "The record on line {line} is not valid JSON. Mend or remove it.",
                "第 {line} 行的记录不是有效的 JSON，请修正或删除。"
            ),
            Cause::ElidedList { line } => say!(
                self,
                "The list on line {line} was cut short with “...” when it was printed. Print it whole, with .tolist().",
                "第 {line} 行的列表在打印时被“...”省略了一部分。请用 .tolist() 完整打印。"
            ),
            Cause::ComputedList { line } => say!(
                self,
                "Line {line} works out a list with code, which is not run here. Print the list, and paste what is printed.",
                "第 {line} 行的列表是用代码算出来的，这里不会运行代码。请先打印列表，再粘贴打印结果。"
            ),
            Cause::UnequalLists { lengths } => {
                let lengths = self.list(&lengths.iter().map(usize::to_string).collect::<Vec<_>>());
                say!(
                    self,
                    "The lists have different lengths ({lengths}). Each needs one item for every row.",
                    "各列表的长度不同（{lengths}）。每个列表都应与样本一一对应。"
                )
            }
            Cause::BadWeight { line, cell } => say!(
                self,
                "The weight on line {line} is “{cell}”. A weight must be a number, and not negative.",
                "第 {line} 行的权重是“{cell}”。权重必须是非负数。"
            ),
            Cause::BadCount { line, cell } => say!(
                self,
                "The count on line {line} is “{cell}”. A count must be a whole number, and not negative.",
                "第 {line} 行的计数是“{cell}”。计数必须是非负整数。"
            ),
            Cause::MatrixOfShares => say!(
                self,
                "This matrix holds shares, not counts, so its metrics cannot be worked out. Save it without normalising.",
                "这个矩阵是归一化后的比例而不是计数，无法计算指标。请保存未归一化的矩阵。"
            ),
            Cause::NoLabels { column } => say!(
                self,
                "Column “{column}” has no values. Choose another column, or save the file again.",
                "“{column}”列没有任何值。请选择其他列，或重新保存文件。"
            ),
            Cause::NotLabels { column, distinct } => {
                let distinct = count(*distinct as f64);
                say!(
                    self,
                    "Column “{column}” has {distinct} different values, like ids or free text and not like classes. Choose another column.",
                    "“{column}”列有 {distinct} 个不同的值，像是编号或自由文本，而不是类别。请选择其他列。"
                )
            }
            Cause::Sequences { column } => say!(
                self,
                "Each cell of “{column}” lists the labels of many rows, as for a batch or a sentence. Save one label in each row, with df.explode().",
                "“{column}”列的每个单元格都包含多个样本的标签（如一个批次或一句话）。请用 df.explode() 改为每行一个标签。"
            ),
            Cause::NotNumbers { column, cell } => say!(
                self,
                "Column “{column}” holds text such as “{cell}”, not numbers. Choose another column.",
                "“{column}”列是“{cell}”这样的文本，不是数字。请选择其他列。"
            ),
            Cause::MissingColumn { column } => say!(
                self,
                "There is no column “{column}”. Files that are put together need the same columns.",
                "没有“{column}”列。合并的文件必须有相同的列。"
            ),
            Cause::UnequalFiles { rows, other_rows } => {
                let [rows, other_rows] = [rows, other_rows].map(|rows| count(*rows as f64));
                say!(
                    self,
                    "One file has {rows} rows and the other {other_rows}, so their rows cannot be paired. Save the same rows in both.",
                    "一个文件有 {rows} 行，另一个有 {other_rows} 行，无法一一对应。请确保两个文件包含相同的样本。"
                )
            }
            Cause::RepeatedId { line, id } => say!(
                self,
                "The id “{id}” comes again on line {line}, so the files cannot be joined on it. Keep one row for each id.",
                "编号“{id}”在第 {line} 行重复出现，无法据此对应两个文件。每个编号只能有一行。"
            ),
            Cause::NoIdsMatch => say!(
                self,
                "The files have no id in common. Check that they describe the same rows.",
                "两个文件没有相同的编号，请确认它们对应同一批样本。"
            ),
            Cause::IdMissing { id } => say!(
                self,
                "There is no row with the id “{id}”. Models can be compared only on the same rows.",
                "没有编号为“{id}”的行。只能在相同的样本上比较模型。"
            ),
            Cause::TruthsDiffer { line, first, second } => say!(
                self,
                "The true labels differ: line {line} has “{second}” where the first file has “{first}”. Models can be compared only on the same rows.",
                "真实标签不一致：第 {line} 行是“{second}”，而第一个文件是“{first}”。只能在相同的样本上比较模型。"
            ),
            Cause::TasksDiffer => say!(
                self,
                "To be compared, a file needs true labels and predictions for the same task, and must open on its own without a question.",
                "用于比较的文件需要包含同一任务的真实标签和预测，并且单独打开时无需额外确认。"
            ),
            Cause::Past(limit) => self.limit(*limit),
            Cause::BadLink => say!(
                self,
                "This link was cut short or changed, and cannot be opened. Ask for the whole link again.",
                "链接不完整或被改动过，无法打开。请重新索取完整的链接。"
            ),
            Cause::BadExport => say!(
                self,
                "This JSON export is incomplete or was changed. Export it again.",
                "这个 JSON 导出文件不完整或被改动过，请重新导出。"
            ),
            Cause::NewerFormat => say!(
                self,
                "This was made by a newer Diagonal. Reload the page, or download the latest version.",
                "它由更新版本的 Diagonal 生成。请刷新页面或下载最新版本。"
            ),
            Cause::WorkerDied => say!(
                self,
                "The calculation stopped, most likely because the browser ran out of memory. Close other tabs and open the file again, or count it first with GROUP BY.",
                "计算中断了，很可能是浏览器内存不足。请关闭其他标签页后重新打开文件，或先用 GROUP BY 汇总。"
            ),
            Cause::In { cause, .. } => self.cause(cause),
        }
    }

    fn foreign(self, foreign: Foreign) -> &'static str {
        match foreign {
            Foreign::Image => self.pick("This is an image, not a table. Open a CSV or XLSX of the predictions, or type the counts.", "这是图片，不是表格。请打开预测结果的 CSV 或 XLSX 文件，或直接输入计数。"),
            Foreign::Pdf => self.pick("This is a PDF, not a table. Open a CSV or XLSX of the predictions, or type the counts.", "这是 PDF，不是表格。请打开预测结果的 CSV 或 XLSX 文件，或直接输入计数。"),
            Foreign::Archive => self.pick("This is an archive or a document, not a table. Unpack it, and open the CSV or XLSX inside.", "这是压缩包或文档，不是表格。请解压后打开其中的 CSV 或 XLSX 文件。"),
            Foreign::DataFrame => self.pick("This is a binary format (Parquet, NumPy, pickle or the like), which is not read. Save it with to_csv().", "不支持这种二进制格式（Parquet、NumPy、pickle 等）。请用 to_csv() 保存。"),
            Foreign::Markup => self.pick("This is HTML or XML, which some programs export under the name .xls. It cannot be read as it is: open it in Excel and save it as XLSX or CSV.", "这是 HTML 或 XML 文件（有些程序导出时会把它命名为 .xls），无法直接读取。请用 Excel 打开后另存为 XLSX 或 CSV。"),
            Foreign::Binary => self.pick("This is binary data, not a table. Save the predictions as CSV (UTF-8) or XLSX.", "这是二进制数据，不是表格。请把预测结果保存为 CSV（UTF-8）或 XLSX。"),
        }
    }

    fn limit(self, limit: Limit) -> String {
        let most = count(match limit {
            Limit::Classes => limits::CLASSES as u64,
            Limit::Columns => limits::COLUMNS as u64,
            Limit::RowBytes { .. } => limits::ROW_BYTES as u64 >> 20,
            Limit::Rows => limits::ROWS as u64,
            Limit::Scores => limits::SCORES as u64,
            Limit::LabelPairs => limits::LABEL_PAIRS as u64,
            Limit::TextBytes => limits::TEXT_BYTES >> 30,
            Limit::HeldBytes => limits::HELD_BYTES >> 30,
            Limit::PrintedBytes => limits::PRINTED_BYTES >> 20,
            Limit::Slices => limits::SLICES as u64,
            Limit::Models => limits::MODELS as u64,
            Limit::Link => limits::LINK_CHARS as u64,
        } as f64);
        match limit {
            Limit::Classes => say!(
                self,
                "There are more than {most} classes, which is the limit. Check that the label columns are not ids.",
                "类别数超过上限 {most}。请确认标签列不是编号列。"
            ),
            Limit::Columns => say!(
                self,
                "There are more than {most} columns, which is the limit. Keep only the labels and scores.",
                "列数超过上限 {most}。请只保留标签和分数列。"
            ),
            Limit::RowBytes { line } => say!(
                self,
                "Line {line} is longer than the limit of {most} MB. Keep only the labels and scores.",
                "第 {line} 行超过了 {most} MB 的上限。请只保留标签和分数列。"
            ),
            Limit::Rows => say!(
                self,
                "There are more than {most} rows, which is the limit. Count them first with GROUP BY.",
                "行数超过上限 {most}。请先用 GROUP BY 汇总。"
            ),
            Limit::Scores => say!(
                self,
                "There are more than {most} scores (rows × classes), which is the limit. Keep only the top confidence, or fewer rows.",
                "分数个数（行数 × 类别数）超过上限 {most}。请只保留最高置信度，或减少行数。"
            ),
            Limit::LabelPairs => say!(
                self,
                "More than {most} pairs of labels are confused with each other, which is the limit. Keep fewer labels.",
                "相互混淆的标签对超过上限 {most}。请减少标签个数。"
            ),
            Limit::TextBytes => say!(
                self,
                "The text is larger than the limit of {most} GB. Count it first with GROUP BY.",
                "文本超过了 {most} GB 的上限。请先用 GROUP BY 汇总。"
            ),
            Limit::HeldBytes => say!(
                self,
                "Unpacked, this is larger than the limit of {most} GB for a workbook or a joined file. Save it as one CSV.",
                "解压后超过了工作簿或待对应文件 {most} GB 的上限。请保存为单个 CSV。"
            ),
            Limit::PrintedBytes => say!(
                self,
                "These lists are larger than the limit of {most} MB. Save them as CSV.",
                "列表超过了 {most} MB 的上限。请保存为 CSV。"
            ),
            Limit::Slices => say!(
                self,
                "That column has more than {most} values, too many to slice by. Choose another.",
                "该列的取值超过 {most} 个，无法用于分组。请选择其他列。"
            ),
            Limit::Models => {
                say!(self, "At most {most} models can be compared at once.", "一次最多比较 {most} 个模型。")
            }
            Limit::Link => say!(
                self,
                "This link is longer than any that Diagonal makes ({most} characters). Ask for the link again.",
                "链接超过了 Diagonal 生成链接的最大长度（{most} 个字符）。请重新索取链接。"
            ),
        }
    }
}
