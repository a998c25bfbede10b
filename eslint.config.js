// ESLint stays at version 9, the last that runs on Debian 12's Node 18, and so do its plugins.

import css from "@eslint/css";
import js from "@eslint/js";
import support from "@mdn/browser-compat-data/forLegacyNode";
import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";
import globals from "globals";

const OLDEST_IOS = 16;
// A browser that ignores these loses only polish.
const OPTIONAL = /^(auto-phrase|cursor|field-sizing|overflow-(anchor|clip-margin)|resize|scrollbar-\w+|text-wrap)$/;

function isMissing(feature) {
  const since = ({ version_added: version }) => parseFloat(String(version).replace("≤", ""));
  const isThere = (each) => !each.prefix && !each.flags && since(each) <= OLDEST_IOS;
  return feature?.__compat && ![feature.__compat.support.safari_ios].flat().some(isThere);
}

// The plugin's own `use-baseline` knows years and not browsers, and does not look into custom properties.
const styleSupport = {
  create(context) {
    const { properties, selectors, types, "at-rules": atRules } = support.css;
    const check = (node, name, feature) =>
      isMissing(feature) && !OPTIONAL.test(name) && context.report({ node, message: `iOS ${OLDEST_IOS} lacks ${name}.` });
    return {
      Atrule: (node) => check(node, node.name, atRules[node.name]),
      "Rule Rule": (node) => check(node, "nesting", selectors.nesting),
      "PseudoClassSelector, PseudoElementSelector": (node) => check(node, node.name, selectors[node.name]),
      Declaration(node) {
        const { sourceCode } = context;
        const [own, value] = [properties[node.property], sourceCode.getText(node.value)];
        const beside = sourceCode.getParent(node).children ?? [];
        if (!beside.some(({ property }) => property === `-webkit-${node.property}`)) check(node, node.property, own);
        if (OPTIONAL.test(node.property)) return;
        for (const [, name, call] of value.matchAll(/([\w-]+)(\()?/g)) {
          check(node, name, call ? types[name] ?? types.color[name] : own?.[name]);
        }
        if (value.includes('" / "')) check(node, "alternative text", own?.alt_text);
      },
    };
  },
};

const scripts = [
  js.configs.recommended,
  compat.configs["flat/recommended"],
  esx.configs["flat/restrict-to-es2023"],
  esx.configs["flat/no-set-methods"],
  {
    languageOptions: { globals: globals.browser },
    // The pages test for these before they use them.
    settings: {
      browsers: [`ios_saf ${OLDEST_IOS}.0`],
      "es-x": { aggressive: true },
      polyfills: ["Notification", "navigator.wakeLock"],
    },
    // Older than ES2023, and yet in Safari only from 16.4.
    rules: { "es-x/no-regexp-lookbehind-assertions": "error", "es-x/no-class-static-block": "error" },
  },
];

export default [
  ...scripts.map((config) => ({ ...config, files: ["**/*.js"] })),
  { files: ["service/api/docs/*.js"], languageOptions: { globals: { SwaggerUIBundle: "readonly" } } },
  { files: ["service/web/too-old.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  {
    files: ["service/web/**/*.css"],
    language: "css/css",
    plugins: { css, pages: { rules: { "style-support": styleSupport } } },
    rules: { "pages/style-support": "error" },
  },
];
