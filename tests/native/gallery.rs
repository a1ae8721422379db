//! Figures as SVG snapshots. After a change, run with `INSTA_UPDATE=always` and look at `tests/native/snapshots`.

use crate::harness::*;
use base64::prelude::*;
use diagonal::analysis::View;
use diagonal::figure::{
    Chart, Curves, Font, Heatmap, Measure, Scene, Setting, Style, Theme, arrange, small_matrices, to_svg,
};
use diagonal::locale::Language;
use diagonal::metrics::Options;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use unicode_segmentation::UnicodeSegmentation;

/// Rough widths by kind of character, for where there is no browser to ask.
struct WidthTable;

impl Measure for WidthTable {
    fn width(&self, text: &str, font: Font) -> f64 {
        let em = |grapheme: &str| match grapheme.chars().next().unwrap_or(' ') {
            'i' | 'j' | 'l' | 'I' | 't' | 'f' | '.' | ',' | ':' | ' ' | '·' | '\'' => 0.28,
            'r' | '(' | ')' | '-' => 0.34,
            'm' | 'w' | 'M' | 'W' | '%' => 0.88,
            'A'..='Z' => 0.7,
            '\u{1f000}'.. => 1.25,
            '\u{2e80}'.. | '…' => 1.0,
            _ => 0.56,
        };
        text.graphemes(true).map(em).sum::<f64>() * font.size * if font.bold { 1.06 } else { 1.0 }
    }
}

fn png_url(columns: usize, pixels: &[u8]) -> String {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, columns as u32, (pixels.len() / 4 / columns) as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(pixels).unwrap();
    format!("data:image/png;base64,{}", BASE64_STANDARD.encode(bytes))
}

fn setting(style: &Style) -> Setting<'_> {
    Setting {
        width: 640.0,
        style,
        theme: &Theme::LIGHT,
        page_language: Language::English,
        name: "Gallery",
        measure: &WidthTable,
    }
}

/// A model that is mostly right, and otherwise names one of the next few classes.
fn predictions<T: AsRef<str>>(names: &[T]) -> Visit {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut csv = String::from("y_true,y_pred\n");
    for (class, name) in names.iter().enumerate() {
        for _ in 0..random.random_range(20..60u32) {
            let slip = if random.random_bool(0.8) { 0 } else { random.random_range(1..4u32) as usize };
            csv += &format!("{},{}\n", name.as_ref(), names[(class + slip) % names.len()].as_ref());
        }
    }
    open(csv)
}

fn heatmap(mut visit: Visit, style: &Style) -> Scene {
    let summary = visit.summary(View::default());
    Heatmap::new(&summary, style, &arrange(&summary, style)).draw(setting(style), &Options::default(), None).0
}

fn sample(name: &str) -> Visit {
    open(std::fs::read(in_tests("../assets/samples").join(name)).unwrap())
}

#[track_caller]
fn check(name: &str, scene: &Scene) {
    insta::assert_binary_snapshot!(&format!("{name}.svg"), to_svg(scene, None, png_url).into_bytes());
}

#[test]
fn from_two_classes_to_a_thousand() {
    for classes in [2, 3, 10, 30, 100, 1000] {
        let names: Vec<String> = (0..classes).map(|class| format!("class {class}")).collect();
        check(&format!("{classes}-classes"), &heatmap(predictions(&names), &Style::default()));
    }
}

#[test]
fn long_names() {
    let names = [
        "Invasive ductal carcinoma of no special type",
        "Invasive lobular carcinoma",
        "ductal_carcinoma_in_situ_high_grade",
        "Pneumonoultramicroscopicsilicovolcanoconiosis",
        "Normal",
    ];
    check("long-names", &heatmap(predictions(&names), &Style::default()));
}

#[test]
fn chinese_names() {
    let style = Style { language: Some(Language::Chinese), serif: true, ..Style::default() };
    check(
        "chinese-names",
        &heatmap(predictions(&["正常", "细菌性肺炎", "病毒性肺炎", "慢性阻塞性肺疾病急性加重期"]), &style),
    );
}

#[test]
fn multilabel() {
    let (style, summary) = (Style::default(), sample("digit-traits.csv").summary(View::default()));
    check("multilabel", &heatmap(sample("digit-traits.csv"), &style));
    check("multilabel-2x2", &small_matrices(setting(&style), &summary, &arrange(&summary, &style)));
}

#[test]
fn curve() {
    let visit = sample("breast-cancer.csv");
    let viewed = &visit.loaded().viewed;
    let curves = Curves {
        summary: viewed.summary.as_ref().unwrap(),
        plot: viewed.plot.as_ref().unwrap(),
        point: viewed.point.as_ref(),
    };
    check("precision-recall", &curves.draw(setting(&Style::default()), Chart::PrecisionRecall).0);
}

#[test]
fn names_stay_text_in_svg() {
    let style = Style { title: "c\u{1}d".into(), ..Style::default() };
    let svg = to_svg(&heatmap(predictions(&["<i>", "a&b", "c"]), &style), None, png_url);
    assert!(svg.contains("&lt;i&gt;") && svg.contains("a&amp;b"));
    assert!(!svg.contains("<i>") && !svg.contains('\u{1}'));
}
