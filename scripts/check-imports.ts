import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { chainsTo3d, forbiddenImports } from './import-rules';

const problems = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((name) => `src/${name.replaceAll('\\', '/')}`)
  .filter((file) => /\.[jt]sx?$/.test(file))
  .flatMap((file) => forbiddenImports(file, readFileSync(file, 'utf8')));

if (problems.length > 0) {
  console.error(`${problems.join('\n')}\n\nscripts/allowed-imports.ts lists what each folder may import.`);
  process.exitCode = 1;
}

const CONTROLLER = 'src/app/controller/start-controller.tsx';
const read = (file: string): string | undefined =>
  file === CONTROLLER || existsSync(file) ? readFileSync(file, 'utf8') : undefined;
const chains = chainsTo3d(CONTROLLER, read);

if (chains.length > 0) {
  console.error(
    `${chains.join('\n')}\n\nA controller must load no 3D, so that it is small and runs without WebGL.`,
  );
  process.exitCode = 1;
}
