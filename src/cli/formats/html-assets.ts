export const STYLE = `
:root { color-scheme: light dark; --ink: #1c2430; --soft: #5b6675; --line: #dde2e9; --page: #f6f7f9; --card: #fff;
  --error: #b3261e; --warning: #8a5a00; --good: #1b6e45; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e6e9ee; --soft: #9ca7b6; --line: #333c49; --page: #14181e; --card: #1c222b;
    --error: #ff8d85; --warning: #f0c05a; --good: #6fd3a1; }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0 auto; padding: 2rem 1.25rem; max-width: 82rem; font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--page); }
h1 { margin: 0; font-size: 1.6rem; }
h2 { margin: 2rem 0 .6rem; font-size: 1.15rem; }
p { margin: 0; }
small, .soft { color: var(--soft); }
small { display: block; }
code { font-size: .88em; }
.totals, form { display: flex; flex-wrap: wrap; gap: .75rem; margin: 1.25rem 0 0; }
.totals div { flex: 1 1 9rem; padding: .7rem 1rem; }
.totals b { display: block; font-size: 1.7rem; line-height: 1.2; }
.totals div, .table, input, select { background: var(--card); border: 1px solid var(--line); border-radius: 8px; }
label { display: grid; font-size: .85rem; color: var(--soft); }
label:first-child { flex: 1 1 16rem; }
input, select { height: 2.4rem; max-width: 100%; padding: 0 .6rem; font: inherit; font-size: 1rem; color: var(--ink); }
.table { overflow-x: auto; }
table { width: 100%; min-width: 46rem; border-collapse: collapse; }
th, td { padding: .6rem .9rem; text-align: left; vertical-align: top; }
th { font-size: .85rem; color: var(--soft); }
td { border-top: 1px solid var(--line); overflow-wrap: anywhere; }
td:first-child { min-width: 10rem; }
td:nth-child(3) { min-width: 7rem; }
td:nth-child(2) { min-width: 12rem; }
.error { color: var(--error); }
.warning, .public { color: var(--warning); }
.private { color: var(--good); }
.waived, .unknown { color: var(--soft); }
meter { display: block; width: 100%; min-width: 14rem; height: 1rem; }
`;

export const SCRIPT = `
const form = document.querySelector('form');
function filter() {
  const text = form.text.value.trim().toLowerCase();
  for (const section of document.querySelectorAll('section')) {
    let shown = 0;
    const rows = section.querySelectorAll('tbody tr');
    for (const row of rows) {
      const chosen = [...form.querySelectorAll('select')].every(
        ({ name, value }) => !value || !(name in row.dataset) || row.dataset[name] === value);
      row.hidden = !chosen || !row.textContent.toLowerCase().includes(text);
      if (!row.hidden) shown++;
    }
    section.querySelector('output').value = shown === rows.length ? shown : shown + ' of ' + rows.length;
  }
}
form.addEventListener('input', filter);
form.addEventListener('submit', (event) => event.preventDefault());
filter();
`;
