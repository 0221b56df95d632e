// Import: from the drop, through the plan, to the outcome. The work goes on while other pages are looked at.

import { get, post } from "../api.js";
import { announce } from "../changes.js";
import { fill, h, keepingFocus } from "../dom.js";
import { send } from "../files.js";
import { complain } from "../messages.js";
import { address } from "../routes.js";
import { button, empty, filler, meter, section } from "../widgets.js";
import { capital, count, number, tally } from "../words.js";
import { correctionsView } from "./corrections.js";
import { dropView } from "./drop.js";
import { planView } from "./plan.js";

const PROGRESS_MS = 200;
const NO_CHOICES = { rules: [], chunks: [], source: "", keepStats: false, isSame: false };
const stage = h(".stage");
const saved = h("div");
const page = { title: "Import", content: stage, refresh: filler(saved, () => !job && correctionsView()) };
let job = null;

export default async function importing() {
  if (job) return page;
  const { id, choices } = await get("uploads");
  if (id) resume(id, choices);
  else showDrop();
  return page;
}

/** The server keeps a plan until it is applied or discarded, so it outlasts a reload. */
async function resume(id, choices) {
  job = { id, choices: { ...NO_CHOICES, ...choices }, place: {} };
  fill(stage);
  const summary = await withProgress(get(`uploads/${id}/summary`)).catch(() => null);
  await (summary ? showPlan(summary) : plan());
}

function show({ content, keys }) {
  fill(stage, content);
  page.keys = keys;
}

function showDrop() {
  if (job?.id) post(`uploads/${job.id}/discard`).catch(complain);
  job = null;
  show({ content: dropView(begin, saved) });
  page.refresh();
}

async function begin(files) {
  if (!files.length) return complain(new Error("There are no files in that."));
  if (job) return;
  job = { choices: NO_CHOICES, place: {} };
  try {
    const tick = showProgress();
    job.id = (await post("uploads")).id;
    await send(job.id, files, (done) => tick({ step: "Copying files", done, total: files.length }));
  } catch (error) {
    complain(error);
    return showDrop();
  }
  await plan();
}

async function plan(changes = {}) {
  job.choices = { ...job.choices, ...changes };
  try {
    await showPlan(await withProgress(post(`uploads/${job.id}/plan`, job.choices)));
  } catch (error) {
    const again = [button("Start over", showDrop), button("Try again", () => plan(), ".primary")];
    show({ content: empty("alert", "No plan could be made", error.message, again) });
  }
}

async function showPlan(summary) {
  job.summary = summary;
  show(await planView(job, { plan: (more) => keepingFocus(() => plan(more)), apply, discard: showDrop }));
}

async function apply() {
  try {
    const outcome = await withProgress(post(`uploads/${job.id}/apply`, { seen: job.summary.id }));
    if (!stage.isConnected) announce({ ...outcome, notices: [] }, `Imported ${job.summary.source}.`);
    showOutcome(outcome, job.summary.source);
    job = null;
    dispatchEvent(new Event("worldchange"));
  } catch (error) {
    complain(error.status === 409 ? new Error(`${error.message} Here is the plan as it now stands.`) : error);
    await plan();
  }
}

function showOutcome({ ingest, created, updated, review, failed, failures }, source) {
  const link = (kind, href, words) => h(`a.button${kind}`, { href }, words);
  const actions = [
    review > 0 && link(".primary", address("review"), `Settle ${count(review, "question")}`),
    link(review ? "" : ".primary", address("browse"), "Browse the world"),
    h("a.button", { href: `/reports/import/${ingest}`, target: "_blank" }, "Read the report"),
    button("Import more", showDrop),
  ];
  const words = created || updated ? `Chunks: ${tally({ created, updated })}.` : "No chunk needed changing.";
  const failure = ({ path, reason }) => h("div", h("strong", path), h("p", `${capital(reason)}.`));
  const more = failures > failed.length && h("p.muted", `and ${number(failures - failed.length)} more`);
  const title = `${source} is folded in${failures ? `, but for ${count(failures, "file")}` : ""}`;
  const left = failures > 0 && section("Could not be read", h(".card.rows.failures", failed.map(failure), more));
  show({ content: h(".page.narrow", empty(failures ? "alert" : "check", title, words, actions), left) });
}

/** Covers whatever is shown, so that a plan stays in sight while it is made again. Returns a function to update it. */
function showProgress() {
  const card = h(".progress.card", { role: "status" });
  for (const child of stage.children) child.inert = true;
  stage.querySelector(".veil")?.remove();
  stage.append(h(".veil", card));
  page.keys = {};
  const tick = ({ step, done, total }) =>
    fill(
      card,
      h("h2", `${step}…`),
      meter(total ? done / total : 0),
      h("p.muted", total ? `${number(done)} of ${number(total)}` : " "),
    );
  tick({ step: "Working" });
  return tick;
}

async function withProgress(work) {
  const tick = showProgress();
  const timer = setInterval(() => get(`uploads/${job.id}/progress`).then(tick, () => {}), PROGRESS_MS);
  try {
    return await work;
  } finally {
    clearInterval(timer);
  }
}
