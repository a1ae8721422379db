//! The words that headers and labels use. Latin and Cyrillic words match whole; others match anywhere in a name.
//! Those with `$` are the marks that SPSS Modeler puts before a name, as in `$R-churn`.

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Word {
    Truth,
    /// A word for the truth that, beside a `Wanted` column, stands for what the model gave.
    Actual,
    /// A word for the truth, as tests and German use it: `expected`, `Soll`.
    Wanted,
    /// Says that a column holds labels, which unless told otherwise are the true ones.
    Label,
    /// What is being classified; weaker than `Label`.
    Domain,
    Prediction,
    Model,
    Score,
    Confidence,
    /// Marks a row right or wrong.
    Flag,
    Id,
    /// Someone who may have several rows.
    Subject,
    /// Makes a weight a row's own: `sample_weight`.
    Sampling,
    /// A column that may copy the truth, or agree with it, without being it.
    Aside,
    Split,
    Weight,
    Count,
    Percent,
    Total,
    Metric,
    /// An answer after the best one.
    RunnerUp,
    /// Means nothing by itself.
    Filler,
}

pub const LABEL_WORDS: &[Word] = &[Word::Label, Word::Domain];
/// Of something that a model gave.
pub const OUTPUT_WORDS: &[Word] = &[Word::Score, Word::Confidence, Word::Prediction, Word::Model];
/// Of a column that describes a row.
pub const ASIDE_WORDS: &[Word] = &[Word::Aside, Word::Split, Word::Id];

pub const WORDS: &[(Word, &str)] = &[
    (
        Word::Truth,
        "true truth truths gold golden gt ground reference references ref target targets obs observed \
        real human manual expert solution pathology wahr wahre wahrer wahrheit echt echte tatsaechlich tatsächlicher referenz reel reelle verdadeira vera aktual sebenarnya gerçek gercek werkelijk rzeczywista tatsächlich tatsächliche réel réelle vrai vraie verdadero \
        verdadera verdadeiro vero reale истина истинный истинная факт фактический эталон \
        真实 真實 真值 实测 金标准 金標準 标准答案 正确答案 正确标签 正确类别 人工 病理 目标 正解 実際 실제 정답",
    ),
    (Word::Actual, "actual actuals ist 实际 實際"),
    (Word::Wanted, "expected desired soll 期望"),
    (
        Word::Label,
        "label labels lbl y annotation annotated etichetta etiket 标注 標註 etiqueta étiquette rótulo метка 标签 標籤 ラベル 레이블 라벨",
    ),
    (
        Word::Domain,
        "class classes cls category categories diagnosis dx outcome intent tag tags answer sentiment emotion species status result grade \
        type option survived churn disease klasse kategorie diagnose clase classe categoria categoría catégorie diagnóstico diagnostic класс диагноз \
        类别 類別 分类 分類 类型 等级 诊断 診斷 结果 結果 答案 クラス 클래스",
    ),
    (
        Word::Prediction,
        "pred preds predict predicts predicted prediction predictions hat ŷ output outputs guess guessed estimate estimated inferred \
        inference forecast classified assigned detected recognized recognised hyp argmax submission scored oof fitted chosen pgr predit predite predita predicao predição predetta prediksi tahmin predykcja modellvorhersage vorhergesagter vorhersage vorhergesagt vorhergesagte prognose prédit \
        prédite prédiction predicho predicha predicción prediccion previsto prevista previsão predito predição predetto predizione voorspeld voorspelling \
        предсказание предсказанный предсказанная прогноз 分类结果 预测 預測 预判 识别 識別 输出 輸出 推理 推断 予測 推定 예측 \
        $b $c $d $g $knn $l $n $r $s $xf $xs",
    ),
    (
        Word::Model,
        "model models modell modelo modèle llm ai ml system sys auto machine algorithm clf classifier baseline ours ensemble response decision top pre judge sim simu \
        bert roberta distilbert deberta albert xlnet ernie gpt chatgpt llama qwen claude gemini mistral deepseek resnet vgg densenet efficientnet mobilenet \
        inception convnext vit swin yolo cnn rnn lstm gru mlp dnn nn transformer svm svc knn nb lr logreg logistic rf forest tree dt xgb xgboost lgb lgbm \
        lightgbm catboost gbm gbdt glm lda модель 模型 算法 神经网络 随机森林 支持向量机 决策树 机器 モデル 모델",
    ),
    (
        Word::Score,
        "prob probs proba probas probability probabilities p pr phat score scores logit logits logprob logprobs margin likelihood risk softmax sigmoid \
        anomaly outlier posterior propensity function wahrscheinlichkeit probabilité probabilidad probabilidade probabilità вероятность 概率 機率 几率 得分 分数 分數 分值 评分 確率 スコア 확률 점수 \
        rawformulaval $bp $cp $dp $gp $knnp $lp $np $rp $sp $crp $lrp $nrp $rrp $srp",
    ),
    (
        Word::Confidence,
        "conf confidence confidences certainty konfidenz confiance confianza confiança уверенность 置信 可信度 信頼度 確信度 신뢰도 \
        $cc $gc $lc $nc $rc $xfc $xsc",
    ),
    (
        Word::Flag,
        "correct incorrect correctness match matches matched error err wrong right hit agree mismatch misclassified 正确 错误 对错 一致",
    ),
    (
        Word::Id,
        "id ids idx index no nr inst row uid uuid key guid filename fname file path image img unnamed 序号 编号 編號 索引 文件名 图片 番号",
    ),
    (Word::Subject, "patient subject participant user pid 患者 病人 受试者"),
    (Word::Sampling, "sample samples sampling case instance example survey 样本"),
    (
        Word::Aside,
        "folder dir directory group cluster batch site source epoch seed run sex gender loss entropy time 文件夹 目录 分组 性别",
    ),
    (Word::Split, "split set subset partition phase dataset usage stage fold resample 数据集 划分 集合"),
    (Word::Weight, "weight weights wt 权重 權重"),
    (
        Word::Count,
        "count counts cnt n freq frequency num size rows star cases occurrences anzahl 数量 频数 计数 个数 例数 人数 样本数",
    ),
    (Word::Percent, "percent percentage pct 百分"),
    (Word::Total, "total totals all sum support grand totale summe gesamt gesamtergebnis итого 合计 总计 总数 合計"),
    (Word::Metric, "accuracy precision recall sensitivity specificity ppv npv auc 准确率 正确率 精确率 精度 召回率"),
    (Word::RunnerUp, "second runner alternative 第二"),
    (Word::Filler, "of the for is as name names value values test val valid max raw has 是否 为 值 的 度"),
];

const POSITIVE: &str = "1 yes y t positive pos p + ja oui sí si sim да malignant spam fraud fraudulent abnormal anomaly anomalous attack malicious fake toxic \
    sick disease diseased cancer tumor tumour case present defect defective churn 是 有 正 正例 正类 正样本 正面 阳性 陽性 阳 恶性 异常 患病 양성";
const NEGATIVE: &str = "0 -1 no n f negative neg nein non não нет benign ham legit legitimate normal healthy control absent clean \
    否 无 负 负例 负类 负样本 负面 反例 阴性 陰性 阴 良性 正常 健康 음성";
const NEGATIONS: &[&str] = &["not ", "non ", "no ", "non-", "not-", "no-", "非", "无", "未", "不"];
pub const SPLIT_NAMES: [&[&str]; 2] = [
    &["train", "training", "训练", "训练集"],
    &["test", "testing", "val", "valid", "validation", "dev", "eval", "holdout", "测试", "测试集", "验证", "验证集"],
];

/// Which of two labels, given by their keys, is the positive one, if their words tell.
pub fn polarity(keys: [&str; 2]) -> Option<usize> {
    let lean = |key: &str| {
        let is_in = |words: &str| words.split_whitespace().any(|word| word.eq_ignore_ascii_case(key));
        let negated = NEGATIONS.iter().any(|negation| key.starts_with(negation));
        i32::from(is_in(POSITIVE)) - i32::from(is_in(NEGATIVE) || negated)
    };
    let [first, second] = keys.map(lean);
    // A letter says something only against its opposite: T and F, but not M and F.
    let letters = keys.iter().any(|key| key.len() == 1 && key.starts_with(char::is_alphabetic));
    (first != second && (!letters || first == -second)).then_some(usize::from(second > first))
}
