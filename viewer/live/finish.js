// The buttons that make the mod, with what the build prints.

function finishControls() {
  /** @type {Record<string, Query>} */
  const JOBS = { "Build the mod": {}, "Install it": { install: "yes" }, "Zip it": { zip: "yes" } };
  const output = element("pre", { id: "output", role: "log" });
  const buttons = Object.entries(JOBS).map(([name, query]) =>
    button(name, async () => {
      for (const each of buttons) each.ariaDisabled = "true";
      const succeeded = await edits.queue.then(() => runJob("build", query, output)).catch(complain);
      if (succeeded !== undefined)
        output.prepend(succeeded ? "Done.\n" : "It failed, and your last build is as it was.\n");
      for (const each of buttons) each.ariaDisabled = null;
    }),
  );
  return fold("Finish", ["Finish: build, install or zip"], [row(...buttons), output]);
}
