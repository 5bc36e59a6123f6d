// Imitates Chrome's translator, with capitals for the foreign language. It merges neighbouring
// text nodes, swaps each for <font> elements, shows copies of some inline elements, and goes on
// to translate any text that comes later.
{
  const translate = () => {
    for (const inline of document.querySelectorAll("p > strong:not([lang])"))
      inline.replaceWith(Object.assign(inline.cloneNode(true), { lang: "en" }));
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    document.body.normalize();
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const parent = text.parentElement;
      if (!text.data.trim() || parent.closest("font, svg, [translate=no]")) continue;
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).append(text.data.toUpperCase());
      parent.insertBefore(font, text);
      text.remove();
    }
  };
  translate();
  new MutationObserver(() => requestAnimationFrame(translate)).observe(document.body, {
    childList: true,
    subtree: true,
  });
}
