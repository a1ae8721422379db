import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: true,
  retries: 0,
  workers: 1,
  reporter: "list",
  // These only end a test that hangs; no test asserts how long anything takes.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1440, height: 1000 },
    locale: "en-US",
    permissions: ["clipboard-read", "clipboard-write"],
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
