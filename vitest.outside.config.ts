import { defineConfig } from "vitest/config";

// Checks against published boards and Debian's level sets, which are not part of the project.
export default defineConfig({
  test: { include: ["test/outside/**/*.test.ts"], testTimeout: 1_200_000 },
});
