import { readFileSync } from 'node:fs';
import { defineConfig } from 'rolldown';

const { version, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

// The command is bundled because loading many small modules would double its start-up time.
export default defineConfig({
  input: 'src/terminal/main.ts',
  platform: 'node',
  external: (id) => Object.keys(dependencies).some((name) => id === name || id.startsWith(`${name}/`)),
  transform: { define: { PACKAGE_VERSION: JSON.stringify(version) } },
  output: { dir: 'dist/cli', cleanDir: true },
});
