// Files to open, and naive counts to check the page against.
import { readFileSync } from "node:fs";

const read = (path) => readFileSync(new URL(path, import.meta.url));

export const caseFile = (name) => ({ name, mimeType: "", buffer: read(`../../cases/${name}`) });
export const sampleFile = (name) => ({ name, mimeType: "", buffer: read(`../../../assets/samples/${name}`) });
export const textFile = (name, text) => ({ name, mimeType: "", buffer: Buffer.from(text) });

/** What scikit-learn says of a file in tests/cases. */
export const answersFor = (name) => JSON.parse(read("../../cases/cases.json")).find(({ files }) => files[0] === name).expect;

export function csvFile(name, rows) {
  const cell = (value) => (/[",]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value);
  const lines = [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => cells.map(cell).join(","));
  return textFile(name, `${lines.join("\n")}\n`);
}

/** For a CSV with no quoted cell. */
export function parseCsv(content) {
  const [header, ...lines] = String(content).trim().split(/\r?\n/).map((line) => line.split(","));
  return lines.map((cells) => Object.fromEntries(header.map((name, at) => [name, cells[at]])));
}

function seeded(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

const rounded = (value) => Number(value.toFixed(4));

export function binaryRows(count) {
  const random = seeded(1);
  return Array.from({ length: count }, () => {
    const y_true = Number(random() < 0.4);
    const y_score = rounded(0.25 * y_true + 0.375 * (random() + random()));
    return { y_true, y_pred: Number(y_score >= 0.5), y_score };
  });
}

export const classNames = (count) => Array.from({ length: count }, (_, at) => `class ${at}`);

export function multiclassRows(names, perClass = 20) {
  const random = seeded(2);
  return Array.from({ length: names.length * perClass }, (_, at) => {
    const miss = random() < 0.75 ? 0 : 1 + Math.floor(random() ** 3 * names.length);
    return { label: names[at % names.length], prediction: names[(at + miss) % names.length] };
  });
}

/** Adds a probability for each class, the highest being the prediction's. */
export function withScores(rows, names) {
  const random = seeded(3);
  return rows.map((row) => {
    const weights = names.map((name) => random() + (name === row.prediction ? 1.5 : name === row.label ? 0.4 : 0));
    const total = weights.reduce((sum, weight) => sum + weight);
    return { ...row, ...Object.fromEntries(names.map((name, at) => [`prob_${name}`, rounded(weights[at] / total)])) };
  });
}

export function withConfidence(rows) {
  const random = seeded(4);
  return rows.map((row) => ({ ...row, confidence: rounded(0.4 + 0.4 * random() + (row.label === row.prediction ? 0.19 : 0)) }));
}

export function matrixOf(rows, classes, truthOf, predictionOf, weightOf = () => 1) {
  const matrix = classes.map(() => classes.map(() => 0));
  for (const row of rows) matrix[classes.indexOf(truthOf(row))][classes.indexOf(predictionOf(row))] += weightOf(row);
  return matrix;
}

export const matrixAt = (rows, threshold) =>
  matrixOf(rows, [0, 1], (row) => Number(row.y_true), (row) => Number(row.y_score >= threshold));

export const labelMatrix = (rows, classes) => matrixOf(rows, classes, (row) => row.label, (row) => row.prediction);
