//! Pointing at the heatmap's cells with a mouse, a finger or the keyboard, and zooming and panning a large one.

use crate::analysis::Selection;
use crate::figure::{Geometry, Heatmap, Rect, Window};
use crate::ui::browser::position;
use crate::ui::callback::effect;
use crate::ui::state::App;
use crate::ui::widgets::{block, group, live, name, only_if, paragraph, styled};
use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent, PointerEvent, WheelEvent};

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

#[derive(Clone, Copy)]
struct Press {
    from: (f64, f64),
    /// As it was when the press began.
    window: Option<Window>,
    is_drag: bool,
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
        effect(move || {
            classes.get();
            cursor.clear();
        });
        cursor
    }

    fn with_heatmap<T>(self, read: impl FnOnce(&Heatmap) -> Option<T>) -> Option<T> {
        read(&Heatmap::new(&*self.app.summary.get()?, &self.app.style.read(), &self.app.order.read()))
    }

    fn size(self) -> (usize, usize) {
        untrack(|| self.with_heatmap(|heatmap| Some(heatmap.size()))).unwrap_or((1, 1))
    }

    pub fn clear(self) {
        self.set_window(None);
        self.cell.set(None);
    }

    fn set_window(self, window: Option<Window>) {
        if self.window.get_untracked() != window {
            self.window.set(window);
        }
    }

    /// Shows `size` cells across, from a corner that is kept within the matrix.
    fn show(self, row: f64, column: f64, size: usize) {
        let (rows, columns) = self.size();
        let start = |at: f64, count: usize| (at.round().max(0.0) as usize).min(count.saturating_sub(size));
        let next =
            (size < rows.max(columns)).then(|| Window { row: start(row, rows), column: start(column, columns), size });
        self.set_window(next);
    }

    /// About the pointer, or else the chosen cell or the middle.
    pub fn zoom(self, factor: f64, pointer: Option<(f64, f64)>) {
        let geometry = self.geometry.get_untracked();
        let chosen =
            || self.cell.get_untracked().and_then(|(row, column)| geometry.cell(row, column)).map(|cell| cell.centre());
        let (area, before) = (geometry.area, geometry.columns.len() as f64);
        let (x, y) = pointer.or_else(chosen).unwrap_or(area.centre());
        let size = if factor < 1.0 { (before * factor).floor() } else { (before * factor).ceil() };
        let size = size.max(CLOSEST as f64);
        let start = |from: usize, share: f64| from as f64 + share.clamp(0.0, 1.0) * (before - size);
        self.show(
            start(geometry.rows.start, (y - area.y) / area.height),
            start(geometry.columns.start, (x - area.x) / area.width),
            size as usize,
        );
    }

    pub fn jump_to(self, truth: usize, predicted: usize) {
        let place = move || untrack(|| self.with_heatmap(|heatmap| heatmap.place_of(truth, predicted)));
        if place().is_none() {
            self.app.restyle(|style| style.most_confused = None);
        }
        // After the change of classes has cleared the window.
        request_animation_frame(move || {
            if let Some((row, column)) = place() {
                let size = if self.size().0 > 2 * READABLE { READABLE } else { usize::MAX };
                self.show(row as f64 - (READABLE / 2) as f64, column as f64 - (READABLE / 2) as f64, size);
                self.cell.set(Some((row, column)));
            }
        });
    }

    /// The true and the predicted class of the chosen cell.
    fn classes(self) -> Option<(usize, usize)> {
        let (row, column) = self.cell.get()?;
        self.with_heatmap(|heatmap| heatmap.classes_at(row, column))
    }

    fn open_rows(self) {
        let (app, classes) = (self.app, self.classes().filter(|_| self.app.has_file_rows()));
        if let Some(((truth, predicted), summary)) = classes.zip(app.summary.get()) {
            app.show_rows(app.words().cell_title(&summary, truth, predicted), Selection::Cell(truth, predicted), 0);
        }
    }

    fn on_pointer(self, event: &PointerEvent) {
        let at = position(event);
        match event.type_().as_str() {
            "pointerdown" => {
                self.point_at(at);
                self.press.set_value(Some(Press { from: at, window: self.window.get_untracked(), is_drag: false }));
                let _ = event_target::<Element>(event).set_pointer_capture(event.pointer_id());
            }
            "pointermove" => self.on_move(at),
            "pointerleave" => self.cell.set(None),
            ending => {
                let is_click = self.press.get_value().is_some_and(|press| !press.is_drag);
                self.press.set_value(None);
                if is_click && ending == "pointerup" && event.button() == 0 {
                    self.open_rows();
                }
            }
        }
    }

    fn point_at(self, at: (f64, f64)) {
        let cell = self.geometry.get_untracked().cell_at(at);
        if self.cell.get_untracked() != cell {
            self.cell.set(cell);
        }
    }

    fn on_move(self, at: (f64, f64)) {
        let Some(press @ Press { from, window: Some(window), .. }) = self.press.get_value() else {
            return self.point_at(at);
        };
        let (across, down) = (at.0 - from.0, at.1 - from.1);
        if !press.is_drag && across.hypot(down) <= CLICK_REACH {
            return self.point_at(at);
        }
        let side = self.geometry.get_untracked().side();
        self.press.set_value(Some(Press { is_drag: true, ..press }));
        self.cell.set(None);
        self.show(window.row as f64 - down / side, window.column as f64 - across / side, window.size);
    }

    /// A plain wheel scrolls the page until the user has zoomed in; a pinch comes with Ctrl.
    fn on_wheel(self, event: &WheelEvent) {
        let is_for_matrix = event.ctrl_key() || event.meta_key() || self.window.get_untracked().is_some();
        if is_for_matrix && self.size().0 > CLOSEST {
            event.prevent_default();
            self.zoom(1.25f64.powf((event.delta_y() / 60.0).clamp(-2.0, 2.0)), Some(position(event)));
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

    /// What the tooltip says of the chosen cell.
    fn facts(self) -> Option<Vec<AnyView>> {
        let (words, summary, (truth, predicted)) = (self.app.words(), self.app.summary.get()?, self.classes()?);
        let weight = summary.tally.matrix.get(truth, predicted);
        let mut lines = vec![
            block("strong", [name(&words.cell_title(&summary, truth, predicted))]),
            paragraph("", &words.count_line(weight, summary.weighting)),
        ];
        let shares = self.with_heatmap(|heatmap| Some(heatmap.shares((truth, predicted))))?;
        lines.extend(shares.into_iter().map(|(share, value)| paragraph("", &share.line(words, value))));
        lines.push(only_if(self.app.has_file_rows(), || paragraph("muted", words.click_for_rows())));
        Some(lines)
    }

    /// A ring round the chosen cell, and its facts on the side towards the middle.
    fn tooltip(self) -> Option<AnyView> {
        let ((row, column), geometry) = (self.cell.get()?, self.geometry.get());
        let (cell @ Rect { x, y, width, height }, middle) = (geometry.cell(row, column)?, geometry.area.centre());
        let ring = styled("ring", format!("left:{x}px;top:{y}px;width:{width}px;height:{height}px"), Vec::new());
        let (x, across) = if cell.centre().0 > middle.0 { (cell.right(), "-100%") } else { (x, "0") };
        let (y, down) = if cell.centre().1 > middle.1 { (y - 6.0, "-100%") } else { (cell.bottom() + 6.0, "0") };
        let place = format!("left:{x}px;top:{y}px;translate:{across} {down}");
        Some(group([ring, styled("tooltip", place, self.facts()?)]))
    }

    /// Wraps the heatmap's canvas.
    pub fn around(self, canvas: AnyView) -> AnyView {
        let on_pointer = move |event: PointerEvent| self.on_pointer(&event);
        view! {
            <div class="cells" class:zoomed=move || self.window.get().is_some() tabindex="0" role="application"
                aria-label=self.app.words().matrix_keys()
                on:pointerdown=on_pointer on:pointermove=on_pointer on:pointerup=on_pointer
                on:pointercancel=on_pointer on:pointerleave=on_pointer on:wheel=move |event| self.on_wheel(&event)
                on:keydown=move |event| self.on_key(&event) on:blur=move |_| self.cell.set(None)>
                {canvas}
                <div aria-live="polite">{live(move || self.tooltip())}</div>
            </div>
        }
        .into_any()
    }
}
