import { readdirSync, readFileSync } from 'node:fs';
import { forbiddenImports } from './import-rules';

const problems = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((name) => `src/${name.replaceAll('\\', '/')}`)
  .filter((file) => /\.[jt]sx?$/.test(file))
  .flatMap((file) => forbiddenImports(file, readFileSync(file, 'utf8')));

if (problems.length > 0) {
  console.error(`${problems.join('\n')}\n\nscripts/allowed-imports.ts lists what each folder may import.`);
  process.exitCode = 1;
}
