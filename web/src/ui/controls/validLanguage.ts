// uPlot throws while it loads unless navigator.language is a language tag. On Linux with no locale set, WebKit gives "C".
try {
  Intl.getCanonicalLocales(navigator.language);
} catch {
  Object.defineProperty(navigator, "language", { value: "en" });
}
