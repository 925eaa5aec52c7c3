import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    // A page's scripts share one scope, so tsc, which reads them together, finds undefined names.
    files: ["viewer/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: {
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local" }],
      "max-len": ["error", { code: 120, ignoreTemplateLiterals: true, ignoreStrings: true }],
      eqeqeq: "error",
      "prefer-const": "error",
    },
  },
];
