// Refuses what the oldest supported Safari lacks, and sides that would not mirror in Arabic.
// The two sets of browser data each know features that the other does not.

export default {
  plugins: [
    "stylelint-browser-compat",
    "stylelint-no-unsupported-browser-features",
    "stylelint-use-logical",
  ],
  reportNeedlessDisables: true,
  rules: {
    // A page still works without any of those that are let through.
    "plugin/browser-compat": [
      true,
      {
        allow: {
          partialImplementation: true,
          features: [
            "at-rules.media.forced-colors",
            "at-rules.media.scripting",
            "at-rules.page",
            "properties.content-visibility",
            "properties.forced-color-adjust",
            "properties.overscroll-behavior-y",
            "selectors.-moz-progress-bar",
            // We use these values in grids, where they work.
            "properties.align-content.flex_context.start_end",
          ],
        },
      },
    ],
    "plugin/no-unsupported-browser-features": [
      true,
      {
        ignorePartialSupport: true,
        ignore: [
          "css-content-visibility",
          "css-media-scripting",
          "css-overscroll-behavior",
          "css-paged-media",
          "css3-cursors",
          "css3-cursors-grab",
        ],
      },
    ],
    // Both sets of data miss this one.
    "declaration-property-value-disallowed-list": { "/^overflow/": ["clip"] },
    "csstools/use-logical": ["always", { except: [/top|bottom|width|height/] }],
  },
  // The table is never mirrored.
  overrides: [{ files: ["static/board/table.css"], rules: { "csstools/use-logical": null } }],
};
