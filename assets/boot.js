// Fetches everything that the page will ever need, shuts it off from the network, and starts it.

// The smallest module with a SIMD instruction: one function that makes a vector.
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
// Style attributes stay allowed because Chromium checks those of a table that is copied for Word.
const OFFLINE_POLICY = "script-src 'wasm-unsafe-eval'; connect-src 'none'; style-src 'none'; style-src-attr 'unsafe-inline'; worker-src blob:";

function refuse(message) {
  document.getElementById("starting").textContent = message;
  document.documentElement.dataset.state = "error";
}

async function fetchAsset(link) {
  const response = await fetch(link.href);
  if (!response.ok) throw new Error(`${link.href}: ${response.status}`);
  const name = link.dataset.asset;
  return [name, name.endsWith("-module") ? await WebAssembly.compile(await response.arrayBuffer()) : await response.blob()];
}

async function boot() {
  if (!globalThis.WebAssembly?.validate(new Uint8Array(SIMD_PROBE))) {
    return refuse(
      "Diagonal needs WebAssembly with SIMD, which this browser lacks. Use Chrome 111, Firefox 127, Safari 16.4 or newer. " +
        "此浏览器不支持 WebAssembly SIMD，请使用 Chrome 111、Firefox 127、Safari 16.4 或更新的版本。",
    );
  }
  try {
    window.assets = Object.fromEntries(await Promise.all([...document.querySelectorAll("link[data-asset]")].map(fetchAsset)));
    // Policies only add up, and workers inherit them: from here on nothing can be fetched, not even from this origin.
    document.head.append(Object.assign(document.createElement("meta"), { httpEquiv: "Content-Security-Policy", content: OFFLINE_POLICY }));
    await wasm_bindgen({ module_or_path: window.assets["page-module"] });
  } catch (error) {
    refuse(`Diagonal could not start. Reload the page. 启动失败，请刷新页面。 (${error.message})`);
  }
}

boot();
