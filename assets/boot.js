// Fetches everything that the page will ever need, shuts it off from the network, and starts it.

// The smallest module with a SIMD instruction: one function that makes a vector.
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
// Style attributes stay allowed because Chromium checks those of a table that is copied for Word.
const OFFLINE_POLICY = "script-src 'wasm-unsafe-eval'; connect-src 'none'; style-src 'none'; style-src-attr 'unsafe-inline'; worker-src blob:";

const placeholder = document.getElementById("starting");
const message = document.getElementById("start-message");
const progress = placeholder.querySelector("progress");
const links = [...document.querySelectorAll("link[data-asset]")];
const allBytes = links.reduce((sum, link) => sum + Number(link.dataset.bytes ?? 0), 0);
let bytesFetched = 0;

/** Gives the placeholder the language and the theme that the page will start in, and tells whether that is Chinese. */
function followPreferences() {
  let stored;
  try {
    stored = JSON.parse(localStorage.getItem("diagonal.preferences"));
  } catch {
    // Storage may be denied or damaged, and then the browser's own settings hold.
  }
  const isChinese = String(stored?.language ?? navigator.language).startsWith("zh");
  document.documentElement.dataset.theme = (stored?.dark ?? matchMedia("(prefers-color-scheme: dark)").matches) ? "dark" : "light";
  if (isChinese) {
    document.documentElement.lang = "zh-CN";
    placeholder.querySelectorAll("[data-zh]").forEach((each) => (each.textContent = each.dataset.zh));
  }
  return isChinese;
}

/** Keeps whatever is dropped or picked until the page calls `takeEarlyFiles`. */
function holdFiles(isChinese) {
  const listening = new AbortController();
  const listen = (type, listener) => addEventListener(type, listener, { signal: listening.signal });
  let held = [];
  const hold = (files) => {
    if (files.length === 0 || document.documentElement.dataset.state === "error") return;
    held = [...files];
    const names = held.map((file) => file.name).join(", ");
    message.textContent = isChinese ? `启动后将打开 ${names}` : `${names} will open once Diagonal has started`;
  };
  // Left to itself, the browser would leave the page for the dropped file.
  listen("dragover", (event) => event.preventDefault());
  listen("drop", (event) => {
    event.preventDefault();
    hold(event.dataTransfer.files);
  });
  listen("change", (event) => hold(event.target.files));
  window.takeEarlyFiles = () => {
    listening.abort();
    return held.splice(0);
  };
}

function refuse(reason) {
  message.textContent = reason;
  placeholder.classList.add("refused");
  document.documentElement.dataset.state = "error";
}

async function fetchAsset(link) {
  const response = await fetch(link.href);
  if (!response.ok) throw new Error(`${link.href}: ${response.status}`);
  const [chunks, reader] = [[], response.body.getReader()];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    bytesFetched += read.value.length;
    if (allBytes > 0) progress.value = bytesFetched / allBytes;
  }
  const [name, content] = [link.dataset.asset, new Blob(chunks)];
  return [name, name.endsWith("-module") ? await WebAssembly.compile(await content.arrayBuffer()) : content];
}

async function boot() {
  holdFiles(followPreferences());
  // The page's own script comes after this one.
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  if (!globalThis.WebAssembly?.validate(new Uint8Array(SIMD_PROBE))) {
    return refuse(
      "Diagonal needs WebAssembly with SIMD, which this browser lacks. Use Chrome 111, Firefox 127, Safari 16.4 or newer. " +
        "此浏览器不支持 WebAssembly SIMD，请使用 Chrome 111、Firefox 127、Safari 16.4 或更新的版本。",
    );
  }
  try {
    window.assets = Object.fromEntries(await Promise.all(links.map(fetchAsset)));
    await parsed;
    // Policies only add up, and workers inherit them: from here on nothing can be fetched, not even from this origin.
    document.head.append(Object.assign(document.createElement("meta"), { httpEquiv: "Content-Security-Policy", content: OFFLINE_POLICY }));
    await wasm_bindgen({ module_or_path: window.assets["page-module"] });
  } catch (error) {
    refuse(`Diagonal could not start. Reload the page. 启动失败，请刷新页面。 (${error.message})`);
  }
}

boot();
