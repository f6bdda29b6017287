import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { Ajv } from 'ajv';
import { load } from 'js-yaml';
import t from 'tap';
import { globSync } from 'tinyglobby';
import { loadEngine } from '../src/config/load.js';
import { BINARY, folderWith, ROOT } from './support/cli.js';

const pages = globSync(['*.md', 'docs/**/*.md'], { cwd: ROOT }).map((name) => ({
  name,
  text: readFileSync(join(ROOT, name), 'utf8'),
}));
const blocks = (language) =>
  pages.flatMap(({ name, text }) =>
    [...text.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm'))].map(([, body]) => ({ name, body })),
  );

const cwd = folderWith();
for (const folder of ['examples', 'policies']) cpSync(join(ROOT, folder), join(cwd, folder), { recursive: true });
symlinkSync(BINARY, join(cwd, 'ccm-guard'));

t.test('the generated reference is current', async (t) => {
  const { status, stderr } = spawnSync(process.execPath, ['--import=tsx', 'scripts/generate-docs.ts', '--check'], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  t.equal(status, 0, stderr);
});

t.test('each ccm-guard command shown with its output prints just that', async (t) => {
  const shown = blocks('console').flatMap(({ name, body }) =>
    body
      .split(/^\$ /m)
      .filter((step) => step.startsWith('ccm-guard '))
      .map((step) => ({ name, step })),
  );
  t.ok(shown.length > 0);
  for (const { name, step } of shown) {
    const [command, ...output] = step.split('\n');
    const env = { PATH: cwd + delimiter + process.env.PATH };
    const { stdout } = spawnSync('bash', ['-c', `${command} 2>&1`], { cwd, env, encoding: 'utf8' });
    t.equal(stdout.trimEnd(), output.join('\n').trimEnd(), `${name}: ${command}`);
  }
});

t.test("each config shown is accepted, by us and by the editors' schema", async (t) => {
  const schema = JSON.parse(readFileSync(join(ROOT, 'policies/config.schema.json'), 'utf8'));
  const validate = new Ajv({ strict: false }).compile(schema);
  const isConfig = (value) =>
    Object.keys(value ?? {}).length > 0 && Object.keys(value).every((key) => key in schema.properties);
  const configs = blocks('yaml').flatMap(({ name, body }) => {
    const value = load(body.split(/^---$/m)[0]);
    return [value, value?.config].filter(isConfig).map((config) => ({ name, config }));
  });
  t.ok(configs.length > 0);
  for (const { name, config } of configs) {
    const folder = folderWith({ 'config.json': config });
    symlinkSync(join(ROOT, 'policies'), join(folder, 'policies'));
    await t.resolves(loadEngine({ config: join(folder, 'config.json') }), name);
    t.ok(validate(config), `${name}: ${JSON.stringify(validate.errors)}`);
  }
  t.notOk(validate({ controllers: ['aws-cmm'] }));
});

t.test('each relative link leads to a file, and each rule id named exists', async (t) => {
  const { rules } = await loadEngine({});
  const areas = new Set([...rules.keys()].map((id) => id.split('/')[0]));
  for (const { name, text } of pages) {
    const links = [...text.matchAll(/\]\((?!\w+:|#)([\w./-]+)(?:#[\w-]*)?\)/g)].map(([, target]) => target);
    const ids = [...text.matchAll(/`(([a-z-]+)\/[a-z-]+)`/g)]
      .filter(([, , area]) => areas.has(area))
      .map(([, id]) => id);
    t.same(
      [
        ...links.filter((target) => !existsSync(join(ROOT, dirname(name), target))),
        ...ids.filter((id) => !rules.has(id)),
      ],
      [],
      name,
    );
  }
});
