// The file of edits: a statement for each feature, in order. A change rewrites one statement and leaves every other
// character, so what was written there by hand stays.

/** @typedef {{ method: "add" | "feature" | "put", id: string, fields: Fields }} Statement a put's id is its place */
/** @typedef {{ text: string, tail: string, statement?: Statement }} Chunk with no statement if it is not plain data */
/** @typedef {{ name: string, id: string, before?: Statement, after?: Statement }} Step */

const EDITS_HEAD = `-- Changes made in pzc serve: one statement for each feature. You may also edit this file by hand.
local map = ...

`;

/** @param {Fields} fields */
const placeOfPut = ({ at, level, ground }) => `put ${at} ${level ?? 0}${ground ? " ground" : ""}`;

/** @param {Statement | undefined} statement */
const textOf = statement =>
  !statement
    ? ""
    : `map:${statement.method} ${statement.method === "feature" ? luaString(statement.id) + " " : ""}${toLua(statement.fields)}`;

/** @param {string} text @returns {Chunk} */
function readChunk(text) {
  try {
    const reader = new LuaReader(text),
      method = /** @type {Statement["method"]} */ (reader.expect(/map:(add|feature|put)\b/));
    const named = method === "feature" ? reader.value() : undefined,
      fields = reader.value();
    const id = String(named ?? (method === "add" ? fields.id : placeOfPut(fields)));
    return {
      text: text.slice(0, text.length - reader.rest.length),
      tail: reader.rest,
      statement: { method, id, fields },
    };
  } catch {
    return { text, tail: "" };
  }
}

/** @param {string} text */
const chunksOf = text => (text.trim() ? text.replace(/\n?$/, "\n") : EDITS_HEAD).split(/^(?=map:)/m).map(readChunk);

/**
 * A later statement wins, so a new one must follow any that names its feature.
 * @param {Chunk[]} chunks
 * @param {Statement} statement
 */
function placeFor(chunks, { method, id }) {
  const named = chunks.findLastIndex(({ text }) => text.includes(luaString(id)));
  const at = chunks.findIndex(
    ({ statement }, i) => i > named && statement && `${statement.method} ${statement.id}` > `${method} ${id}`,
  );
  return at < 0 ? chunks.length : at;
}

/** @param {Chunk[]} chunks @param {number} at -1 adds it @param {Statement | undefined} statement */
function withStatement(chunks, at, statement) {
  const changed = [...chunks],
    text = textOf(statement),
    newline = chunks[0].text.includes("\r\n") ? "\r\n" : "\n";
  if (at >= 0) changed[at] = { text, tail: text ? chunks[at].tail : chunks[at].tail.replace(/^[ \t]*\r?\n/, "") };
  else if (statement) changed.splice(placeFor(chunks, statement), 0, { text, tail: newline });
  return changed.map(chunk => chunk.text + chunk.tail).join("");
}

/** @param {Child[]} question @param {string} yes @returns {Promise<boolean>} */
function ask(question, yes) {
  /** @type {HTMLDialogElement} */
  const dialog = element(
    "dialog",
    {},
    ...question,
    row(
      button(yes, () => dialog.close("yes")),
      button("Cancel", () => dialog.close()),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise(
    resolve =>
      (dialog.onclose = () => {
        dialog.remove();
        resolve(dialog.returnValue === "yes");
      }),
  );
}

/** @param {string} name */
const askToUse = name =>
  ask(
    [
      element(
        "p",
        {},
        `pzc keeps your changes in a file of their own, ${name}. May it add one line to the end of your rule
    file, which takes that file in? It changes nothing else there.`,
      ),
      element("pre", {}, `map:use ${luaString("./" + name)}`),
    ],
    "Add the line",
  );

const edits = {
  /** @type {Statement[]} as last read */ statements: [],
  /** @type {Step[]} */ done: [],
  /** @type {Step[]} */ undone: [],
  /** @type {Promise<unknown>} */ queue: Promise.resolve(),
  /**
   * Hears of each save, by the number of its change.
   * @type {(change: number) => void}
   */
  onsave: () => {},

  async read() {
    const file = await request("GET", "edits"),
      chunks = chunksOf(file.text);
    this.statements = chunks.flatMap(chunk => chunk.statement ?? []);
    return { ...file, chunks: /** @type {Chunk[]} */ (chunks) };
  },

  /**
   * If the file is changed elsewhere meanwhile, the server refuses, and this starts again from the newer text.
   * @param {string} id
   * @param {(before?: Statement) => Statement | undefined} change
   * @returns {Promise<{ before?: Statement, after?: Statement } | undefined>} undefined if nothing was saved
   */
  async rewrite(id, change) {
    const CONFLICT = 409,
      { name, version, used, chunks } = await this.read();
    const at = /** @type {Chunk[]} */ (chunks).findLastIndex(chunk => chunk.statement?.id === id);
    const before = chunks[at]?.statement,
      after = change(before),
      text = withStatement(chunks, at, after);
    if ((used && textOf(before) === textOf(after)) || (!used && !(await askToUse(name)))) return undefined;
    try {
      const number = await request("PUT", "edits", { version, use: used ? "" : "yes" }, text);
      this.statements = chunksOf(text).flatMap(chunk => chunk.statement ?? []);
      this.onsave(number);
      return { before, after };
    } catch (problem) {
      if (problem instanceof Refusal && problem.status === CONFLICT) return this.rewrite(id, change);
      throw problem;
    }
  },

  /**
   * One at a time, in the order in which they were asked for.
   * @param {() => Promise<unknown>} work
   */
  inTurn(work) {
    return (this.queue = this.queue.then(work).catch(complain).finally(showHistory));
  },

  /**
   * @param {string} name for Undo to tell
   * @param {string} id
   * @param {(before?: Statement) => Statement | undefined} change
   */
  make(name, id, change) {
    return this.inTurn(async () => {
      const saved = await this.rewrite(id, change);
      if (!saved) return;
      this.done.push({ name, id, ...saved });
      this.undone = [];
      say("");
    });
  },

  /**
   * Undefined takes a field away.
   * @param {string} name
   * @param {string} id
   * @param {(fields: Fields) => Fields} patchOf
   */
  set(name, id, patchOf) {
    return this.make(name, id, before => {
      const entries = Object.entries({ ...before?.fields, ...patchOf(before?.fields ?? {}) }).filter(
        ([, value]) => value !== undefined,
      );
      return entries.length
        ? { method: before?.method ?? "feature", id, fields: Object.fromEntries(entries) }
        : undefined;
    });
  },

  /** @param {boolean} forwards */
  retrace(forwards) {
    return this.inTurn(async () => {
      const step = (forwards ? this.undone : this.done).pop();
      if (!step) return;
      const [from, to] = forwards ? [step.before, step.after] : [step.after, step.before];
      await this.rewrite(step.id, now => {
        if (textOf(now) !== textOf(from))
          throw new Error(`${step.id} has been changed elsewhere since, so it is left as it is.`);
        return to;
      });
      (forwards ? this.done : this.undone).push(step);
      say(`${forwards ? "Done again" : "Undone"}: ${step.name}.`);
    });
  },
};

const undoButton = button("Undo", () => edits.retrace(false)),
  redoButton = button("Redo", () => edits.retrace(true));

function showHistory() {
  undoButton.disabled = !edits.done.length;
  redoButton.disabled = !edits.undone.length;
}
