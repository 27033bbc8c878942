/** The verdict, its warnings and the notice. */

import { appendElement } from "../src/dom";
import type { CheckReport } from "../src/protocol";
import { getButton, getElement } from "./elements";

const MAX_WARNING_COUNT = 20;

type Verdict = CheckReport["verdict"] | "invalid" | "pending";

export function showVerdict(verdict: Verdict, summary: string, warnings: string[] = []): void {
  getElement("verdict").className = verdict;
  getElement("verdict").textContent = summary.charAt(0).toUpperCase() + summary.slice(1);
  getElement("warnings").replaceChildren();
  for (const warning of warnings.slice(0, MAX_WARNING_COUNT)) {
    appendElement(getElement("warnings"), "li", { textContent: `Warning: ${warning}` });
  }
  getButton("proof").disabled = verdict !== "winnable";
  getButton("search-longer").hidden = verdict !== "unproven";
}

/** Shows `message` until the level next changes. */
export function showNotice(message: string): void {
  getElement("notice").textContent = message;
}

export function appendNotice(message: string): void {
  showNotice(`${getElement("notice").textContent} ${message}`.trim());
}
