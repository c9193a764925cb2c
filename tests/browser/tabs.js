// The real action code in tabs of a make-believe browser, which a test can put to sleep or fill up.
async ([folder, site]) => {
  const { createTab } = await import(`${folder}game/tab.js`);
  const { createStore } = await import(`${folder}game/store.js`);
  const { read } = await import(`${folder}game/link.js`);
  let storage, tabs;

  function load(tab) {
    const put = (link, entry) => ({ link: new URL(link, "http://site/").href, entry: structuredClone(entry) });
    const address = {
      link: () => tab.history[tab.index].link,
      entry: () => tab.history[tab.index].entry,
      replace: (link, entry) => (tab.history[tab.index] = put(link, entry)),
      push: (link, entry) => tab.history.splice(++tab.index, Infinity, put(link, entry)),
    };
    tab.store = createStore(() => storage);
    tab.writer = createTab(site, address, tab.store, (words) => tab.told.push(words));
    tab.writer.arrive();
  }

  const STEPS = {
    start(_, items = {}) {
      const methods = {
        getItem: (key) => storage[key] ?? null,
        setItem(key, text) {
          if (methods.isFull) throw new Error("full");
          storage[key] = text;
        },
        removeItem: (key) => delete storage[key],
      };
      [storage, tabs] = [Object.assign(Object.create(methods), items), []];
    },
    fill: (_, isFull) => (Object.getPrototypeOf(storage).isFull = isFull),
    write: (_, items) => Object.assign(storage, items),
    open: (_, link) => load(tabs[tabs.push({ history: [{ link }], index: 0, told: [] }) - 1]),
    duplicate: (tab) => load(tabs[tabs.push({ history: structuredClone(tab.history), index: tab.index, told: [] }) - 1]),
    reload: load,
    wake: (tab) => tab.writer.arrive(),
    travel(tab, by) {
      tab.index = Math.min(Math.max(tab.index + by, 0), tab.history.length - 1);
      tab.writer.arrive();
    },
    act: (tab, action) => tab.writer.act(action),
  };

  window.step = (text) => {
    const [name, index, argument] = JSON.parse(text);
    tabs?.forEach((tab) => (tab.told = []));
    STEPS[name](tabs?.[index], argument ?? undefined);
    const saved = createStore(() => storage).all();
    return JSON.stringify({
      saved: Object.fromEntries(saved.map((each) => [each.id, { ...each, game: read(each.link, site).game }])),
      tabs: tabs.map(({ writer, told, history, index }) => {
        const { show, past, ...state } = writer.now();
        return { ...state, show: show?.name, hasPast: past.length > 0, hasWayBack: Boolean(writer.wayBack()), told, link: history[index].link };
      }),
    });
  };
}
