import js from "@eslint/js";
import playwright from "eslint-plugin-playwright";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results", "**/node_modules"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["assets/*.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, wasm_bindgen: "readonly" } },
  },
  {
    // These run in Node, and hand functions to a browser.
    files: ["*.js", "tests/browser/**", "bench/**/*.mjs", "scripts/*.mjs"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  { ...playwright.configs["flat/recommended"], files: ["tests/browser/*.spec.js"] },
  {
    files: ["tests/browser/*.spec.js"],
    rules: {
      "playwright/expect-expect": ["error", { assertFunctionPatterns: ["^expect"] }],
      // Tests work out their own answers, which takes conditions. A conditional expect is still refused.
      "playwright/no-conditional-in-test": "off",
    },
  },
];
