import { remark } from "../browser/announcer.js";
import { saveFile, shareAddress } from "../browser/api.js";
import { copyUnseen } from "../browser/clipboard.js";
import { make, makeButton } from "../browser/dom.js";
import { recallHosted, recallSeries, rememberHosted } from "../browser/storage.js";
import { LinkField } from "../invite/link-field.js";
import { showSecret } from "../secrets/dialog.js";
import { say } from "../words/say.js";
import { fragmentFor } from "./carrying.js";

/** Offers the whole list as a file or a private link. Neither is on the screen until asked for. */
export async function showSaving() {
  // Asked for first, since Safari copies only within a press.
  const server = await shareAddress("./");
  const rooms = recallHosted().filter(({ trouble }) => trouble !== "gone" && trouble !== "refused");
  const link = `${server}rooms#${fragmentFor({ server, rooms, series: recallSeries() })}`;
  const markSaved = () => rememberHosted(...rooms.map(({ code }) => ({ code, isSaved: true })));
  const outcome = make("p", "muted");

  const file = makeButton("button primary icon-download", say("myRooms.save.file"), () => {
    const text = `${say("myRooms.save.fileText", { address: `${server}rooms` })}\n\n${link}\n`;
    const day = new Date().toLocaleDateString("sv"); // Sweden writes it year first, so the files sort.
    saveFile(new Blob([text], { type: "text/plain" }), `tileturn-rooms-${day}.txt`);
    markSaved();
    remark(outcome, say("myRooms.save.fileDone"));
  });
  const copy = makeButton("button icon-link", say("link.copyUnseen"), async () => {
    const copied = await copyUnseen(link, copy);
    if (copied) markSaved();
    remark(outcome, copied ? say("myRooms.save.copied") : say("link.notCopied"));
  });

  const labels = {
    title: say("myRooms.save.title"),
    about: say("myRooms.save.about"),
    action: say("link.show"),
  };
  await showSecret(
    { ...labels, instead: make("div", "unseen-copy", file, copy, outcome) },
    async () => ({ value: link }),
    () => {
      const field = new LinkField(say("link.private"), markSaved);
      field.fill(link);
      return [field.element];
    },
  );
}
