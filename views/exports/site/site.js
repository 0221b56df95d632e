// Light and dark. It runs before the page is drawn, so that no page flashes in the wrong one.
"use strict";

const root = document.documentElement;

// Some browsers refuse storage to pages opened from a folder; the choice then lasts for one page.
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

root.dataset.theme = withStorage((storage) => storage.getItem("lorefold-theme")) ?? "";

function switchTheme() {
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "light" : "dark";
  withStorage((storage) => storage.setItem("lorefold-theme", root.dataset.theme));
}

document.addEventListener("DOMContentLoaded", () => document.getElementById("theme").addEventListener("click", switchTheme));
