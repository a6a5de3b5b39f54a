// Biome lints the scripts. This refuses what the oldest supported Safari lacks, by MDN's data.

import mdn from "@mdn/browser-compat-data" with { type: "json" };
import project from "./package.json" with { type: "json" };

const floor = project.browserslist[0].split(" ")[1];
const message = `Safari ${floor} does not have this.`;

const works = ({ __compat }) =>
  [__compat?.support.safari_ios]
    .flat()
    .some((one) => Number.parseFloat(one?.version_added) <= floor && !one.prefix && !one.flags);

const kinds = Object.entries({ ...mdn.api, ...mdn.javascript.builtins });
const members = kinds.flatMap(([kind, features]) =>
  Object.entries(features)
    .filter(([key]) => key !== "__compat")
    .map(([key, feature]) => ({ kind, name: key.replace(/_static$/, ""), works: works(feature) })),
);
const present = new Set(members.filter((one) => one.works).map((one) => one.name));
const oldKinds = new Set(kinds.filter(([, kind]) => works(kind)).map(([name]) => name));
const missing = members.filter((one) => !one.works && oldKinds.has(one.kind));

const globals = [
  ...kinds.map(([name]) => name).filter((name) => !oldKinds.has(name)),
  ...missing.filter((one) => one.kind === "Window").map((one) => one.name),
];
// ESLint knows no types, so a name that works on something else is refused only after its class's.
const properties = missing.map(({ kind, name }) =>
  present.has(name) ? { object: kind, property: name, message } : { property: name, message },
);
const syntax = [
  "StaticBlock",
  String.raw`Literal[regex.pattern=/\(\?<[=!]/]`,
  ...missing
    .filter((one) => one.name === one.kind)
    .map((one) => `NewExpression[callee.name="${one.kind}"]`),
];

export default [
  { ignores: ["static/vendor"] },
  {
    languageOptions: { ecmaVersion: 2022 },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      "no-restricted-globals": [
        "error",
        ...[...new Set(globals)].map((name) => ({ name, message })),
      ],
      "no-restricted-properties": [
        "error",
        ...new Map(properties.map((one) => [`${one.object}.${one.property}`, one])).values(),
      ],
      // Not a matter of browsers: these are served inside board/play.js, and would run twice.
      "no-restricted-imports": ["error", { patterns: ["../board/outbox.js", "../board/input.js"] }],
      "no-restricted-syntax": ["error", ...syntax.map((selector) => ({ selector, message }))],
    },
  },
];
