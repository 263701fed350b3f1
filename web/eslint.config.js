import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

export default defineConfig(
  { ignores: ["test-results", "playwright-report"] },
  js.configs.recommended,
  {
    files: ["**/*.{ts,tsx}"],
    extends: [ts.configs.recommendedTypeChecked, hooks.configs["recommended-latest"]],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: { eqeqeq: "error", "react-hooks/exhaustive-deps": "error" },
  },
  {
    // The report is built from these, and has no WebAssembly.
    files: ["src/{annotated,board,chess,line,report,ui}/**"],
    rules: {
      "@typescript-eslint/no-restricted-imports": ["error", { paths: [{ name: "tactica", allowTypeImports: true }] }],
    },
  },
);
