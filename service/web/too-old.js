// Written in ES5, so that a browser which cannot run the pages can still say so.

(function () {
  var hasSelector = window.CSS && CSS.supports && CSS.supports("selector(:has(a))");
  var isRecent = hasSelector && [].toSorted && window.AbortSignal && AbortSignal.timeout && window.Intl.Segmenter;
  document.getElementById("too-old").hidden = Boolean(isRecent);
})();
