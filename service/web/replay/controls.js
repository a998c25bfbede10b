// The replay's scrubber, chapters, perspectives and proof.

import { h } from "../lib/dom.js";
import { bilingual } from "../lib/language.js";
import { telling } from "../table/story.js";
import { linkField } from "../ui/fields.js";
import { iconButton } from "../ui/icons.js";
import { speedMenu } from "../ui/pace.js";
import { goTo } from "../ui/place.js";
import { plain } from "../ui/prose.js";

const t = bilingual({
  back: ["ひとつ戻る", "Step back"],
  forward: ["ひとつ進む", "Step forward"],
  play: ["再生", "Play"],
  pause: ["一時停止", "Pause"],
  position: ["再生位置", "Position"],
  chapter: ["章", "Chapter"],
  opening: ["開幕", "Opening"],
  ending: ["結末", "The end"],
  perspective: ["視点", "View"],
  spectator: ["観戦者", "Spectator"],
  all: ["すべての秘密", "Everything"],
  storyOnly: ["物語だけ再生", "Story only"],
  storyOnlyHint: ["ドローやヒント、カットされた箇所を飛ばします。", "Passes over draws, hints and what has been cut."],
  story: ["物語", "Story"],
  tools: ["読む・保存", "Read or save"],
  changing: ["視点を切り替えています…", "Changing the view…"],
  unheard: ["（卓では雑談が交わされた）", "(The players chat among themselves.)"],
  revised: ["（文章が書き直されるか、消された）", "(Some words were corrected or erased.)"],
  moment: ["この場面へのリンク", "Link to this moment"],
  momentHint: ["今の位置と視点で開きます。", "It opens at this position, in this perspective."],
  privateHint: ["この卓は非公開なので、開けるのは参加者だけです。", "The table is private, so only its players can open it."],
  checking: [() => "記録を検証しています…", () => "Checking the log…"],
  unavailable: [
    () => "この接続では記録を検証できません（HTTPSが必要です）。",
    () => "This browser cannot check the log here: that needs HTTPS.",
  ],
  sound: [
    ({ events, seals }) => `記録${events}件のハッシュチェーンと封印${seals}件を、このブラウザで検証しました。`,
    ({ events, seals }) => `This browser checked the hash chain of ${events} events, and ${seals} seals.`,
  ],
  broken: [
    ({ seq }) => `${seq}番の記録がハッシュと一致しません。書き換えられたおそれがあります。`,
    ({ seq }) => `Event ${seq} does not match its hash. The log may have been altered.`,
  ],
});

const MARKS = { checking: "…", unavailable: "–", sound: "✓", broken: "!" };

export function transport(scene, replay) {
  const { state, guide } = scene;
  const { index, head, events, playing, wanted, isChanging } = replay;
  const button = (selector, name, onclick) => iconButton(selector, name, t[name], onclick);
  const phases = events.filter(({ type }) => type === "phase_started");
  const chapters = [
    { seq: 1, label: t.opening },
    ...phases.map(({ seq, data }) => ({ seq, label: guide.phase(data.phase)?.label })),
    { seq: replay.ending, label: t.ending },
  ].map(({ seq, label }) => [replay.indexOf(seq) + 1, label]);
  const [current] = chapters.findLast(([position]) => position <= index + 1) ?? chapters[0];
  const seats = state.players.map(({ seat }) => [seat, plain(scene.player(seat))]);
  const perspectives = [["spectator", t.spectator], ...seats, ["all", t.all]];
  const scrubber = { type: "range", "aria-label": t.position, min: 1, max: head };
  const seek = ({ target }) => replay.seek(target.value - 1);
  return h("div.transport", { class: isChanging && "changing", "aria-busy": replay.isLoading },
    button("button.icon.back", "back", () => replay.back()),
    button("button.icon.primary", playing ? "pause" : "play", () => replay.play(!playing)),
    button("button.icon.forward", "forward", () => replay.forward()),
    h("input", { ...scrubber, value: String(index + 1), oninput: seek }),
    h("span.count", `${index + 1} / ${head}`),
    h("div.menus",
      menu("chapter", chapters, current, seek),
      menu("perspective", perspectives, wanted.perspective, ({ target }) => replay.change({ perspective: target.value }))),
    h("div.ways", speedMenu(), storyOnly(replay), h("nav.jumps", ["story", "tools"].map(jump))),
    h("p", { role: "status" }, replay.trouble ?? (isChanging && h("span.late", t.changing))));
}

function storyOnly(replay) {
  const onchange = ({ target }) => replay.change({ storyOnly: target.checked });
  return h("label.toggle", { title: t.storyOnlyHint },
    h("input", { type: "checkbox", name: "story-only", checked: replay.wanted.storyOnly, onchange }),
    t.storyOnly);
}

function jump(id) {
  const onclick = () => {
    if (id === "tools") document.getElementById("downloads").open = true;
    goTo(id);
  };
  return h("button.plain", { onclick }, t[id]);
}

function menu(name, options, chosen, onchange) {
  return h("label",
    h("small", t[name]),
    h("select", { name, value: String(chosen), onchange },
      options.map(([value, label]) => h("option", { value: String(value) }, label))));
}

/** At the very end it shows the ending, and not whichever edit came last. */
export function spotlight(scene, { transcript, shown, toldUpTo, head, isAtEnd, ending, events }) {
  const seq = isAtEnd && toldUpTo === head ? ending : shown;
  const entry = transcript.get(seq);
  const untold = entry === null && h("p.caption", events[seq - 1]?.type === "line_spoken" ? t.unheard : t.revised);
  return h("div.spotlight", { "aria-live": "polite" }, entry ? telling(scene, entry, toldUpTo) : untold);
}

export function replayTools({ state }, replay) {
  const { result, hash } = replay.proof;
  return h("div.panel",
    linkField("moment", t.moment, state.visibility === "private" ? t.privateHint : t.momentHint, replay.link),
    h("p.proof", { role: "status", "data-result": result },
      h("span.mark", { "aria-hidden": true }, MARKS[result]),
      h("span", t[result](replay.proof), hash && h("code", hash))));
}
