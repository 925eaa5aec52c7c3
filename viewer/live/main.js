// The live page: it follows the server's state, and shows each new edition of the map.

const live = {
  /** @type {State | undefined} that is shown */ state: undefined,
  started: false,
  awaited: 0, // the last change that this page made
  drawing: 0, // how many renewals of the picture are under way
};
const progress = element("span", { id: "progress", className: "aside", role: "status" }, "Laying out the map…");
const picture = addDrawnLayer(drawPicture, 1);
const serverTiles = addServerTiles(() => `${live.state?.whole.number}-${live.state?.draft.number}`);

/** @param {State} state */
function progressOf({ whole, draft, changes, problem, busy }) {
  const latest = Math.max(changes, live.awaited);
  if (problem && changes === latest) return "The rules have a mistake.";
  if (!whole.number) return "Laying out the map…";
  if (Math.max(whole.change, draft.change) < latest || (live.drawing && busy)) return "Changing…";
  return busy || live.drawing ? "Laying out the rest…" : "Up to date.";
}

function showProgress() {
  if (live.state) progress.textContent = progressOf(live.state);
}

/**
 * A picture fails only if a newer one follows.
 * @param {Promise<unknown>} work
 */
async function whileDrawing(work) {
  live.drawing++;
  await Promise.allSettled([work]);
  live.drawing--;
  showProgress();
}

/** @param {number} edition */
const readerOf = edition => (/** @type {string} */ name) => request("GET", "piece", { edition, name });

/** @param {EditionState} whole */
async function loadPicture({ number }) {
  const image = element("img", { src: addressOf("piece", { edition: number, name: "preview" }) });
  const [{ box }] = await Promise.all([Edition.open(readerOf(number)), image.decode()]);
  scene.picture = { image, box };
  await picture.renew();
}

/** @param {State} state @param {State | undefined} before */
async function takeEditions({ whole, draft }, before) {
  const newest = draft.number || whole.number;
  if (whole.number && whole.number !== before?.whole.number) scene.whole = await Edition.open(readerOf(whole.number));
  scene.draft = draft.number ? { edition: await Edition.open(readerOf(draft.number)), box: draft.box } : undefined;
  Object.assign(choices, await readerOf(newest)("choices"));
  await edits.read();
}

/** @param {Edition} edition */
async function start(edition) {
  live.started = true;
  hooks.changes = changeControls;
  hooks.layers.push(serverTiles);
  if (live.state?.sprites) byId("view").append(new Option("The game's sprites", "sprites"));
  byId("tools").prepend(toolButtons, toolControls, finishControls());
  choices.prefabs = await request("GET", "files", { anywhere: ".tbx" });
  map.on("moveend", sendFocus);
  startTools();
  await startViewer(edition);
}

async function renewChoice() {
  const { id, feature } = choice,
    found = id ? await scene.find(id, feature?.box) : undefined;
  if (choice.id !== id) return;
  choice.feature = found;
  writeAddress(id);
  await showChoice();
}

/** @param {State} state */
async function show(state) {
  const before = live.state;
  live.state = state;
  byId("problem").hidden = !(byId("problem").textContent = state.problem);
  if (state.whole.number !== (before?.whole.number ?? 0) || state.draft.number !== (before?.draft.number ?? 0)) {
    whileDrawing(serverTiles.renew());
    if (state.whole.number && state.whole.number !== before?.whole.number) whileDrawing(loadPicture(state.whole));
    await takeEditions(state, before);
    if (scene.any && !live.started) await start(scene.any);
    else if (scene.any) await Promise.all([showNames(scene.any), overlays.renew(), renewChoice()]);
  }
  showProgress();
}

async function followServer() {
  const GONE = 404;
  const { rules, data } = await request("GET", "state");
  if (!rules) await chooseProject(data);
  byId("tools").append(row(undoButton, redoButton, progress));
  edits.onsave = change => {
    live.awaited = change;
    showProgress();
  };
  for await (const state of states())
    await show(state).catch(problem => {
      // An edition that is gone has been replaced, and the next state tells by which.
      if (!(problem instanceof Refusal && problem.status === GONE)) complain(problem);
      live.state = undefined;
    });
}

followServer().catch(problem => {
  progress.textContent = "Stopped.";
  complain(problem);
});
