// Runs before the page's own scripts. Every time ends at the first frame after the page has settled.
(() => {
  const state = () => document.documentElement.dataset.state;
  const frame = () => new Promise(requestAnimationFrame);

  async function settle(isDone = () => true) {
    do await new Promise((next) => setTimeout(next));
    while (state() === "busy" || !isDone());
  }

  let downloads = 0;
  const click = HTMLAnchorElement.prototype.click;
  HTMLAnchorElement.prototype.click = function () {
    downloads++;
    click.call(this);
  };

  /** From the file input's next change. It does not poll, which would take time from the workers. */
  window.watchLoad = () => {
    window.load = new Promise((done) => {
      let [start, stall] = [0, 0];
      const tasks = new PerformanceObserver((list) => (stall = Math.max(stall, ...list.getEntries().map((task) => task.duration))));
      tasks.observe({ type: "longtask" });
      addEventListener("change", () => (start = performance.now()), { capture: true, once: true });
      new MutationObserver(async () => {
        if (state() === "busy") return;
        await frame();
        const ms = performance.now() - start;
        // The task that drew the results is reported only after it has ended.
        setTimeout(() => done({ state: state(), ms, stall }), 50);
      }).observe(document.documentElement, { attributeFilter: ["data-state"] });
    });
  };

  /** The 95th percentile of forty moves, from input to redrawn. */
  window.timeSlider = async (slider) => {
    const times = [];
    for (let step = 1; step <= 40; step++) {
      await frame();
      const start = performance.now();
      slider.value = Number(slider.min) + (slider.max - slider.min) * ((step * 0.618) % 1);
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await settle();
      times.push(performance.now() - start);
    }
    return times.sort((a, b) => a - b)[37];
  };

  /** Clicks a button, or picks `option` in a list. One that `saves` is timed up to its download. */
  window.timeControl = async (control, { option, saves }) => {
    await frame();
    const [start, before] = [performance.now(), downloads];
    if (option === null) {
      control.click();
    } else {
      control.value = [...control.options].find(({ text }) => text === option).value;
      control.dispatchEvent(new Event("change", { bubbles: true }));
    }
    await settle(() => !saves || downloads > before || performance.now() - start > 60_000);
    await frame();
    if (state() !== "ready" || (saves && downloads === before)) throw new Error(`no result, and the page is in state ${state()}`);
    return performance.now() - start;
  };
})();
