import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import tseslint from 'typescript-eslint'

/** A folder of src/ may import only from the layers below its own. */
const LAYERS = [
  ['action', 'cli'],
  ['commands'],
  ['terraform', 'clouds', 'github', 'git', 'report'],
  ['health'],
  ['core'],
]

const importsPointDown = LAYERS.flatMap((layer, depth) =>
  layer.map((folder) => {
    const forbidden = LAYERS.slice(0, depth + 1)
      .flat()
      .filter((other) => other !== folder)
    const pattern = {
      regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
      message: 'Imports point one way; see docs/architecture.md.',
    }
    return {
      files: [`src/${folder}/**`],
      rules: { 'no-restricted-imports': ['error', { patterns: [pattern] }] },
    }
  }),
)

export default defineConfig(
  { ignores: ['dist', '.toolchain', '.demo', 'coverage'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  importsPointDown,
)
