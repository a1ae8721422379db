/** Lets a test keep the workers' replies from the page, so that a load lasts for as long as it needs. Call it before the visit. */
export async function holdReplies(page) {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
        this.addEventListener("message", (event) => {
          if (!window.heldReplies) return;
          event.stopImmediatePropagation();
          window.heldReplies.push(() => this.dispatchEvent(new MessageEvent("message", { data: event.data })));
        });
      }
    };
  });
  return {
    hold: () => page.evaluate(() => (window.heldReplies = [])),
    release: () =>
      page.evaluate(() => {
        const replies = window.heldReplies;
        window.heldReplies = null;
        replies.forEach((deliver) => deliver());
      }),
  };
}
