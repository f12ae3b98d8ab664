import { redraw } from "./redraw.js";

const CHOICE = "fogline.theme";
const system = matchMedia("(prefers-color-scheme: dark)");

export function isDark() {
  return (localStorage.getItem(CHOICE) ?? (system.matches ? "dark" : "light")) === "dark";
}

export function switchTheme() {
  localStorage.setItem(CHOICE, isDark() ? "light" : "dark");
  apply();
}

function apply() {
  document.documentElement.style.colorScheme = isDark() ? "dark" : "light";
  redraw();
}

system.addEventListener("change", apply);
apply();
