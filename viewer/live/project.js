// The form that opens or makes a rule file, when pzc serve was started without one.

const PRESETS = [
  ["", "Plain"],
  ["rural-ru", "A Russian village"],
  ["suburb-us", "An American suburb"],
  ["town-eu", "A European town"],
];
const DATA_FILE = /\.(osm|pbf|geojson|geojsonl|json|xml)(\.(gz|bz2|xz|zst))?$/i;

/** @param {string} label @param {HTMLElement} control */
const formField = (label, control) => element("label", { className: "field" }, label, control);

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement} output
 * @returns {Promise<boolean>} whether the map is ready to show
 */
async function makeProject(form, output) {
  const values = new FormData(form),
    upload = /** @type {File} */ (values.get("upload"));
  const [name, preset, here, bounds] = ["name", "preset", "source", "bounds"].map(key =>
    String(values.get(key) ?? "").trim(),
  );
  if (!upload.name && !here && !bounds)
    throw new Error("Choose a file of map data, or give the bounds of the place to download.");
  output.textContent = "Working…";
  const source = upload.name ? await request("PUT", "file", { name: upload.name }, upload) : here;
  if (!(await runJob("init", { name, preset, source, bounds: bounds.split(/[\s,;]+/).join(",") }, output)))
    return false;
  await request("POST", "open", { name: name.replace(/(\.lua)?$/, ".lua") });
  if (!source) await fetchData(output);
  return true;
}

/** @param {HTMLElement} output */
async function fetchData(output) {
  while (!(await runJob("fetch", {}, output)))
    if (!(await ask([element("pre", {}, String(output.textContent))], "Try again"))) return;
}

/**
 * @param {string} dropped the name of a data file to start with, or empty
 * @returns {Promise<void>} once there is a rule file
 */
async function chooseProject(dropped) {
  /** @type {string[]} */
  const files = await request("GET", "files"),
    output = element("pre", { id: "output", role: "log" });
  const ruleFiles = files.filter(name => /(?<!\.edits)\.lua$/.test(name)),
    dataFiles = files.filter(name => name === dropped || DATA_FILE.test(name));
  const form = element(
    "form",
    {},
    formField("Name", element("input", { name: "name", required: true, value: "MyVillage" })),
    formField(
      "Look",
      element("select", { name: "preset" }, ...PRESETS.map(([value, text]) => new Option(text, value))),
    ),
    element(
      "p",
      {},
      "Now say where it is. Choose a file of map data, such as the map.osm that Export on openstreetmap.org saves.",
    ),
    formField("Data file", element("input", { name: "upload", type: "file" })),
    dataFiles.length
      ? formField(
          "Or one here",
          element(
            "select",
            { name: "source" },
            new Option("", ""),
            ...dataFiles.map(name => new Option(name, name, false, name === dropped)),
          ),
        )
      : "",
    element(
      "p",
      {},
      "Without a file, pzc downloads the place. Give its bounds in degrees: west, south, east and north.",
    ),
    formField("Bounds", element("input", { name: "bounds", placeholder: "45.90, 55.54, 45.93, 55.56" })),
    row(element("button", { name: "Make the map" }, "Make the map")),
    output,
  );
  const dialog = element("dialog", { oncancel: event => event.preventDefault() }, element("h1", {}, "A new map"), form);
  await new Promise(resolve => {
    /** @param {Promise<unknown>} work */
    const attempt = work =>
      work.then(
        ready => ready !== false && resolve(undefined),
        problem => (output.textContent = problem.message),
      );
    form.onsubmit = event => (event.preventDefault(), attempt(makeProject(form, output)));
    if (ruleFiles.length)
      dialog.prepend(
        element("h1", {}, "Your maps"),
        row(...ruleFiles.map(name => button(name, () => attempt(request("POST", "open", { name }))))),
      );
    document.body.append(dialog);
    dialog.showModal();
  });
  dialog.remove();
}
