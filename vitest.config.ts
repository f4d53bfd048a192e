import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { cataloguesPlugin } from './scripts/i18n/catalogues-plugin.ts';
import { macrosPlugin } from './scripts/i18n/macros-plugin.ts';

const BROWSER = ['tests/browser/**/*.test.ts'];
const SMOKE = ['tests/browser/smoke.test.ts'];
/**
 * Without a GPU, filling pixels takes nearly all of a browser test's time. These tests do it. The others run the same
 * scenes and shaders, but leave out the draw calls, so that two can run at once.
 */
const DRAWN = ['tests/browser/{classic,dino-dump,engines,free-roll,smoke}.test.ts'];
const NODE = ['tests/**/*.test.ts'];
/** Tests that sample thousands of games or throws, start many processes, or need a Redis server or a browser. */
const SLOW_NODE = [
  'tests/**/{balance,fairness,faults,party,redis,restart,soak}.test.ts',
  'tests/free-roll/{avalanche,memory}.test.ts',
  'tests/controller/scramble.test.ts',
  'tests/cli/cli.test.ts',
  'tests/audio/output.test.ts',
];

/** `quick` (`npm test`) and `slow` share no test, and together make `all`. Choose one with `--mode`. */
const SUITES = {
  quick: {
    unit: { include: NODE, exclude: [...BROWSER, ...SLOW_NODE] },
    drawn: { include: SMOKE },
    undrawn: { include: [] },
  },
  slow: {
    unit: { include: SLOW_NODE, exclude: BROWSER },
    drawn: { include: DRAWN, exclude: SMOKE },
    undrawn: { include: BROWSER, exclude: DRAWN },
  },
  all: {
    unit: { include: NODE, exclude: BROWSER },
    drawn: { include: DRAWN },
    undrawn: { include: BROWSER, exclude: DRAWN },
  },
};

export default defineConfig(({ mode }) => {
  const { unit, drawn, undrawn } = mode === 'quick' || mode === 'slow' ? SUITES[mode] : SUITES.all;
  const browser = {
    setupFiles: ['tests/english.ts'],
    globalSetup: ['tests/browser/build.ts'],
    testTimeout: 400_000,
    hookTimeout: 120_000,
  };
  return {
    test: {
      globalSetup: ['tests/ensure-browser.ts'],
      projects: [
        {
          plugins: [macrosPlugin(), cataloguesPlugin()],
          test: {
            name: 'unit',
            setupFiles: ['tests/english.ts'],
            ...unit,
            // The default leaves one core free, which on two cores means one file at a time.
            maxWorkers: availableParallelism(),
            testTimeout: 120_000,
          },
        },
        {
          plugins: [macrosPlugin()],
          test: {
            name: 'browser',
            ...browser,
            ...drawn,
            provide: { draws: true },
            // Software rendering takes every core, so these run one at a time, after the unit tests.
            fileParallelism: false,
            sequence: { groupOrder: 1 },
          },
        },
        {
          plugins: [macrosPlugin()],
          test: {
            name: 'browser, undrawn',
            ...browser,
            ...undrawn,
            provide: { draws: false },
            maxWorkers: 2,
            sequence: { groupOrder: 2 },
          },
        },
      ],
    },
  };
});
