/** Lets a test keep the workers' replies from the page, so that a load lasts for as long as it needs. Call it before the visit. */
export async function holdReplies(page) {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
        this.addEventListener("message", (event) => {
          if (!window.heldReplies) return;
          event.stopImmediatePropagation();
          const deliver = () => this.dispatchEvent(new MessageEvent("message", { data: event.data }));
          // A reply that comes unasked has the number 0.
          window.heldReplies.push(Object.assign(deliver, { isAnswer: event.data[0] !== 0 }));
        });
      }
    };
  });
  return {
    hold: () => page.evaluate(() => (window.heldReplies = [])),
    /** Lets the next answer to a request through, and goes on holding. */
    async releaseAnswer() {
      await page.waitForFunction(() => window.heldReplies.some((reply) => reply.isAnswer));
      await page.evaluate(() => {
        const replies = window.heldReplies;
        window.heldReplies = null;
        replies.forEach((deliver) => deliver());
        window.heldReplies = [];
      });
    },
    release: () =>
      page.evaluate(() => {
        const replies = window.heldReplies;
        window.heldReplies = null;
        replies.forEach((deliver) => deliver());
      }),
  };
}
