/** The dialogs that save, delete and share a series. */
/** @import { Series } from "./rounds.js" */
import { shareAddress } from "../browser/api.js";
import { make, makeField, needed } from "../browser/dom.js";
import { askToConfirm, makeDialog, makeForm, openDialog, openForm } from "../dialogs/dialogs.js";
import { LinkField } from "../invite/link-field.js";
import { makeTitleInput } from "../settings/room-fields.js";
import { isolated } from "../words/names.js";
import { say } from "../words/say.js";
import { deleteSeries, savedSeries, saveSeries } from "./library.js";
import { seriesFragment } from "./link.js";

/** Gives the series under its new name, and what to tell the host; or nothing if they gave up. @param {Series} series */
export async function askToSave({ name, rounds }) {
  const input = Object.assign(needed(makeTitleInput()), { value: name, pattern: ".*\\S.*" });
  const note = make("p", "muted", say("series.save.about"));
  const form = makeForm(
    say("series.save.title"),
    say("dialog.save"),
    makeField(say("series.name"), input),
    note,
  );
  /** @type {{series: Series, news: string} | undefined} */
  let saved;
  const closed = openForm(form, async () => {
    const series = { name: input.value.trim(), rounds };
    const facts = { name: isolated(series.name) };
    const isTaken = savedSeries().some((each) => each.name === series.name);
    const replaces = () =>
      askToConfirm(
        say("series.replace.title", facts),
        say("series.replace.text"),
        say("series.replace.action"),
      );
    if (isTaken && !(await replaces())) return "stay";
    saved = { series, news: saveSeries(series) ? say("series.saved", facts) : say("series.notKept") };
    return null;
  });
  input.focus();
  input.select();
  await closed;
  return saved;
}

/** Whether it was deleted. @param {Series} series */
export async function askToDelete(series) {
  const title = say("series.delete.title", { name: isolated(series.name) });
  const isSure = await askToConfirm(title, say("series.delete.text"), say("series.delete"), {
    destroys: true,
  });
  if (isSure) deleteSeries(series);
  return isSure;
}

/** @param {Series} series */
export async function showSeriesLink(series) {
  const link = new LinkField(say("series.link.title"));
  openDialog(
    makeDialog(say("series.link.title"), make("p", "muted", say("series.link.about")), link.element),
  );
  link.fill(await shareAddress(`w${seriesFragment(series)}`));
}
