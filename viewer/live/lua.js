// Plain Lua values as text, and back: texts, numbers, flags, lists, and tables of named fields.

/** @typedef {Record<string, any>} Fields */

const LUA_KEYWORDS = new Set(
  `and break do else elseif end false for function goto if in local nil not or repeat return
  then true until while`.split(/\s+/),
);

/** @param {string} text */
const luaString = text =>
  `"${text
    .replace(/["\\]/g, "\\$&")
    .replace(/[^ -~\u{80}-\u{10FFFF}]/gu, character => "\\" + String(character.charCodeAt(0)).padStart(3, "0"))}"`;

/**
 * A drawing keeps its lines.
 * @param {any} value
 * @returns {string}
 */
function toLua(value) {
  if (typeof value === "string") return /^[\w. \n]*\n[\w. \n]*$/.test(value) ? `[[\n${value}]]` : luaString(value);
  if (typeof value !== "object") return String(value);
  const items = Array.isArray(value)
    ? value.map(toLua)
    : Object.keys(value)
        .sort((a, b) => +(b === "id") - +(a === "id") || (a < b ? -1 : 1))
        .map(
          key =>
            `${/^[A-Za-z_]\w*$/.test(key) && !LUA_KEYWORDS.has(key) ? key : `[${luaString(key)}]`} = ${toLua(value[key])}`,
        );
  return items.length ? `{ ${items.join(", ")} }` : "{}";
}

/** Reads what toLua writes, however it is spaced. It throws a SyntaxError at anything else. */
class LuaReader {
  /** @param {string} text */
  constructor(text) {
    this.rest = text;
  }

  /**
   * The pattern's first group, if it comes next.
   * @param {RegExp} pattern
   */
  take(pattern) {
    const match = this.rest.match(new RegExp(`^\\s*(?:${pattern.source})`, "s"));
    this.rest = this.rest.slice(match?.[0].length ?? 0);
    return match ? (match[1] ?? "") : undefined;
  }

  /** @param {RegExp} pattern */
  expect(pattern) {
    const taken = this.take(pattern);
    if (taken === undefined) throw new SyntaxError();
    return taken;
  }

  /** @returns {any} */
  value() {
    if (this.take(/\{/) !== undefined) return this.table();
    const drawing = this.take(/\[\[(?:\r?\n)?(.*?)\]\]/);
    if (drawing !== undefined) return drawing.replaceAll("\r", "");
    const text = this.take(/"((?:[^"\\\n]|\\["\\]|\\0[0-3]\d|\\127)*)"/);
    if (text === undefined) return JSON.parse(this.expect(/(true|false|-?\d+(?:\.\d+)?)/));
    return text.replace(/\\(\d{3}|.)/g, (_, code) => (code.length > 1 ? String.fromCharCode(Number(code)) : code));
  }

  table() {
    const list = [],
      fields = [];
    while (this.take(/\}/) === undefined) {
      const bracketed = this.take(/\[(?=")/) !== undefined,
        key = bracketed ? this.value() : this.take(/([A-Za-z_]\w*)\s*=/);
      if (bracketed) this.expect(/\]\s*=/);
      if (key === undefined) list.push(this.value());
      else fields.push([key, this.value()]);
      this.expect(/,|(?=\})/);
    }
    if (list.length && fields.length) throw new SyntaxError();
    return list.length ? list : Object.fromEntries(fields);
  }
}
