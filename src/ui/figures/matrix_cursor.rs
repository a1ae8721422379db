//! Pointing at the heatmap's cells with a mouse, a finger or the keyboard, and zooming and panning a large one.

use crate::analysis::{Selection, Summary};
use crate::figure::{Geometry, Heatmap, Rect, Style, Window};
use crate::locale::Language;
use crate::page::Shared;
use crate::ui::actions::{Actions, use_actions};
use crate::ui::browser::position;
use crate::ui::words::{say, use_language};
use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent, PointerEvent, WheelEvent};

/// Cells across at the closest zoom, and after a jump.
const CLOSEST: usize = 6;
const READABLE: usize = 14;
/// A press that moves less than this is a click.
const CLICK_REACH: f64 = 4.0;

#[derive(Clone, Copy)]
pub struct MatrixCursor {
    actions: Actions,
    language: Memo<Language>,
    summary: Signal<Shared<Summary>>,
    style: Signal<Style>,
    order: Memo<Vec<usize>>,
    has_rows: Signal<bool>,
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

impl MatrixCursor {
    pub fn new(
        summary: Signal<Shared<Summary>>,
        style: Signal<Style>,
        order: Memo<Vec<usize>>,
        has_rows: Signal<bool>,
    ) -> Self {
        let cursor = Self {
            actions: use_actions(),
            language: use_language(),
            summary,
            style,
            order,
            has_rows,
            window: RwSignal::default(),
            geometry: RwSignal::default(),
            cell: RwSignal::default(),
            press: StoredValue::default(),
        };
        let classes = Memo::new(move |_| order.read().len());
        Effect::watch(move || classes.get(), move |_, _, _| cursor.clear(), false);
        cursor
    }

    fn with_heatmap<T>(self, read: impl FnOnce(&Heatmap) -> Option<T>) -> Option<T> {
        read(&Heatmap::new(&self.summary.get(), &self.style.read(), &self.order.read()))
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
            self.actions.restyle(|style| style.most_confused = None);
        }
        // After the change of classes has cleared the window.
        request_animation_frame(move || {
            if let Some((row, column)) = (!self.cell.is_disposed()).then(place).flatten() {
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
        if let Some((truth, predicted)) = self.classes().filter(|_| self.has_rows.get()) {
            let title = self.language.get().cell_title(&self.summary.get(), truth, predicted);
            self.actions.run(|page| page.show_rows(title, Selection::Cell(truth, predicted), 0));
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
}

/// Wraps the heatmap's canvas.
#[component]
pub fn MatrixCells(cursor: MatrixCursor, children: Children) -> impl IntoView {
    let on_pointer = move |event: PointerEvent| cursor.on_pointer(&event);
    view! {
        <div class="cells" class:zoomed=move || cursor.window.get().is_some() tabindex="0" role="application"
            aria-label=say(Language::matrix_keys)
            on:pointerdown=on_pointer on:pointermove=on_pointer on:pointerup=on_pointer
            on:pointercancel=on_pointer on:pointerleave=on_pointer on:wheel=move |event| cursor.on_wheel(&event)
            on:keydown=move |event| cursor.on_key(&event) on:blur=move |_| _ = cursor.cell.try_set(None)>
            {children()}
            <div aria-live="polite"><Tooltip cursor /></div>
        </div>
    }
}

/// A ring round the chosen cell, and its facts on the side towards the middle.
#[component]
fn Tooltip(cursor: MatrixCursor) -> impl IntoView {
    move || {
        let ((row, column), geometry) = (cursor.cell.get()?, cursor.geometry.get());
        let (cell @ Rect { x, y, width, height }, middle) = (geometry.cell(row, column)?, geometry.area.centre());
        let ring = format!("left:{x}px;top:{y}px;width:{width}px;height:{height}px");
        let (x, across) = if cell.centre().0 > middle.0 { (cell.right(), "-100%") } else { (x, "0") };
        let (y, down) = if cell.centre().1 > middle.1 { (y - 6.0, "-100%") } else { (cell.bottom() + 6.0, "0") };
        let place = format!("left:{x}px;top:{y}px;translate:{across} {down}");
        let (words, summary, (truth, predicted)) = (cursor.language.get(), cursor.summary.get(), cursor.classes()?);
        let shares = cursor.with_heatmap(|heatmap| Some(heatmap.shares((truth, predicted))))?;
        // As an attribute, a style would be checked against the security policy, which is slow.
        Some(view! {
            <div class="ring" prop:style=ring></div>
            <div class="tooltip" prop:style=place>
                <div class="strong"><bdi>{words.cell_title(&summary, truth, predicted)}</bdi></div>
                <p>{words.count_line(summary.tally.matrix.get(truth, predicted), summary.weighting)}</p>
                {shares.into_iter().map(|(share, value)| view! { <p>{share.line(words, value)}</p> }).collect_view()}
                {cursor.has_rows.get().then(|| view! { <p class="muted">{words.click_for_rows()}</p> })}
            </div>
        })
    }
}
