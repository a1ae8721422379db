//! What was decided about an earlier study, as the offer to use it again lists it.

use super::{Language, Titles};
use crate::analysis::View;
use crate::metrics::Options;
use crate::number::exact;
use crate::settings::{Answer, FileChoices, FormatChoices, MatrixChoices, MeaningChoices, Settings};

phrases! {
    own_titles => "Titles", "标题";
}

impl Language {
    fn labelled(self, label: &str, value: &str) -> String {
        format!("{label}{}{value}", self.colon())
    }

    fn labelled_list(self, label: &str, items: &[String]) -> Option<String> {
        (!items.is_empty()).then(|| self.labelled(label, &self.list(items)))
    }

    /// One phrase for each setting that is not left to be inferred.
    pub fn settings_made(self, settings: &Settings, titles: &Titles) -> Vec<String> {
        let Settings { format, files, roles, matrix, meaning, filters } = settings;
        let FileChoices { stack, only, truth, pairing, keeps_unpaired } = files;
        let MatrixChoices { corner, rows_are_truth, tp_first, has_totals, is_typed: _ } = matrix;
        let answers = [
            stack.then_some(Answer::Stack),
            only.map(Answer::OnlyFile),
            truth.map(Answer::TruthFile),
            pairing.clone().map(Answer::Pairing),
            roles.clone().map(Answer::Roles),
            corner.map(Answer::MatrixAt),
            rows_are_truth.map(Answer::RowsAreTruth),
        ];
        // These answers say little without their questions.
        let explained = [
            (self.unpaired_rows(), keeps_unpaired.map(Answer::KeepUnpaired)),
            ("TP", tp_first.map(Answer::TpFirst)),
            (self.pick("The last row and column", "最后一行和一列"), has_totals.map(Answer::HasTotals)),
        ];
        let mut said = self.format_made(format);
        said.extend(answers.iter().flatten().map(|answer| self.answer(answer, titles)));
        said.extend(
            explained
                .iter()
                .filter_map(|(label, answer)| Some(self.labelled(label, &self.answer(answer.as_ref()?, titles)))),
        );
        said.extend(self.meaning_made(meaning, titles));
        match filters.as_deref() {
            Some([]) => said.push(self.answer(&Answer::Filters(Vec::new()), titles)),
            filters => said.extend(
                filters
                    .into_iter()
                    .flatten()
                    .map(|each| format!("{} = {}", self.group_by(each.by, titles), each.value)),
            ),
        }
        said
    }

    fn format_made(self, format: &FormatChoices) -> Vec<String> {
        let FormatChoices { encoding, separator, quotes, sheet, header_line } = format;
        let parts = [
            (self.sheet(), sheet.clone()),
            (self.encoding(), encoding.clone()),
            (self.separator_label(), separator.map(|separator| self.separator(separator).to_owned())),
            (self.quotes_label(), quotes.map(|quotes| self.quotes(quotes).to_owned())),
            (self.header_line(), header_line.map(|line| line.to_string())),
        ];
        parts.iter().filter_map(|(label, value)| Some(self.labelled(label, value.as_ref()?))).collect()
    }

    fn meaning_made(self, meaning: &MeaningChoices, titles: &Titles) -> Vec<String> {
        let arrows =
            |pairs: &[(String, String)]| pairs.iter().map(|(from, to)| format!("{from} → {to}")).collect::<Vec<_>>();
        let answer = |answer: Answer| self.answer(&answer, titles);
        let mut said = vec![
            meaning.task.map(|task| self.labelled(self.task(), self.label_task(task))),
            (!meaning.cutoffs.is_empty()).then(|| answer(Answer::Cutoffs(meaning.cutoffs.clone()))),
            meaning.score.as_ref().map(|score| self.labelled(self.scores(), &self.score_meaning(score))),
            meaning.score_classes.as_ref().and_then(|classes| self.labelled_list(self.scores(), classes)),
            meaning.positive.as_ref().map(|class| self.labelled(self.positive_class(), class)),
            meaning.cut.map(|cut| answer(Answer::Cut(cut))),
            meaning.pairs.as_ref().map(|pairs| {
                let label = self.pick("Predictions paired", "预测类别的对应");
                self.labelled_list(label, &arrows(pairs)).unwrap_or_else(|| self.labelled(label, self.none()))
            }),
            self.labelled_list(self.pick("Names", "名称"), &arrows(&meaning.renames)),
            self.labelled_list(self.pick("Class order", "类别顺序"), &meaning.order),
            meaning.keep_apart.then(|| say!(self, "Spellings kept apart", "不合并不同写法")),
            self.labelled_list(self.unlabelled(), &meaning.unlabelled),
            self.labelled_list(self.absent_classes(), &meaning.declared),
            meaning.label_count.map(|count| self.labelled(self.number_of_labels(), &count.to_string())),
        ];
        said.extend(meaning.not_missing.iter().map(|word| Some(answer(Answer::IsClass(word.clone())))));
        said.into_iter().flatten().collect()
    }

    /// One phrase for the thresholds, and one for each option that is not the usual one.
    pub fn view_made(self, View { thresholds, options, .. }: &View, classes: &[String]) -> Vec<String> {
        let own = thresholds.by_class.iter().map(|(class, value)| format!("{} ({class})", exact(*value)));
        let values: Vec<String> =
            thresholds.all.into_iter().chain(thresholds.confidence).map(exact).chain(own).collect();
        let left_out: Vec<&String> = options.left_out.iter().filter_map(|&class| classes.get(class)).collect();
        let usual = Options::default();
        let said = [
            self.labelled_list(self.threshold(), &values),
            (options.beta != usual.beta).then(|| self.labelled(self.beta(), &exact(options.beta))),
            options.prevalence.map(|share| self.labelled(self.prevalence(), &exact(share))),
            (options.zero_division != usual.zero_division)
                .then(|| self.labelled(self.undefined_in_averages(), self.zero_division(options.zero_division))),
            (!left_out.is_empty()).then(|| self.left_out_of_averages(&self.list(&left_out))),
        ];
        said.into_iter().flatten().collect()
    }
}
