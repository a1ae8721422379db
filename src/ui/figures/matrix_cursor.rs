//! Pointing at the heatmap's cells with a mouse, a finger or the keyboard, and zooming and panning a large one.

use crate::analysis::Selection;
use crate::dataset::Task;
use crate::figure::{Geometry, Heatmap, Share, Window};
use crate::number;
use crate::ui::state::App;
use crate::ui::widgets::{live, name, only_if, paragraph};
use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};

/// Cells across at the closest zoom, and after a jump.
const CLOSEST: usize = 6;
const READABLE: usize = 14;
/// A press that moves less than this is a click.
const CLICK_REACH: f64 = 4.0;

#[derive(Clone, Copy)]
pub struct Cursor {
    app: App,
    pub window: RwSignal<Option<Window>>,
    pub geometry: RwSignal<Geometry>,
    /// Row and column.
    cell: RwSignal<Option<(usize, usize)>>,
    press: StoredValue<Option<Press>>,
}

/// Where a press began, the window then, and whether it has become a drag.
type Press = ((f64, f64), Option<Window>, bool);

fn position(event: &MouseEvent) -> (f64, f64) {
    (event.offset_x().into(), event.offset_y().into())
}

impl Cursor {
    pub fn new(app: App) -> Self {
        let cursor = Self {
            app,
            window: RwSignal::default(),
            geometry: RwSignal::default(),
            cell: RwSignal::default(),
            press: StoredValue::default(),
        };
        let classes = Memo::new(move |_| (app.order.read().len(), app.name()));
        Effect::watch(move || classes.get(), move |_, _, _| cursor.clear(), false);
        cursor
    }

    fn with_heatmap<T>(self, read: impl FnOnce(&Heatmap) -> Option<T>) -> Option<T> {
        read(&Heatmap::new(&*self.app.summary.get()?, &self.app.style.read(), &self.app.order.read()))
    }

    fn size(self) -> (usize, usize) {
        untrack(|| self.with_heatmap(|heatmap| Some(heatmap.size()))).unwrap_or((1, 1))
    }

    pub fn clear(self) {
        self.window.maybe_update(|window| window.take().is_some());
        self.cell.set(None);
    }

    /// Shows `size` cells across, from a corner that is kept within the matrix.
    fn show(self, row: f64, column: f64, size: usize) {
        let (rows, columns) = self.size();
        let start = |at: f64, count: usize| (at.round().max(0.0) as usize).min(count.saturating_sub(size));
        let next =
            (size < rows.max(columns)).then(|| Window { row: start(row, rows), column: start(column, columns), size });
        self.window.maybe_update(|window| std::mem::replace(window, next) != next);
    }

    /// About the pointer, or else the chosen cell or the middle.
    pub fn zoom(self, factor: f64, pointer: Option<(f64, f64)>) {
        let geometry = self.geometry.get_untracked();
        let chosen =
            || self.cell.get_untracked().and_then(|(row, column)| geometry.cell(row, column)).map(|cell| cell.centre());
        let ((x, y), area, before) =
            (pointer.or_else(chosen).unwrap_or(geometry.area.centre()), geometry.area, geometry.columns.len() as f64);
        let size =
            (if factor < 1.0 { (before * factor).floor() } else { (before * factor).ceil() }).max(CLOSEST as f64);
        let start = |from: usize, share: f64| from as f64 + share.clamp(0.0, 1.0) * (before - size);
        self.show(
            start(geometry.rows.start, (y - area.y) / area.height),
            start(geometry.columns.start, (x - area.x) / area.width),
            size as usize,
        );
    }

    pub fn jump_to(self, truth: usize, predicted: usize) {
        let place = || untrack(|| self.with_heatmap(|heatmap| heatmap.place_of(truth, predicted)));
        if place().is_none() {
            self.app.restyle(|style| style.most_confused = None);
        }
        // After the change of classes has cleared the window.
        request_animation_frame(move || {
            if let Some((row, column)) = untrack(|| self.with_heatmap(|heatmap| heatmap.place_of(truth, predicted))) {
                let size = if self.size().0 > 2 * READABLE { READABLE } else { usize::MAX };
                self.show(row as f64 - (READABLE / 2) as f64, column as f64 - (READABLE / 2) as f64, size);
                self.cell.set(Some((row, column)));
            }
        });
    }

    fn open_rows(self) {
        let (app, Some((row, column))) = (self.app, self.cell.get_untracked()) else { return };
        if let Some(((truth, predicted), summary)) = self
            .with_heatmap(|heatmap| heatmap.classes_at(row, column))
            .zip(app.summary.get())
            .filter(|_| app.has_file_rows())
        {
            let [truth_name, predicted_name] =
                [truth, predicted].map(|class| Heatmap::name(&summary, class, app.words()));
            app.show_rows(app.words().cell_name(truth_name, predicted_name), Selection::Cell(truth, predicted), 0);
        }
    }

    fn on_move(self, event: &PointerEvent) {
        let (at, geometry) = (position(event), self.geometry.get_untracked());
        match self.press.get_value() {
            Some((from, Some(window), is_drag)) if is_drag || (at.0 - from.0).hypot(at.1 - from.1) > CLICK_REACH => {
                self.press.set_value(Some((from, Some(window), true)));
                self.cell.set(None);
                self.show(
                    window.row as f64 - (at.1 - from.1) / geometry.side(),
                    window.column as f64 - (at.0 - from.0) / geometry.side(),
                    window.size,
                );
            }
            _ => self.cell.maybe_update(|cell| std::mem::replace(cell, geometry.cell_at(at)) != *cell),
        }
    }

    fn on_key(self, event: &KeyboardEvent) {
        let (geometry, (rows, columns)) = (self.geometry.get_untracked(), self.size());
        let step = |down: isize, across: isize| {
            let moved = |(row, column): (usize, usize)| {
                (row.saturating_add_signed(down).min(rows - 1), column.saturating_add_signed(across).min(columns - 1))
            };
            let (row, column) = self.cell.get_untracked().map_or((geometry.rows.start, geometry.columns.start), moved);
            if let Some(Window { size, .. }) = self.window.get_untracked() {
                let start = |from: usize, at: usize| from.clamp((at + 1).saturating_sub(size), at) as f64;
                self.show(start(geometry.rows.start, row), start(geometry.columns.start, column), size);
            }
            self.cell.set(Some((row, column)));
        };
        match event.key().as_str() {
            _ if event.ctrl_key() || event.meta_key() || geometry.columns.is_empty() => return,
            "ArrowUp" => step(-1, 0),
            "ArrowDown" => step(1, 0),
            "ArrowLeft" => step(0, -1),
            "ArrowRight" => step(0, 1),
            "+" | "=" => self.zoom(0.5, None),
            "-" => self.zoom(2.0, None),
            "Enter" | " " => self.open_rows(),
            "Escape" => self.clear(),
            _ => return,
        }
        event.prevent_default();
    }

    fn tooltip(self) -> Option<AnyView> {
        let (app, words, (row, column), geometry) = (self.app, self.app.words(), self.cell.get()?, self.geometry.get());
        let (cell, summary) = (geometry.cell(row, column)?, app.summary.get()?);
        let (title, lines) = self.with_heatmap(|heatmap| {
            let classes @ (truth, predicted) = heatmap.classes_at(row, column)?;
            let (weight, [truth, predicted]) = (
                summary.tally.matrix.get(truth, predicted),
                [truth, predicted].map(|class| Heatmap::name(&summary, class, words)),
            );
            let shares = [Share::OfTruth, Share::OfPrediction, Share::OfAll]
                .into_iter()
                .take(if summary.task == Task::Multilabel { 1 } else { 3 });
            let line = |share| {
                Some(heatmap.value(share, classes, weight))
                    .filter(|value| !value.is_nan())
                    .map(|value| words.share_line(share, &number::percent(value, 1)))
            };
            Some((
                words.cell_name(truth, predicted),
                [words.count_line(weight, summary.weighting)]
                    .into_iter()
                    .chain(shares.filter_map(line))
                    .collect::<Vec<_>>(),
            ))
        })?;
        let px = |length: f64| format!("{length}px");
        let (is_right, is_low) =
            (cell.centre().0 > geometry.area.centre().0, cell.centre().1 > geometry.area.centre().1);
        let (x, y) =
            (if is_right { cell.right() } else { cell.x }, if is_low { cell.y - 6.0 } else { cell.bottom() + 6.0 });
        let shift = format!("{} {}", if is_right { "-100%" } else { "0" }, if is_low { "-100%" } else { "0" });
        let hint = only_if(app.has_file_rows(), || paragraph("muted", words.click_for_rows()));
        Some(
            view! {
                <div class="ring" style:left=px(cell.x) style:top=px(cell.y) style:width=px(cell.width) style:height=px(cell.height)></div>
                <div class="tooltip" style:left=px(x) style:top=px(y) style:translate=shift>
                    <strong>{name(&title)}</strong>{lines.into_iter().map(|line| paragraph("", line)).collect::<Vec<_>>()}{hint}
                </div>
            }
            .into_any(),
        )
    }

    /// Wraps the heatmap's canvas.
    pub fn around(self, canvas: AnyView) -> AnyView {
        let on_press = move |event: PointerEvent| {
            self.press.set_value(None);
            self.on_move(&event);
            self.press.set_value(Some((position(&event), self.window.get_untracked(), false)));
            let _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
        };
        let on_release = move |event: PointerEvent| {
            if let Some((.., false)) =
                self.press.try_update_value(Option::take).flatten().filter(|_| event.button() == 0)
            {
                self.open_rows();
            }
        };
        // A plain wheel scrolls the page until the user has zoomed in; a pinch comes with Ctrl.
        let on_wheel = move |event: WheelEvent| {
            if self.size().0 > CLOSEST
                && (event.ctrl_key() || event.meta_key() || self.window.read_untracked().is_some())
            {
                event.prevent_default();
                self.zoom(1.25f64.powf((event.delta_y() / 60.0).clamp(-2.0, 2.0)), Some(position(&event)));
            }
        };
        view! {
            <div class="cells" class:zoomed=move || self.window.read().is_some() tabindex="0" role="application" aria-label=self.app.words().matrix_keys()
                on:pointerdown=on_press on:pointerup=on_release on:pointercancel=move |_| self.press.set_value(None) on:pointermove=move |event| self.on_move(&event)
                on:pointerleave=move |_| self.cell.set(None) on:blur=move |_| self.cell.set(None) on:keydown=move |event| self.on_key(&event) on:wheel=on_wheel>
                {canvas}
                <div aria-live="polite">{live(move || self.tooltip())}</div>
            </div>
        }
        .into_any()
    }
}
