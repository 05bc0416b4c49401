import js from "@eslint/js";
import globals from "globals";

/** The page's imports point one way: each of these may import only from those after it. */
const LAYERS = ["main.js", "modes/**", "views/**", "model/**"];

const layering = LAYERS.slice(1).map((layer, above) => ({
  files: [`src/web/${layer}`],
  rules: {
    "no-restricted-imports": [
      "error",
      { patterns: LAYERS.slice(0, above + 1).map((outer) => `**/${outer}`) },
    ],
  },
}));

export default [
  { ignores: ["build*/", ".cache/"] },
  js.configs.recommended,
  { rules: { curly: "error", eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["src/web/**"],
    rules: {
      // Text from the address or the service must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  ...layering,
  {
    files: ["src/web/**"],
    ignores: ["src/web/model/**"],
    languageOptions: { globals: globals.browser },
  },
  // The model has no DOM, so it runs in Node as well.
  { files: ["src/web/model/**"], languageOptions: { globals: globals["shared-node-browser"] } },
  { ignores: ["src/web/**"], languageOptions: { globals: globals.node } },
];
