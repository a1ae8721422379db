//! A session's result as a JSON export or a link, and a session from one.

use super::Session;
use super::rows::Analysed;
use super::{Description, Export, Loaded, Viewed};
use crate::analysis::{Resampling, Summary, View};
use crate::export::{self, Context, Provenance, Results, Saved};
use crate::problem::Cause;

impl Session {
    #[inline(never)]
    pub(super) fn restore(&mut self, saved: Saved, description: Description) -> Loaded {
        let (summary, options, level) = saved.result();
        self.view = View { options, level, ..View::default() };
        self.summary = Some(summary.clone());
        self.saved_notices.clone_from(&saved.notices);
        self.restart_intervals();
        let viewed = Viewed { summary: Some(summary), resets_intervals: true, ..Viewed::default() };
        Loaded {
            description,
            meaning: None,
            remarks: Vec::new(),
            view: self.view.clone(),
            viewed,
            saved: Some((saved.context(), saved.notices)),
        }
    }

    /// `None` if the result is too large for a link, or has no curve to write.
    pub fn export(&self, export: Export, context: &Context) -> Result<Option<String>, Cause> {
        match (export, &self.rows) {
            (Export::Json | Export::Link, _) => self.save(export, context),
            (Export::RowsCsv(selection), Some((store, rows))) => rows.csv(store, selection, &self.view).map(Some),
            (Export::CurveCsv, Some((_, rows))) => Ok(rows.evaluation.with_ranked(&self.view, export::curve_csv)),
            (_, None) => Err(Cause::Unreadable),
        }
    }

    fn save(&self, export: Export, context: &Context) -> Result<Option<String>, Cause> {
        let view = View { wants_details: true, ..self.view.clone() };
        let detailed =
            self.rows.as_ref().map(|(_, rows)| Summary { slice: rows.slice(), ..rows.evaluation.summary(&view) });
        let summary = detailed.or(self.summary.clone()).ok_or(Cause::Unreadable)?;
        let titles = self.rows.as_ref().map(|(_, rows)| rows.description.titles()).unwrap_or_default();
        // A link goes to other people, and notices may quote the file's cells.
        let notices = self
            .notices
            .iter()
            .map(|notice| context.language.notice(notice, &titles))
            .chain(self.saved_notices.clone());
        let saved = Saved::new(&summary, &view, context, notices.filter(|_| export == Export::Json).collect());
        if export == Export::Link {
            return Ok(saved.to_link());
        }
        let pending = self.intervals.method.is_none().then(|| Resampling::of_counts(&summary, &view.options)).flatten();
        let intervals = pending.map_or(self.intervals.clone(), |resampling| resampling.finish(view.level));
        let source = self.rows.as_ref().map(|(_, rows)| source(rows)).unwrap_or_default();
        let results = Results { summary: &summary, options: &view.options, intervals: &intervals };
        Ok(Some(export::json(results, &source, context, &saved)))
    }
}

fn source(rows: &Analysed) -> Provenance {
    let Description { files, format, preview, reading, .. } = &rows.description;
    let roles = &reading.roles;
    let titles = |columns: &[usize]| columns.iter().map(|&column| preview.title(column)).collect();
    Provenance {
        files: files.clone(),
        sheet: format.sheet.clone(),
        encoding: format.encoding.clone(),
        truth: titles(&roles.truth),
        prediction: titles(&roles.prediction),
        scores: titles(&roles.scores),
        weights: titles(&roles.weight.into_iter().chain(roles.count).collect::<Vec<_>>()),
        score_meaning: rows.meaning.score.as_ref().map(Into::into),
    }
}
