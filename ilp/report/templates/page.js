// Rules enter the document a batch at a time, and users' text only ever as text nodes.
"use strict";
const BATCH = 40;
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const list = byId("rules");
const commas = (number) => number.toLocaleString("en");
const counted = (number) => `${commas(number)} rule${number === 1 ? "" : "s"}`;
const cover = (rule) => rule.right + rule.wrong;
const precision = (rule) => (cover(rule) ? rule.right / cover(rule) : -1);
const strength = (rule) => (rule.weight === null ? Number.MAX_VALUE : Math.abs(rule.weight));
const ORDERS = {
  given: (a, b) => a.distance - b.distance,
  cover: (a, b) => cover(b) - cover(a),
  precision: (a, b) => precision(b) - precision(a) || cover(b) - cover(a),
  weight: (a, b) => strength(b) - strength(a),
};
const knownTerms = new Set(data.rules.flatMap((rule) => rule.terms));
const testsByWord = new Map();
const breadths = []; // of each test: how many words pass it
let found = [];

// A whole term must match whole, or `in` would find `income`. Anything else may be the start of one.
function naming(word) {
  const term = word.toLowerCase();
  if (/^#\d+$/.test(term)) return (rule) => rule.number === Number(term.slice(1));
  if (knownTerms.has(term) || testsPassed(word).size) return (rule) => rule.terms.includes(term);
  return (rule) => rule.terms.some((each) => each.startsWith(term));
}

function testsPassed(word) {
  if (!testsByWord.size) {
    for (const [tests, lines] of data.words) {
      const words = lines.split("\n");
      for (const each of words) testsByWord.set(each, tests);
      for (const test of tests) breadths[test] = (breadths[test] ?? 0) + words.length;
    }
  }
  return new Set(testsByWord.get(word) ?? testsByWord.get(word.toLowerCase()));
}

// 0 for a rule that names the word, and Infinity for one that it does not meet. `pizza` is nearer to
// a rule about food than to one about entities.
function distanceFrom(word) {
  const [named, passed] = [naming(word), testsPassed(word)];
  return (rule) =>
    named(rule) ? 0 : Math.min(...rule.tests.filter((test) => passed.has(test)).map((test) => breadths[test]));
}

function update() {
  const words = byId("search").value.split(/\s+/).filter(Boolean);
  const chosen = data.rules.filter((rule) =>
    ["prep", "attachment"].every((key) => !byId(key)?.value || byId(key).value === rule[key]));
  const measures = words.map(distanceFrom);
  for (const rule of chosen) rule.distance = measures.reduce((sum, measure) => sum + measure(rule), 0);
  const [named, met] = [1, Infinity].map((limit) => chosen.filter((rule) => rule.distance < limit));
  found = byId("widen").checked || !named.length ? met : named;
  found.sort(ORDERS[byId("sort").value]);
  if (byId("reverse").checked) found.reverse();

  const query = `“${words.join(" ")}”`;
  let status = `${commas(found.length)} of ${counted(data.rules.length)}.`;
  if (!found.length && data.rules.length) status += " Try fewer words, or another preposition.";
  if (found.length && !named.length) status += ` None names ${query}, but it meets these through WordNet.`;
  byId("status").textContent = status;
  byId("wider").hidden = !named.length || met.length === named.length;
  byId("wider").lastElementChild.textContent =
    `Add ${counted(met.length - named.length)} that ${query} meets through WordNet`;

  const wasAbove = list.getBoundingClientRect().top < 0;
  list.replaceChildren();
  showMore();
  if (wasAbove) byId("status").scrollIntoView();
}

function showMore() {
  const start = list.children.length;
  list.append(...found.slice(start, start + BATCH).map(card));
  byId("more").hidden = list.children.length >= found.length;
}

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

// The pattern has one group, and what that matches goes into a `tag`.
const marked = (text, pattern, tag) => text.split(pattern).map((part, at) => (at % 2 ? element(tag, part) : part));

function card(rule) {
  const item = byId("rule").content.firstElementChild.cloneNode(true);
  const fill = (name, ...children) => item.querySelector(`.${name}`).append(...children);
  fill("number", `#${rule.number}`);
  if (rule.attachment) {
    item.className = rule.attachment;
    fill("side", rule.attachment === "N" ? "noun" : "verb");
  }
  if (data.weighted && rule.weight !== null) fill("weight", `weight ${rule.weight}`);
  fill("counts", cover(rule) ? `${commas(rule.right)} of ${commas(cover(rule))} right` : "no counts");
  if (cover(rule)) fill("precision", `${(100 * precision(rule)).toFixed(1)}%`);
  item.querySelector(".track").hidden = !cover(rule);
  item.querySelector(".track > span").style.width = `${100 * precision(rule)}%`;
  fill("english", ...marked(rule.english, /("[^"]*"|\[[^\]]*\]|\b(?:noun|verb)\.\w+)/, "b"));
  fill("prolog", ...marked(rule.prolog, /( {2}% .*)/, "i"));
  fill("examples", ...rule.examples.map((place) => example(data.examples[place], rule)));
  return item;
}

// The word that the phrase attaches to stands out.
function example([verb, noun, prep, object, attachment], rule) {
  const words = attachment === "N" ? [verb, " ", element("b", noun)] : [element("b", verb), " ", noun];
  const item = element("li", ...words, ` ${prep} ${object}`);
  item.className = attachment;
  if (attachment !== rule.attachment) {
    item.classList.add("wrong");
    item.append(` (to the ${attachment === "N" ? "noun" : "verb"})`);
  }
  return item;
}

function focusRule(place) {
  if (place >= list.children.length) showMore();
  (place < 0 ? byId("search") : list.children[place])?.focus();
}

document.addEventListener("input", update);
byId("controls").addEventListener("submit", (event) => {
  event.preventDefault();
  focusRule(0);
});
byId("more").addEventListener("click", () => focusRule(list.children.length));
for (const bar of document.querySelectorAll(".bar")) {
  bar.addEventListener("click", () => {
    byId("prep").value = byId("prep").value === bar.dataset.prep ? "" : bar.dataset.prep;
    update();
    byId("status").scrollIntoView({ block: "center" });
  });
}
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const place = [...list.children].indexOf(event.target);
  const typing = event.target.matches("#search, select");
  const [down, up] = [["ArrowDown", "j"], ["ArrowUp", "k"]].map(([arrow, letter]) =>
    (event.key === arrow && place >= 0) || (event.key === letter && !typing));
  if (event.key === "/" && event.target.id !== "search") {
    byId("search").focus();
    byId("search").select();
  } else if (down || (event.key === "ArrowDown" && event.target.id === "search")) focusRule(place + 1);
  else if (up) focusRule(place - 1);
  else return;
  event.preventDefault();
});
new IntersectionObserver((seen) => seen.at(-1).isIntersecting && showMore(), { rootMargin: "600px" })
  .observe(byId("more"));
update();
