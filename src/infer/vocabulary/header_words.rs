//! The words in the names of columns, sheets and files. Latin and Cyrillic words match whole; others match anywhere in
//! a name. A word may stand in several lists. Those with `$` are SPSS Modeler's marks, as in `$R-churn`.

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Word {
    Truth,
    /// A word for the truth that may also mean something else: `target`, `reference`.
    Target,
    /// A word for the truth that, beside a `Wanted` column, stands for what the model gave.
    Actual,
    /// A word for the truth, as tests and German use it: `expected`, `Soll`.
    Wanted,
    /// Says that a column holds labels, which unless told otherwise are the true ones.
    Label,
    /// What is being classified; weaker than `Label`.
    Domain,
    Prediction,
    /// The name of a model, or of a kind of model.
    Model,
    /// Often a model's, but also a word of other things: `response`, `decision`.
    Output,
    Score,
    /// A score that is cut at a half.
    Probability,
    /// A score that is cut at zero.
    Margin,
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
    Training,
    /// The training rows of a clinical study, or the validation rows of a corpus.
    Development,
    Validation,
    Test,
    /// A column that says whose answer each row is.
    Method,
    /// A column that says when in training, or with which tuning, each answer was given.
    Epoch,
    Weight,
    Count,
    /// A count of rows, or as well of anything else: `size`.
    Amount,
    Percent,
    Total,
    Metric,
    /// Of a matrix's margin: it runs along the true classes.
    Recall,
    /// It runs along the predicted ones.
    Precision,
    /// Of a matrix's axis, the predicted one.
    Mapped,
    /// An answer after the best one.
    RunnerUp,
    /// Means nothing by itself.
    Filler,
}

pub const LABEL_WORDS: &[Word] = &[Word::Label, Word::Domain];
/// Of something that a model gave.
pub const OUTPUT_WORDS: &[Word] = &[Word::Score, Word::Confidence, Word::Prediction, Word::Model, Word::Output];

/// A word with the first meaning has the second too.
pub const IMPLIED: &[(Word, Word)] = &[
    (Word::Target, Word::Truth),
    (Word::Actual, Word::Truth),
    (Word::Wanted, Word::Truth),
    (Word::Probability, Word::Score),
    (Word::Margin, Word::Score),
    (Word::Recall, Word::Metric),
    (Word::Precision, Word::Metric),
    (Word::Training, Word::Filler),
    (Word::Test, Word::Filler),
    (Word::Validation, Word::Filler),
];

pub const WORDS: &[(Word, &str)] = &[
    (
        Word::Truth,
        "true truth truths gold golden gt gts ground groundtruth wahr wahre wahrer wahrheit echt echte tatsaechlich tatsächlicher tatsächlich \
        tatsächliche verdadeira verdadeiro verdadero verdadera vera vero vrai vraie aktual sebenarnya gerçek gercek werkelijk rzeczywista истина \
        истинный истинная факт фактический эталон 真实 真實 真值 实测 金标准 金標準 标准答案 正确答案 正确标签 正确类别 正解 実際 실제 정답",
    ),
    (
        Word::Target,
        "target targets tgt reference references ref obs observed real reales reel reelle réel réelle reale human manual expert solution \
        pathology referenz 人工 病理 目标",
    ),
    (Word::Actual, "actual actuals ist 实际 實際"),
    (Word::Wanted, "expected desired soll esperado 期望"),
    (
        Word::Label,
        "label labels lbl lbls y annotation annotated etichetta etiket etiqueta étiquette rótulo метка 标注 標註 标签 標籤 ラベル 레이블 라벨",
    ),
    (
        Word::Domain,
        "class classes cls category categories diagnosis dx outcome intent tag tags answer sentiment emotion polarity stance species variety \
        status result grade type option survived churn exited attrition default fraud disease activity original klasse kategorie diagnose clase \
        classe kelas categoria categoría catégorie diagnóstico diagnostic класс диагноз \
        类别 類別 分类 分類 类型 等级 诊断 診斷 结果 結果 答案 クラス 클래스",
    ),
    (
        Word::Prediction,
        "pred preds predict predicts predicted predicting prediction predictions predictive hat ŷ output outputs guess guessed estimate estimated \
        inferred inference forecast classified assigned detected recognized recognised hyp argmax submission scored oof fitted chosen pgr \
        predit predite predita predicao predição predetta prediksi tahmin predykcja modellvorhersage vorhergesagter vorhersage vorhergesagt \
        vorhergesagte prognose prédit prédite prédiction predicho predicha predicción prediccion predicciones previsto prevista previsão previsao \
        predito predetto predizione voorspeld voorspelling предсказание предсказанный предсказанная прогноз \
        分类结果 预测 預測 预判 识别 識別 输出 輸出 推理 推断 予測 推定 예측 $b $c $d $g $knn $l $n $r $s $xf $xs",
    ),
    (
        Word::Model,
        "model models modell modelo modèle llm ai ml algorithm clf classifier baseline ours ensemble \
        bert roberta distilbert deberta albert xlnet ernie gpt chatgpt llama qwen claude gemini mistral deepseek vader textblob resnet vgg densenet \
        efficientnet mobilenet inception convnext vit swin yolo cnn rnn lstm gru mlp dnn ann nn transformer svm svc knn nb bayes lr logreg logistic \
        rf forest tree dt xgb xgboost lgb lgbm lightgbm catboost adaboost gbm gbdt glm lda модель 模型 算法 神经网络 随机森林 支持向量机 决策树 モデル 모델",
    ),
    (
        Word::Output,
        "response responses resps decision result system sys auto machine top pre judge sim simu completion generated generation extracted \
        parsed verdict 机器",
    ),
    (
        Word::Score,
        "score scores logprob logprobs likelihood anomaly outlier similarity 得分 分数 分數 分值 评分 スコア 점수",
    ),
    (
        Word::Probability,
        "prob probs proba probas probability probabilities p pr phat risk softmax sigmoid posterior propensity wahrscheinlichkeit probabilité \
        probabilidad probabilidade probabilità вероятность 概率 機率 几率 確率 확률 $bp $cp $dp $gp $knnp $lp $np $rp $sp $crp $lrp $nrp $rrp $srp",
    ),
    (Word::Margin, "logit logits logodds margin function rawformulaval"),
    (
        Word::Confidence,
        "conf confidence confidences certainty konfidenz confiance confianza confiança уверенность 置信 可信度 信頼度 確信度 신뢰도 \
        $cc $gc $lc $nc $rc $xfc $xsc",
    ),
    (
        Word::Flag,
        "correct incorrect correctness match matches matched error err wrong right hit agree mismatch misclassified acc em tp fp tn fn 正确 错误 对错 一致",
    ),
    (
        Word::Id,
        "id ids idx index no nr inst row uid uuid key guid filename fname file path image images img unnamed 序号 编号 編號 索引 文件名 图片 番号",
    ),
    (Word::Subject, "patient subject participant user pid 患者 病人 受试者"),
    (Word::Sampling, "sample samples sampling case instance example survey 样本"),
    (
        Word::Aside,
        "folder dir directory group cluster batch site source epoch seed run sex gender loss entropy time threshold version 文件夹 目录 分组 性别",
    ),
    (Word::Split, "split set subset partition phase dataset cohort usage stage fold resample 数据集 划分 集合 队列"),
    (Word::Training, "train training trn derivation 训练 訓練 建模"),
    (Word::Development, "development discovery primary 开发 发现"),
    (
        Word::Validation,
        "val valid validation validate dev eval evaluation holdout heldout external replication 外部 验证 驗證",
    ),
    (Word::Test, "test testing tst 测试 測試"),
    (Word::Method, "model method classifier clf algorithm algo learner estimator llm 模型 算法 方法"),
    (Word::Epoch, "epoch checkpoint ckpt mtry nrounds ntree"),
    (Word::Weight, "weight weights wt 权重 權重"),
    (Word::Count, "count counts cnt n freq frequency star occurrences anzahl 数量 频数 计数 个数 例数 人数 样本数"),
    (Word::Amount, "num size rows cases"),
    (Word::Percent, "percent percentage pct 百分"),
    (
        Word::Total,
        "total totals all sum support grand totale summe gesamt gesamtergebnis итого 合计 总计 总数 小计 总和 合計",
    ),
    (Word::Metric, "accuracy specificity npv auc kappa iou rate 准确率 正确率 精度"),
    (Word::Recall, "recall sensitivity tpr producer producers omission 召回率 查全率 生产者 制图"),
    (Word::Precision, "precision ppv commission 精确率 查准率 用户精度"),
    (Word::Mapped, "map mapped classification"),
    (Word::RunnerUp, "second runner alternative 第二"),
    (Word::Filler, "of the for is as name names value values max raw log mask has 是否 为 值 的 度 集"),
];
