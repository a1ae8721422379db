// The in-browser peers: each turns a File into columns, and `score` does the rest.
// Loading a library is not timed and nothing is drawn, which favours them.
import * as duckdb from "@duckdb/duckdb-wasm";
import { inferSchema, initParser } from "udsv";
import * as XLSX from "xlsx";

/** Average precision and ROC AUC of `scores`, where `isHit(row)` marks the positives. */
function ranked(scores, isHit) {
  const both = new Float64Array(scores.length);
  let [front, back] = [0, scores.length];
  for (let row = 0; row < scores.length; row++) both[isHit(row) ? front++ : --back] = scores[row];
  const [hits, misses] = [both.subarray(0, front).sort(), both.subarray(front).sort()];
  let [h, m, ap, auc] = [hits.length, misses.length, 0, 0];
  while (h > 0) {
    const [cut, before] = [hits[h - 1], h];
    while (h > 0 && hits[h - 1] === cut) h--;
    while (m > 0 && misses[m - 1] > cut) m--;
    const notAbove = m;
    while (m > 0 && misses[m - 1] === cut) m--;
    const tp = hits.length - h;
    ap += ((before - h) * tp) / (tp + misses.length - m);
    auc += ((before - h) * (m + notAbove)) / 2;
  }
  return [ap / hits.length, auc / hits.length / misses.length];
}

function answer(accuracy, areas) {
  const mean = (k) => areas.reduce((sum, pair) => sum + pair[k], 0) / areas.length;
  return areas.length ? { accuracy, average_precision: mean(0), roc_auc: mean(1) } : { accuracy };
}

function scoreMultilabel({ label, pred_label, pred_scores }) {
  const [truth, vectors] = [label, pred_scores].map((cells) => cells.map((cell) => JSON.parse(cell)));
  const right = label.reduce((sum, cell, row) => sum + (cell === pred_label[row]), 0);
  const areas = vectors[0].map((_, k) => ranked(vectors.map((v) => v[k]), (row) => truth[row].includes(k)));
  return answer(right / label.length, areas);
}

function score(columns) {
  if (columns.pred_scores) return scoreMultilabel(columns);
  const codes = new Map();
  const encode = (name) => codes.get(name) ?? codes.set(name, codes.size).get(name);
  const [truth, predicted] = [columns.y_true, columns.y_pred].map((cells) => {
    const encoded = new Uint16Array(cells.length);
    for (let row = 0; row < cells.length; row++) encoded[row] = encode(cells[row]);
    return encoded;
  });
  const counts = new Uint32Array(codes.size ** 2);
  for (let row = 0; row < truth.length; row++) counts[truth[row] * codes.size + predicted[row]]++;
  const right = [...codes.values()].reduce((sum, k) => sum + counts[k * codes.size + k], 0);
  const areas = [...codes].flatMap(([name, k]) => {
    const scores = columns[`prob_${name}`] ?? (String(name) === "1" ? columns.y_score : undefined);
    return scores ? [ranked(scores, (row) => truth[row] === k)] : [];
  });
  return answer(right / truth.length, areas);
}

const peers = {
  async "DuckDB-Wasm"() {
    const db = new duckdb.AsyncDuckDB(new duckdb.VoidLogger(), new Worker("duckdb-browser-eh.worker.js"));
    await db.instantiate("duckdb-eh.wasm");
    const sql = await db.connect();
    return async (file) => {
      await db.registerFileHandle("f.csv", file, duckdb.DuckDBDataProtocol.BROWSER_FILEREADER, true);
      const head = await file.slice(0, 200).text();
      if (head.startsWith("id,y_true,y_pred\n")) {
        const counts = (await sql.query("select y_true = y_pred as hit, count(*)::double as n from 'f.csv' group by y_true, y_pred")).toArray();
        const total = (rows) => rows.reduce((sum, row) => sum + row.n, 0);
        return answer(total(counts.filter((row) => row.hit)) / total(counts), []);
      }
      const labels = head.includes("y_score") ? "replace (y_true::utinyint as y_true, y_pred::utinyint as y_pred)" : "";
      const table = await sql.query(`select * exclude (id) ${labels} from 'f.csv'`);
      return score(Object.fromEntries(table.schema.fields.map(({ name }) => [name, table.getChild(name).toArray()])));
    };
  },
  uDSV: () => async (file) => {
    let parser;
    const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
    let schema;
    for (let chunk; !(chunk = await reader.read()).done; ) {
      if (!parser) {
        schema = inferSchema(chunk.value);
        for (const column of schema.cols) if (column.type === "j") column.type = "s";
        parser = initParser(schema);
      }
      parser.chunk(chunk.value, parser.typedCols);
    }
    const columns = parser.end();
    return score(Object.fromEntries(schema.cols.map(({ name }, k) => [name, columns[k]])));
  },
  SheetJS: () => async (file) => {
    const book = XLSX.read(await file.arrayBuffer(), { dense: true, cellText: false, cellHTML: false });
    const [head, ...rows] = XLSX.utils.sheet_to_json(book.Sheets[book.SheetNames[0]], { header: 1 });
    return score(Object.fromEntries(head.map((name, k) => [name, rows.map((row) => row[k])])));
  },
};

window.timePeer = async (name) => {
  const run = await peers[name]();
  const start = performance.now();
  const result = await run(document.querySelector("input").files[0]);
  return { ms: performance.now() - start, answer: result };
};
