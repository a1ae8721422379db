//! Columns as the tools of this field and their users name and fill them. See `Made::value` for the keys.

use crate::harness::*;
use crate::made::{Made, Outcome, Outcome::*};

const BITS: &str = "0,1";
const DIGITS: &str = "0,1,2,3";
const PETS: &str = "cat,dog,fox";
const MAIL: &str = "ham,spam";
const LAND: &str = "rural,urban";
const MOOD: &str = "negative,neutral,positive";

/// Each layout is tried short and long, sorted by class and, unless its order matters, from right to left.
#[track_caller]
fn check(layouts: &[(Outcome, &str, &str)]) {
    let mut faults = Vec::new();
    for &(outcome, classes, layout) in layouts {
        let ordered = layout.strip_prefix("in order: ");
        let trial = |(rows, is_sorted, is_reversed): (usize, bool, bool)| {
            let mut made = Made::new(classes, rows, (rows + layout.len()) as u64);
            made.rows.sort_by_key(|row| row.truth * usize::from(is_sorted));
            let mut columns: Vec<&str> = ordered.unwrap_or(layout).split(" | ").collect();
            if is_reversed && ordered.is_none() {
                columns.reverse();
            }
            let fault = made.faults(&mut open(made.csv(&columns)), outcome).pop()?;
            Some(format!("{layout} [{rows} rows of {classes}]: {fault}"))
        };
        let trials = [(150, false, false), (24, false, false), (90, false, true), (2500, true, false)];
        faults.extend(trials.into_iter().find_map(trial));
    }
    assert_none(&faults);
}

#[test]
fn pandas_and_scikit_learn() {
    check(&[
        (Scored, BITS, "=<i> | Unnamed: 0=<id> | y_test=<t> | y_pred=<p>.0 | y_prob=<s1>"),
        (Scored, BITS, "y=<t> | yhat=<s1>"),
        (Scored, BITS, "y=<t> | p=<s1>"),
        (Scored, BITS, "y=<t> | y_pred_proba=<s1> | fold=<small>"),
        (Scored, BITS, "target=<t> | oof=<s1> | kfold=<small> | id=<id>"),
        (Scored, BITS, "isFraud=<t> | oof_preds=<s1> | TransactionID=<id> | amount=<real>"),
        (Scored, BITS, "y_true=<t> | decision_function=<margin>"),
        (Scored, BITS, "y_true=<t> | y_pred=<pb> | proba_0=<s0> | proba_1=<s1>"),
        (Scored, BITS, "y_true=<t> | 0=<s0> | 1=<s1>"),
        (Scored, BITS, "Actual=<t> | Predicted=<p> | P(y≡1)=<s1>"),
        (Scored, BITS, "Actual=<t> | Predicted=<p> | prob_class_0=<s0>"),
        (Scored, BITS, "Actual=<t> | prob_negative=<s0> | prob_positive=<s1>"),
        (Scored, BITS, "label=<t> | pos_prob=<s1> | neg_prob=<s0> | pred=<p>"),
        (Scored, BITS, "label=<t> | logit_0=<l0> | logit_1=<l1>"),
        (Scored, BITS, "label=<t> | Probability (%)=<%1>"),
        (
            Scored,
            BITS,
            "PassengerId=<i> | Pclass=<small> | Sex=<bit> | Fare=<real> | Survived=<t> | Predicted=<p> | Prob=<s1>",
        ),
        (Scored, BITS, "age=<age> | smoker=<bit> | stroke=<t> | stroke_pred=<p> | stroke_prob=<s1>"),
        (Scored, BITS, "customer=<id> | credit_score=<age> | default=<t> | predicted_default=<p> | pd=<s1>"),
        (Scored, BITS, "patient_id=<id> | age=<age> | readmitted=<t> | risk_score=<s1>"),
        (Scored, BITS, "is_fraud=<t> | fraud_probability=<s1> | country=<city> | is_weekend=<bit>"),
        (Scored, BITS, "click=<t> | pctr=<s1>"),
        (Scored, BITS, "in order: label=<t> | xgboost=<s1> | lightgbm=<unit>"),
        (Scored, BITS, "in order: y_true=<t> | rf_pred=<p> | rf_prob=<s1> | svm_pred=<rival> | svm_prob=<unit>"),
        (Scored, BITS, "in order: y_true=<t> | svm_prob=<unit> | rf_prob=<s1> | rf_pred=<p> | svm_pred=<rival>"),
        (Scored, BITS, "label=<t> | pred=<p> | score=<s1> | threshold=0.5 | uncertainty=<unit>"),
        (Scored, BITS, "label=<t> | pred=<p> | prob_true_class=<own> | prob=<s1>"),
        (Scored, BITS, "label=<t> | pred=<p> | toxicity=<s1>"),
        (Scored, BITS, "true_label=<t> | predicted_label=<p> | confidence=<conf>"),
        (Scored, BITS, "true_label=<t> | predicted_label=<p> | confidence=<s1>"),
        (Scored, BITS, "true_label=<t> | predicted_label=<p> | confidence=<conf%>%"),
        (Scored, BITS, "true_label=<t> | predicted_label=<p> | confidence=<conf%>"),
        (Scored, "-1,1", "y=<t> | svm_score=<margin>"),
        (Scored, "False,True", "is_duplicate=<t> | prediction=<s1>"),
        (Scored, "False,True", "label=<t> | prob_False=<s0> | prob_True=<s1>"),
        (Scored, "False,True", "label=<t> | pred=<p> | prob_true=<s1>"),
        (Scored, "No,Yes", "Partner=<yes> | tenure=<age> | Churn=<t> | Predicted Churn=<p> | Churn Probability=<s1>"),
        (Scored, "B,M", "id=<id> | diagnosis=<t> | radius=<real> | prediction=<p> | probability=<s1>"),
        (Scored, "<=50K,>50K", "income=<t> | predicted=<p> | prob_<≡50K=<s0> | prob_>50K=<s1>"),
        (Scored, "real,fake", "label=<t> | prediction=<p> | prob_real=<s0> | prob_fake=<s1>"),
        (Scored, "real,fake", "label=<t> | real=<s0> | fake=<s1>"),
        (Scored, "human,ai", "label=<t> | pred=<p> | ai_probability=<s1>"),
        (Scored, MAIL, "message=<text> | category=<t> | spam_score=<s1>"),
        (Scored, LAND, "truth=<t> | prediction=<p> | score=<s0>"),
        (Scored, LAND, "truth=<t> | p_urban=<s1>"),
        (Scored, PETS, "species=<t> | cat=<s0> | dog=<s1> | fox=<s2> | length=<unit>"),
        (Scored, PETS, "in order: true=<t> | pred=<p> | 0=<s0> | 1=<s1> | 2=<s2>"),
        (Scored, PETS, "in order: true=<t> | pred=<p> | prob_0=<s2> | prob_1=<s0> | prob_2=<s1>"),
        (Scored, PETS, "true=<t> | pred=<p> | cat (%)=<%0> | dog (%)=<%1> | fox (%)=<%2>"),
        (
            Scored,
            PETS,
            "true_idx=<ti> | true_name=<t> | pred_idx=<pi> | pred_name=<p> | p_cat=<s0> | p_dog=<s1> | p_fox=<s2>",
        ),
        (Scored, PETS, "label_id=<ti> | pred_id=<pi> | probs=[<list>]"),
        (Scored, PETS, "y_true=[<onehot>] | y_pred=[<list>]"),
        (Scored, PETS, "true_cat=<h0> | true_dog=<h1> | true_fox=<h2> | pred_cat=<s0> | pred_dog=<s1> | pred_fox=<s2>"),
        (Scored, "1,2,3", "y=<t> | p1=<s0> | p2=<s1> | p3=<s2>"),
        (Scored, "1,2,3", "y=<t> | y_pred=<p> | proba=[<spaced>]"),
        (Scored, "1,2,3", "in order: y=<t> | y_pred=<p> | proba_0=<s0> | proba_1=<s1> | proba_2=<s2>"),
        (Scored, "3,5,8", "quality=<t> | pred=<p> | proba=[<list>]"),
        (Scored, "Class 1,Class 2,Class 3", "target=<t> | Class 1=<s0> | Class 2=<s1> | Class 3=<s2>"),
        (Scored, "low,medium,high", "risk=<t> | predicted_risk=<p> | p_low=<s0> | p_medium=<s1> | p_high=<s2>"),
        (Labels, "1,2,3,4,5", "review=<text> | score=<t> | predicted_score=<p>"),
        (Labels, "1,2,3,4,5", "human_score=<t> | model_score=<p>"),
        (Labels, "1,2,3,4,5", "stars=<t> | predicted_stars=<p>"),
        (Labels, "0.5,1.0,1.5,2.0", "actual=<t> | predicted=<p>"),
        (Labels, PETS, "Y_test=<t> | Y_predict=<p>"),
        (Labels, PETS, "target=<t> | target_pred=<p>"),
        (Labels, PETS, "y_test=<t> | y_pre=<p>"),
        (Labels, PETS, "label=<t> | predictions=['<p>', '<second>']"),
        (Labels, PETS, "GT=<t> | PD=<p>"),
        (Labels, PETS, "Original=<t> | Predicted=<p>"),
        (Labels, PETS, "correct=<t> | predicted=<p>"),
        (Labels, PETS, "test=<t> | pred=<p>"),
        (Labels, PETS, "true class=<t> | predicted class=<p> | second prediction=<second>"),
        (Labels, BITS, "correct_label=<t> | model_output=<p> | is_correct=<ok>"),
        (Labels, BITS, "label=<t> | pred=<p> | TP=<bit> | acc=<ok>"),
        (Labels, BITS, "label=<t> | pred=<p> | feature_1=<unit> | latency=<real>"),
        (Labels, BITS, "label=<t> | pred=<p> | bleu_score=<unit>"),
        (Labels, BITS, "has_error=<t> | predicted_error=<p>"),
        (Labels, BITS, "true_match=<t> | pred_match=<p>"),
        (Labels, "male,female", "name=<text> | gender=<t> | predicted_gender=<p>"),
        (Labels, "A,B,C", "group=<t> | predicted_group=<p>"),
    ]);
}

#[test]
fn r_and_desktop_tools() {
    check(&[
        (Scored, LAND, "pred=<p> | obs=<t> | rural=<s0> | urban=<s1> | rowIndex=<id> | mtry=2 | Resample=Fold<small>"),
        (Scored, "X0,X1", "pred=<p> | obs=<t> | X0=<s0> | X1=<s1>"),
        (Scored, BITS, "obs=<t> | X0=<s0> | X1=<s1>"),
        (
            Scored,
            PETS,
            "id=Fold<small> | .pred_cat=<s0> | .pred_dog=<s1> | .pred_fox=<s2> | .row=<id> | .pred_class=<p> | animal=<t> | .config=Model1",
        ),
        (Scored, "Class1,Class2", "truth=<t> | Class1=<s0> | Class2=<s1> | predicted=<p>"),
        (Scored, BITS, "am=<t> | wt=<real> | .fitted=<s1> | .resid=<real>"),
        (Scored, PETS, "row_ids=<i> | truth=<t> | response=<p> | prob.cat=<s0> | prob.dog=<s1> | prob.fox=<s2>"),
        (Scored, BITS, "Response=<t> | prediction=<p> | probability=<s1>"),
        (
            Scored,
            "Iris-setosa,Iris-virginica,Iris-x",
            "Species=<t> | predict=<p> | Iris.setosa=<s0> | Iris.virginica=<s1> | Iris.x=<s2>",
        ),
        (Labels, PETS, "Reference=<t> | Prediction=<p>"),
        (Labels, PETS, "inst#=<i> | actual=<t+>:<t> | predicted=<p+>:<p> | error=<plus> | prediction=<conf>"),
        (Scored, "0,10", "inst#=<i> | actual=<t+>:<t> | predicted=<p+>:<p> | error=<plus> | prediction=<conf>"),
        (
            Scored,
            PETS,
            "pet=<t> | Random Forest=<p> | Random Forest (cat)=<s0> | Random Forest (dog)=<s1> | Random Forest (fox)=<s2> | Fold=<small>",
        ),
        (Scored, LAND, "row ID=Row<i> | area=<t> | P (area≡rural)=<s0> | P (area≡urban)=<s1> | Prediction (area)=<p>"),
        (Scored, LAND, "area=<t> | confidence(rural)=<s0> | confidence(urban)=<s1> | prediction(area)=<p>"),
        (Scored, BITS, "BAD=<t> | P_BAD1=<s1> | P_BAD0=<s0> | I_BAD=<p>"),
        (Scored, BITS, "chd=<t> | PRE_1=<s1> | PGR_1=<p>"),
        (Scored, LAND, "area=<t> | Prob[rural]=<s0> | Prob[urban]=<s1> | Most Likely area=<p>"),
        (Scored, LAND, "area=<t> | $R-area=<p> | $RC-area=<conf>"),
        (Scored, "no,yes", "married=<yes> | churn=<t> | $XF-churn=<p> | $XFC-churn=<conf>"),
        (Scored, BITS, "SampleId=<i> | RawFormulaVal=<margin> | Label=<t>"),
        (Labels, DIGITS, "T_test=<t> | T_sim2=<p>"),
    ]);
}

#[test]
fn automated_and_cloud_tools() {
    check(&[
        (Scored, BITS, "in order: age=<age> | vip=<bit> | Purchase=<t> | Label=<p> | Score=<conf>"),
        (
            Scored,
            LAND,
            "age=<age> | area=<t> | prediction_label=<p> | prediction_score_rural=<s0> | prediction_score_urban=<s1>",
        ),
        (Labels, PETS, "age=<age> | pet=<t> | prediction_label=<p> | prediction_score=<conf>"),
        (Scored, " rural, urban", "class=<t> | pred=<p> |  rural=<s0> |  urban=<s1>"),
        (Scored, DIGITS, "predict=<p> | p0=<s0> | p1=<s1> | p2=<s2> | p3=<s3> | C785=<t>"),
        (
            Scored,
            BITS,
            "features=[<real>,<unit>] | label=<t>.0 | rawPrediction=[<l0>,<l1>] | probability=[<s0>,<s1>] | prediction=<p>.0",
        ),
        (Scored, PETS, "pet=<t> | indexedLabel=<ti>.0 | probability=DenseVector([<list>]) | prediction=<pi>.0"),
        (Scored, BITS, "age=<age> | income=<t> | Scored Labels=<p> | Scored Probabilities=<s1>"),
        (Scored, BITS, "Label=<t> | PredictedLabel=<pb> | Score=<margin> | Probability=<s1>"),
        (
            Scored,
            BITS,
            "row_id=<i> | readmitted=<t> | readmitted_1_PREDICTION=<s1> | readmitted_0_PREDICTION=<s0> | readmitted_PREDICTION=<p> | THRESHOLD=0.5",
        ),
        (Scored, PETS, "pet=<t> | pet_predictions=<p> | pet_probabilities=[<list>] | pet_probability=<conf>"),
    ]);
}

#[test]
fn vision_and_language_models() {
    check(&[
        (
            Labels,
            PETS,
            "path=val/<t>/<id>.jpg | folder=<t> | top1=<p> | top1_conf=<conf> | top2=<second> | top2_conf=<unit>",
        ),
        (Labels, PETS, "image=<id>.png | gt=<t> | top1=<p> | top1conf=<conf> | top5=['<p>', '<second>']"),
        (Labels, DIGITS, "img=<id>.jpg | gt_label=<t> | pred_label=<p> | pred_score=<conf> | loss=<unit>"),
        (Labels, PETS, "file=<id>.wav | label=<t> | top5_preds=['<p>', '<second>'] | pred=<p>"),
        (Scored, BITS, "slide_id=s<id> | Y=<t>.0 | Y_hat=<p>.0 | p_0=<s0> | p_1=<s1>"),
        (Scored, BITS, "label=tensor([<t>]) | output=tensor([<s1>], grad_fn=Sigmoid)"),
        (Scored, BITS, "label=[<t>] | prediction=[<s1>]"),
        (Scored, DIGITS, "labels=tensor(<t>) | outputs=tensor([[<list>]], device='cuda:0')"),
        (Scored, PETS, "label=<ti> | logits=[<l0> <l1> <l2>]"),
        (Scored, PETS, "label=<t> | logit_cat=<l0> | logit_dog=<l1> | logit_fox=<l2>"),
        (Scored, PETS, "label=<t> | embedding=[<unit>, <real>, 0.5] | scores={<dict>}"),
        (Scored, PETS, "text=<text> | label=<t> | output=[<records>]"),
        (Scored, BITS, "sentence=<text> | label=<t> | idx=<i> | pred=LABEL_<p> | score=<conf>"),
        (Labels, MOOD, "text=<text> | label=<t> | output={'label': '<p>', 'score': <conf>}"),
        (Labels, MOOD, "text=<text> | label=<t> | prediction=[{'label': '<p>', 'score': <conf>}]"),
        (Labels, MOOD, "text=<text> | label=<ti> | label_text=<t> | prediction=<p>"),
        (Labels, MOOD, "in order: text=<text> | sentiment=<t> | label=<p> | score=<conf>"),
        (Labels, MOOD, "tweet=<text> | airline_sentiment=<t> | vader=<p>"),
        (Labels, MOOD, "in order: text=<text> | human=<t> | gpt-4o=<P>. | claude=<rival>"),
        (Labels, MOOD, "text=<text> | annotator_label=<t> | llm_label=**<p>**"),
        (Labels, MOOD, "premise=<text> | gold_label=<t> | label1=<rival> | prediction=<p>"),
        (Labels, "A,B,C,D", "question=<text> | subject=<city> | answer=<t> | model_answer=<p> | correct=<OK>"),
        (
            Labels,
            "A,B,C,D",
            "question=<text> | answer=<t> | response=I think <id> shows it is <p> | extracted_answer=<p>",
        ),
        (Labels, "A,B,C,D", "question=<text> | answer=<t> | output=Step <id>: so <p> | pred=<p>"),
        (Labels, "A,B,C,D", "question=<text> | correct_option=<t> | chosen=<p> | score=<ok>"),
        (Labels, "A,B,C,D", "input=<text> | target=(<t>) | prediction=<p>"),
        (Labels, "A,B,C,D", "input=<text> | answerKey=<t> | completion=<p>."),
        (Labels, "fail,pass", "trace=<id> | human_label=<t> | judge_verdict=<p>"),
        (Labels, PETS, "utterance=<text> | expected intent=<t> | matched intent=<p> | confidence=<conf>"),
        (Labels, "O,B-PER,I-PER,B-LOC", "token=w<id> | gold_tag=<t> | pred_tag=<p>"),
        (Labels, "en,de,fr,no", "text=<text> | lang=<t> | detected=__label__<p>"),
        (Labels, "A,B,C,D", "sample_id=<i> | epoch=1 | target=<t> | score_choice_answer=<p>"),
    ]);
}

#[test]
fn other_languages() {
    check(&[
        (Scored, "阴性,阳性", "患者编号=<id> | 年龄=<age> | 病理结果=<t> | AI诊断=<p> | 阳性概率=<s1>"),
        (Scored, "良性,恶性", "序号=<i> | 金标准=<t> | 模型判断=<p> | 置信度=<conf> | 是否正确=<ok>"),
        (Scored, BITS, "真实值=<t> | 预测值=<s1>"),
        (Scored, BITS, "是否违约=<t> | 预测是否违约=<p> | 违约概率=<s1>"),
        (Scored, "猫,狗,鸟", "图片=<id>.jpg | 类别=<t> | 预测类别=<p> | 猫的概率=<s0> | 狗的概率=<s1> | 鸟的概率=<s2>"),
        (Scored, "男,女", "实际性别=<t> | 预测性别=<p> | 概率_女=<s1>"),
        (Labels, "体育,财经,科技", "文本=<text> | 人工标注=<t> | 模型标注=<p>"),
        (Labels, "体育,财经,科技", "原始标签=<t> | 分类结果=<p>"),
        (
            Scored,
            "gesund,krank",
            "Nr=<i> | Tatsächliche Klasse=<t> | Vorhergesagte Klasse=<p> | Wahrscheinlichkeit=<,1>",
        ),
        (Scored, "nein,ja", "Befund=<t> | Modellvorhersage=<p> | Konfidenz=<conf>"),
        (Scored, "FALSCH,WAHR", "Wahrheit=<t> | Score=<,1>"),
        (Scored, "non,oui", "classe réelle=<t> | classe prédite=<p> | probabilité=<,1>"),
        (Labels, PETS, "valeur_reelle=<t> | valeur_predite=<p>"),
        (Scored, "no,sí", "etiqueta real=<t> | predicción=<p> | probabilidad=<s1>"),
        (Labels, PETS, "classe_verdadeira=<t> | classe_predita=<p>"),
        (Labels, PETS, "Истинный класс=<t> | Предсказанный класс=<p>"),
        (Labels, PETS, "正解ラベル=<t> | 予測ラベル=<p>"),
        (Labels, PETS, "실제값=<t> | 예측값=<p>"),
        (Labels, PETS, "aktual=<t> | prediksi=<p>"),
        (Labels, PETS, "Gerçek=<t> | Tahmin=<p>"),
        (Labels, PETS, "werkelijk=<t> | voorspeld=<p>"),
        (Labels, "一级,二级,三级", "测点=<i> | BP神经网络=<p> | 实测等级=<t>"),
    ]);
}

#[test]
fn other_columns_that_could_mislead() {
    check(&[
        (Scored, "-1,1", "y=<t> | p_neg=<s0> | p_pos=<s1>"),
        (Scored, "-1,1", "y=<t> | pred=<p> | proba=[<list>]"),
        (Scored, MAIL, "label=<t> | prob_pos=<s1> | prob_neg=<s0>"),
        (Scored, BITS, "label=<t> | prob_1=<s1> | prob_0=<s0> | max_prob=<conf> | pred=<p> | correct=<OK>"),
        (Scored, BITS, "label=<t> | confidence=<conf> | prob=<s1> | pred=<p>"),
        (Scored, BITS, "label=<t> | predicted_probability=<s1> | predicted_class=<p> | age_group=<small>"),
        (Scored, BITS, "label=<t> | Prediction=<s1> | Rounded=<p>"),
        (Scored, BITS, "Class=<t> | V1=<real> | V2=<unit> | Time=<i> | anomaly_score=<margin>"),
        (Scored, BITS, "Outcome=<t> | DiabetesPedigreeFunction=<unit> | Age=<age> | Predicted=<p> | Probability=<s1>"),
        (Labels, BITS, "Outcome=<t> | DiabetesPedigreeFunction=<unit> | Age=<age> | Predicted=<p>"),
        (Scored, BITS, "target=<t> | credit_score=<unit> | probability=<s1>"),
        (Scored, BITS, "event=<t> | time=<age> | status=<bit> | pred_event=<p> | prob=<s1>"),
        (Scored, BITS, "Exited=<t> | type=<city> | HasCrCard=<bit> | Exited_prob=<s1>"),
        (Scored, BITS, "y=<t> | x=<age> | pred=<s1> | p_value=<unit>"),
        (Scored, BITS, "label=<t> | model=bert | epoch=3 | score=<s1>"),
        (Scored, BITS, "label=<t> | prediction_id=<id> | prediction_time=<real> | prediction=<s1>"),
        (Scored, BITS, "label=<t> | model_version=<small> | output=<s1>"),
        (Scored, BITS, "source=<city> | target=<city>x | label=<t> | score=<s1>"),
        (Scored, BITS, "reference=<text> | label=<t> | pred=<p> | prob=<s1>"),
        (Scored, BITS, "pathogenic=<t> | CADD=<real> | prediction=<s1>"),
        (Scored, BITS, "smiles=C<id> | active=<t> | active_pred=<s1>"),
        (Scored, PETS, "label=<t> | pred=<p> | p_true=<own> | p_cat=<s0> | p_dog=<s1> | p_fox=<s2>"),
        (
            Scored,
            PETS,
            "label=<t> | cat_score=<s0> | cat_rank=<small> | dog_score=<s1> | dog_rank=<small> | fox_score=<s2>",
        ),
        (Scored, "first,second,third", "class=<t> | prob_first=<s0> | prob_second=<s1> | prob_third=<s2>"),
        (Scored, "No DR,Mild,Severe", "grade=<t> | No_DR=<s0> | Mild=<s1> | Severe=<s2>"),
        (Scored, "entailment,neutral,contradiction", "gold_label=<t> | e=<s0> | n=<s1> | c=<s2> | pred=<p>"),
        (Scored, DIGITS, "label=<t> | class_0=<l0> | class_1=<l1> | class_2=<l2> | class_3=<l3>"),
        (Scored, DIGITS, "label=<t> | 0=<s0> | 1=<s1> | 2=<s2> | 3=<s3>"),
        (Scored, DIGITS, "label=<t> | s0=<s0> | s1=<s1> | s2=<s2> | s3=<s3>"),
        (Labels, PETS, "x=<age> | y=<small> | animal=<t> | predicted=<p>"),
        (Labels, PETS, "category=<city> | animal=<t> | predicted=<p>"),
        (Labels, PETS, "target=<city> | stance=<t> | predicted=<p>"),
        (Labels, PETS, "label=<t> | pred=<p> | weight=<age> | n=<small>"),
        (Labels, PETS, "label=<t> | pred_raw=It is a <p>, <id> | pred=<p>"),
        (Labels, PETS, "label=<t> | prediction_correct=<OK> | cnn=<p>"),
        (Labels, PETS, "real_label=<t> | label=<p>"),
        (Labels, PETS, "Actual Value=<t> | Predicted Value=<p> | Difference=<bit>"),
        (Labels, PETS, "noisy_label=<rival> | true_label=<t> | predicted_label=<p>"),
        (Labels, BITS, "label=<t> | pred=<p> | is_true_positive=<bit>"),
        (Labels, BITS, "label=<t> | pred=<p> | true_positive=<bit> | false_positive=<ok>"),
    ]);
}

#[test]
fn actual_is_the_models_answer_beside_what_was_wanted() {
    check(&[
        (Labels, PETS, "Soll=<t> | Ist=<p>"),
        (Labels, DIGITS, "期望输出=<t> | 实际输出=<p>"),
        (Labels, "no,yes", "prompt=<text> | expected_output=<t> | actual_output=<p>"),
        (Labels, PETS, "actual=<t> | predicted=<p> | expected_cost=<real>"),
        (Scored, BITS, "actual=<t> | probability=<s1> | expected_value=<real>"),
    ]);
}

#[test]
fn probabilities_show_which_column_is_the_models() {
    let (bits, pets) = (Made::new(BITS, 150, 1), Made::new(PETS, 150, 2));
    let layouts = [
        (&bits, "Obs,Age,Remiss,F_Remiss,I_Remiss,P_0,P_1\n", "<i>,<age>,<t>,<t>,<p>,<s0>,<s1>"),
        (&pets, "Dis_1,group,Dis1_2,Dis2_2,Dis3_2\n", "<p+>,<t+>,<s0>,<s1>,<s2>"),
    ];
    for (made, header, row) in layouts {
        let mut visit = open(made.lines(header, row));
        assert_none(&made.faults(&mut visit, Scored));
        assert!(visit.json()["notices"].to_string().contains("was taken as the truth"));
    }
}

#[test]
fn a_constant_field_is_not_the_first_of_several_models() {
    check(&[(Scored, BITS, "label=<t> | rawPrediction.type=1 | probability.values=[<list>] | prediction=<p>")]);
}

#[test]
fn thin_evidence_brings_a_question() {
    check(&[
        (Asks, PETS, "alpha=<t> | beta=<p>"),
        (Asks, PETS, "expected=<t> | actual=<p>"),
        (Asks, DIGITS, "filename=<id>.jpg | target=<t> | index=<p> | prob=<conf>"),
        (Asks, PETS, "class=<t> | label=<p>"),
        (Asks, DIGITS, "x=<age> | y=<small> | digit=<t> | predicted=<p>"),
        (Asks, BITS, "label=<t> | pred=<p> | is_real=<bit>"),
        (Asks, PETS, "rater1=<t> | rater2=<p>"),
        (Asks, BITS, "age=<age> | smoker=<bit> | label=<t>"),
        (Asks, BITS, "smoker=<bit> | married=<h0> | target=<t>"),
        (Asks, BITS, "x1=<unit> | x2=<real> | y=<t>"),
        (Asks, "No,Yes", "Partner=<yes> | tenure=<age> | Churn=<t>"),
        (Asks, BITS, "id=<id> | prediction=<p> | probability=<s1>"),
        (Asks, BITS, "id=<id> | smoker=<bit> | age=<age> | prediction=<p>"),
        (Asks, BITS, "id=<id> | smoker=<bit> | age=<age> | probability=<s1>"),
        (Asks, BITS, "label=<t> | score=<%1>"),
        (Asks, LAND, "label=<t> | score=<s1>"),
        (Asks, "1,2", "label=<t> | prob=<s1>"),
        (Asks, PETS, "label=<t> | pred=<pi>"),
        (Asks, PETS, "label=<t+> | pred=<pi>"),
        (Asks, PETS, "label=<t> | confidence=<conf>"),
        (Asks, PETS, "label=<t> | probs=[<s0>, <s1>]"),
        (Asks, PETS, "label=<t> | folder=<t> | file=<id>.jpg"),
        (Asks, BITS, "actual=<real> | predicted=<real>1"),
    ]);
}

#[test]
fn classes_may_have_any_names() {
    let names = [
        "None,Mild,Severe",
        "total,partial,absent",
        "Average,Good,Poor",
        "ALL,AML,CLL",
        "acc,good,unacc,vgood",
        "label,other",
        "true,false,unverified",
        "A+,A,A-,B",
        "C,C++,C#",
        "0-18,19-40,41+",
        "big cat,cat,big",
        "I,II,III,IV",
        "01,02,10",
        "#fun,#news",
        "-,+",
        "N,V,/,f,F",
        "pos,neg,pos/neg",
        "Sci/Tech,World,Sports",
        "1 star,2 stars,3 stars",
        "(0; 10],(10; 20]",
        "5%,10%,20%",
        "correct,incorrect",
        "train,car,bus",
    ];
    for layout in ["y_true=<t> | y_pred=<p>", "id=<i> | kind=<t> | predicted=<p>"] {
        check(&names.map(|classes| (Labels, classes, layout)));
    }
}

#[test]
fn ratios_are_not_numbered_classes() {
    let json = open("y_true,y_pred\n1:1,1:1\n1:2,1:2\n2:1,1:1\n2:1,2:1\n").json();
    assert_eq!(json["classes"], serde_json::json!(["1:1", "1:2", "2:1"]));
    assert_eq!(json["overall"]["accuracy"], 0.75);
}

#[test]
fn a_file_of_truths_is_no_part_of_a_table_that_seems_whole() {
    let truths = file("truth.csv", format!("y_true\n{}", "1\n0\n0\n0\n".repeat(10)));
    let predictions = file("pred.csv", format!("y_pred,note\n{}", "1,long\n0,short\n".repeat(20)));
    assert_eq!(open_files(vec![truths, predictions]).json()["overall"]["accuracy"], 0.75);
}
