// Asking pzc serve. The page's own address holds the secret, so every request is relative to that.

/** @typedef {Record<string, string | number>} Query */
/** @typedef {{ number: number, change: number, box: Box }} EditionState number 0 means none */
/**
 * @typedef {object} State
 * @property {string} version
 * @property {string} rules the rule file; empty until there is one
 * @property {string} data the file that was dropped on pzc, if any
 * @property {string} problem
 * @property {EditionState} whole
 * @property {EditionState} draft
 * @property {number} changes to the files so far
 * @property {boolean} busy
 * @property {boolean} sprites
 * @property {{ number: number, running: boolean, succeeded: boolean, log: string }} job
 */

class Refusal extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @param {string} path @param {Query} query */
const addressOf = (path, query) =>
  `${path}?${new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]))}`;

/** @param {string} method @param {string} path @param {Query} query @param {BodyInit} [body] @returns {Promise<any>} */
async function request(method, path, query = {}, body = undefined) {
  const response = await fetch(addressOf(path, query), { method, body });
  const text = await response.text();
  if (!response.ok) throw new Refusal(text, response.status);
  return text && JSON.parse(text);
}

/** @param {unknown} problem */
function complain(problem) {
  say(
    problem instanceof TypeError
      ? "pzc serve does not answer; check that it is still running."
      : String(Object(problem).message),
  );
}

/**
 * Yields the server's state now, and again whenever it changes.
 * @returns {AsyncGenerator<State>}
 */
async function* states() {
  for (let after = ""; ; ) {
    /** @type {State} */
    const state = await request("GET", "state", { after });
    after = state.version;
    yield state;
  }
}

/**
 * Starts one of the server's jobs and waits for its end, showing what it prints meanwhile.
 * @param {string} name
 * @param {Query} query
 * @param {HTMLElement} output
 */
async function runJob(name, query, output) {
  const STAGE = /^stage: (.*)\r?\n/gm,
    number = await request("POST", name, query);
  for await (const { job } of states()) {
    const stage = [...job.log.matchAll(STAGE)].at(-1)?.[1] ?? "Working";
    output.textContent = (job.running ? stage + "…\n" : "") + job.log.replace(STAGE, "");
    if (job.number !== number || !job.running) return job.succeeded;
  }
  return false;
}
