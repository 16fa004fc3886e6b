import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    locale: "en",
    viewport: { width: 1280, height: 800 },
    launchOptions: { executablePath: process.env.TILTLAB_BROWSER || undefined, args: ["--disable-gpu"] },
  },
});
