// The buttons that make the mod, with what the build prints.

function finishControls() {
  /** @type {Record<string, Query>} */
  const JOBS = {
    "Build the mod": {},
    "Install it": { install: "yes" },
    "Zip it": { zip: "yes" },
    "Make it ready for the Workshop": { workshop: "yes", install: "yes" },
  };
  const folder = element("input", { name: "zomboid", placeholder: "Zomboid, in your home folder" });
  const output = element("pre", { id: "output", role: "log" });
  const buttons = Object.entries(JOBS).map(([name, query]) =>
    button(name, async () => {
      for (const each of buttons) each.ariaDisabled = "true";
      const succeeded = await edits.queue
        .then(() => runJob("build", { ...query, zomboid: folder.value.trim() }, output))
        .catch(complain);
      if (succeeded !== undefined) output.prepend(succeeded ? "Done.\n" : "It failed.\n");
      for (const each of buttons) each.ariaDisabled = null;
    }),
  );
  return fold(
    "Finish",
    ["Finish: build, install or publish"],
    [row(...buttons), formField("Install into", folder), output],
  );
}
